package kernel

// Scene is a world in flat arrays. Positions are in metres from a point near the geometry. The slices that a GPU
// uploads once may be replaced, but never changed in place.
type Scene struct {
	Vertices  []Vertex   `upload:"once"`
	Triangles []Triangle `upload:"once"`
	Materials []Material
	// Albedos is empty unless the scene is Glossy.
	Albedos []Albedo `feature:"gloss"`
	// Twinned has a bit for each triangle that HasTwin, and UnderGlow for each dark one that a glowing one may lie on.
	// Either may be empty.
	Twinned, UnderGlow []uint32

	// UVs holds one run of len(Vertices) for each slot that a texture reads. Colors is empty or one a vertex.
	UVs      []Vec2       `upload:"once"`
	Colors   []Color      `upload:"once"`
	Textures []Texture    `feature:"textures"`
	Texels   []uint32     `upload:"once"` // RGBA, red in the low byte
	Linear   [256]float32 // what each sRGB byte stands for

	Suns      []Sun
	Lamps     []Lamp `feature:"lamps"`
	LampNodes []LampNode
	// LampDecays is empty if all lamps fall off with the square, or else has one for each node of their tree.
	LampDecays     []Decays
	LampShapes     []Shape
	ProfileNumbers []float32
	// LampOfLight has a lamp or None for each of the scene's lights.
	LampOfLight []uint32
	// LampPicks lists the lamps in order, each about as often as its power deserves and at least once.
	LampPicks []uint32
	// LampOfTriangle is empty when nothing glows.
	LampOfTriangle []uint32
	// The cache's bright cells are lamps too, with a tree of their own after the other. LampOfCell is empty
	// if there are none.
	LampOfCell  []uint32
	LampPatches []Patch
	BrightRoot  uint32

	Sky Sky
	// Cache is empty for plain path tracing.
	Cache Cache

	// Bounces is how often light may be reflected on its way to a site.
	Bounces uint32
}

// Vertex is a corner of triangles. A zero normal means flat shading.
type Vertex struct{ Position, Normal Vec3 }

// Triangle is counter-clockwise from its front.
type Triangle struct{ A, B, C, Material uint32 }

// Color is linear RGB with alpha.
type Color struct {
	RGB   Vec3
	Alpha float32
}

// Corners returns the positions of a triangle's corners.
func (s *Scene) Corners(triangle uint32) (a, b, c Vec3) {
	t, vertices := s.Triangles[triangle], s.Vertices
	return vertices[t.A].Position, vertices[t.B].Position, vertices[t.C].Position
}

// Area returns the area of a triangle.
func (s *Scene) Area(triangle uint32) float32 {
	a, b, c := s.Corners(triangle)
	return b.Sub(a).Cross(c.Sub(a)).Length() / 2
}

// MaterialOf returns the material of a triangle.
func (s *Scene) MaterialOf(triangle uint32) *Material {
	return &s.Materials[s.Triangles[triangle].Material]
}
