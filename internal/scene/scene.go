// Package scene holds meshes, materials and lights in memory, whatever file they came from,
// and flattens them for the kernel. Units and axes are glTF's.
package scene

// Scene is everything that takes part in a bake.
type Scene struct {
	Meshes    []Mesh
	Instances []Instance
	Materials []Material
	Images    []Image
	Lights    []Light
}

// Mesh is geometry in its own space, which any number of instances place in the world.
type Mesh struct {
	Name  string
	Parts []Part
}

// Part is the triangles of a mesh that share a material. Every vertex array is nil or as long as
// Positions, every value is finite and every index is in range. The arrays may be shared: never write to them.
type Part struct {
	Positions [][3]float32
	Normals   [][3]float32   // nil means flat shading
	Colors    [][4]float32   // linear RGBA
	UVs       [][][2]float32 // by set number; nil for a set that is absent or that nothing reads
	Triangles [][3]uint32    // counter-clockwise from the front, in the mesh's own space
	Material  int

	// The rest is nil unless Kiln has divided the part's triangles.

	// Added describes the last len(Added) vertices. Those before them are the ones that were loaded.
	Added []Mix
	// Walled has a bit for each edge of each triangle at which a chart must end. Edge k leaves corner k.
	Walled []uint8
}

// Mix is a point of a triangle as it was loaded. Its weights add up to one.
type Mix struct {
	Vertices [3]uint32
	Weights  [3]float64
}

// LightmapSet is the UV set in which a scene brings lightmap UVs of its own.
const LightmapSet = 1

// UVSet returns one set of texture coordinates, or nil.
func (p *Part) UVSet(set int) [][2]float32 {
	if set >= len(p.UVs) {
		return nil
	}
	return p.UVs[set]
}

// Instance is one placement of a mesh.
type Instance struct {
	Name            string
	Mesh            int
	WorldFromObject Transform
}

// AlphaMode says what the base colour's alpha means.
type AlphaMode int

// The alpha modes of glTF.
const (
	Opaque AlphaMode = iota
	Mask
	Blend
)

// Material is a Lambert reflector that may glow and let light through. Each texture multiplies its factor.
type Material struct {
	Name                string
	BaseColor           [4]float32 // linear RGBA
	BaseColorTexture    *Texture   // sRGB
	Emission            [3]float32 // nits
	EmissionTexture     *Texture   // sRGB
	Transmission        float32    // the share of light that passes straight through, tinted by the base colour
	TransmissionTexture *Texture   // linear, red channel
	AlphaMode           AlphaMode
	AlphaCutoff         float32
	DoubleSided         bool
}

// Wrap says how a texture continues outside 0..1.
type Wrap int

// The wrap modes of glTF.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Texture lays an image on a surface.
type Texture struct {
	Image        int
	Set          int           // the UV set
	ImageFromUV  [2][3]float32 // rows of an affine map
	WrapU, WrapV Wrap
	Nearest      bool // no filtering between pixels
}

// Image is a picture still in its file format, so that decoding can overlap other work.
type Image struct {
	Name string // what a message calls it
	Data []byte
}

// LightKind tells lamps from suns.
type LightKind int

// The punctual lights of glTF.
const (
	Point LightKind = iota
	Spot
	Sun
)

// Light is a punctual light in world space.
type Light struct {
	Name                 string
	Kind                 LightKind
	Position             [3]float64
	Direction            [3]float64 // the unit vector along which a spot or sun shines
	Intensity            [3]float32 // candela, or lux for a sun
	Range                float32    // 0 means unlimited
	InnerCone, OuterCone float32    // radians from the axis
}
