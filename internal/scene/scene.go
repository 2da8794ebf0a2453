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
	// SkyGroup is the light group of the sky and its sun. Empty stands for DefaultSkyGroup.
	SkyGroup string
	// Glossy makes light follow all of the materials, and not only their base colour, glow and transmission.
	Glossy bool

	needs TextureNeeds // see Using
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
	Unread    Unread // may be nil

	// The rest is nil unless Kiln has divided the part's triangles.

	// Added describes the last len(Added) vertices. Those before them are the ones that were loaded.
	Added []Mix
	// Walled has a bit for each edge of each triangle at which a chart must end. Edge k leaves corner k.
	Walled []uint8
	// Loaded is the part as it was, and Parents holds the triangle there in which each triangle lies.
	Loaded  *Part
	Parents []uint32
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
	// Parent is the nearest node above it that has a name, or nil.
	Parent *Ancestor
	// Group is the light group of what it gives off, or empty.
	Group string
	Role  Role
	// Materials, unless nil, replaces that of each part.
	Materials []int
}

// Ancestor is a named node of the scene's file, under which instances hang.
type Ancestor struct {
	Name   string
	Parent *Ancestor
}

// Role holds the ways in which an instance takes less than its full part in a bake. Whatever they are, it still glows.
type Role uint8

// The bits of a Role.
const (
	// CastsNothing lets the light of lamps, glow and sky through.
	CastsNothing Role = 1 << iota
	// BouncesNothing reflects no light.
	BouncesNothing
	// Unbaked has no sites. If it neither casts nor bounces, no ray needs to find it.
	Unbaked
)
