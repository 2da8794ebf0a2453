package tangent

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

type object = gltftest.Object

var (
	right, up, front = kernel.Vec3{X: 1}, kernel.Vec3{Y: 1}, kernel.Vec3{Z: 1}
	inside           = kernel.Vec2{X: 0.3, Y: 0.2}
)

func framesOf(t *testing.T, s *scene.Scene) *Frames {
	t.Helper()
	flat, err := s.Flatten(t.Context(), 1)
	must(t, err)
	frames, err := New(t.Context(), s, flat, nil, 2)
	must(t, err)
	return frames
}

func (f *Frames) frameAt(triangle uint32, at kernel.Vec2) [2]kernel.Vec3 {
	var surface kernel.Surface
	f.flat.SurfaceAt(2*triangle, at, &surface)
	tangent, bitangent := f.At(triangle, at, surface.Normal)
	return [2]kernel.Vec3{tangent, bitangent}
}

func near(a, b [2]kernel.Vec3, slack float32) bool {
	return a[0].Sub(b[0]).Length() < slack && a[1].Sub(b[1]).Length() < slack
}

// asEngine returns the frames of a scene in which the parts have what Made gives as their own.
func asEngine(t *testing.T, f *Frames) *Frames {
	engine := framesOf(t, f.scene)
	for _, run := range f.flat.Runs {
		if values, corners := f.Made(run.Instance, run.Part); values != nil {
			part := &f.scene.Meshes[run.Mesh].Parts[run.Part]
			part.Loaded = nil
			engine.bases[part] = &basis{values, corners, true, f.place(&run).basis.skin}
		}
	}
	return engine
}

func TestAWallsFrame(t *testing.T) {
	// The wall faces +Z. Its first UVs are a picture's, with V down; its second have U running up.
	quarter := []float64{-math.Sqrt(0.5), 0, 0, math.Sqrt(0.5)}
	for name, c := range map[string]struct {
		change func(b *gltftest.Builder, attributes, node, material object)
		want   [2]kernel.Vec3
	}{
		"green points up the picture": {func(_ *gltftest.Builder, _, _, _ object) {}, [2]kernel.Vec3{right, up}},
		"with no normals":             {func(_ *gltftest.Builder, a, _, _ object) { delete(a, "NORMAL") }, [2]kernel.Vec3{right, up}},
		"mirrored":                    {func(_ *gltftest.Builder, _, node, _ object) { node["scale"] = []int{-3, 2, 1} }, [2]kernel.Vec3{right.Scale(-1), up}},
		"on the normal texture's set": {func(b *gltftest.Builder, _, _, material object) {
			material["normalTexture"] = object{"index": b.Texture(), "texCoord": 2}
		}, [2]kernel.Vec3{up, right.Scale(-1)}},
		"the file's own": {func(b *gltftest.Builder, a, _, _ object) {
			a["TANGENT"] = b.Floats(4, slices.Repeat([]float32{0, -1, 0, -1}, 3)...)
		}, [2]kernel.Vec3{up.Scale(-1), right.Scale(-1)}},
		"the file's own do not count without normals": {func(b *gltftest.Builder, a, _, _ object) {
			a["TANGENT"] = b.Floats(4, slices.Repeat([]float32{0, -1, 0, -1}, 3)...)
			delete(a, "NORMAL")
		}, [2]kernel.Vec3{right, up}},
		"turned by a joint": {func(b *gltftest.Builder, a, node, _ object) {
			a["JOINTS_0"], a["WEIGHTS_0"] = gltftest.Accessor(b, gltftest.Packed, 4, make([]uint8, 12)...), b.Floats(4, slices.Repeat([]float32{1, 0, 0, 0}, 3)...)
			node["skin"] = b.Add("skins", object{"joints": []int{b.Add("nodes", object{"rotation": []int{0, 0, 1, 0}})}})
		}, [2]kernel.Vec3{right.Scale(-1), up.Scale(-1)}},
		"a mirrored floor with no UVs": {func(_ *gltftest.Builder, a, node, _ object) {
			node["rotation"], node["scale"] = quarter, []int{-1, 1, 1}
			delete(a, "TEXCOORD_0")
		}, [2]kernel.Vec3{right, front.Scale(-1)}},
		"facing along X, with UVs that are a point": {func(b *gltftest.Builder, a, node, _ object) {
			node["rotation"], a["TEXCOORD_0"] = []float64{0, math.Sqrt(0.5), 0, math.Sqrt(0.5)}, b.Floats(2, make([]float32, 6)...)
		}, [2]kernel.Vec3{front.Scale(-1), up}},
	} {
		b, material := gltftest.New(), object{}
		attributes := object{
			"POSITION": b.Floats(3, 0, 0, 0, 1, 0, 0, 0, 1, 0), "NORMAL": b.Floats(3, 0, 0, 1, 0, 0, 1, 0, 0, 1),
			"TEXCOORD_0": b.Floats(2, 0, 1, 1, 1, 0, 0), "TEXCOORD_2": b.Floats(2, 0, 0, 0, 1, 1, 0),
		}
		c.change(b, attributes, b.Show(object{"attributes": attributes, "material": b.Add("materials", material)}), material)
		source, err := load.File(gltftest.Save(t, t.TempDir(), "wall.glb", b.GLB()))
		must(t, err)
		frames := framesOf(t, source.Scene)
		if made, _ := frames.Made(0, 0); (made == nil) != (attributes["TANGENT"] != nil || attributes["NORMAL"] == nil) {
			t.Errorf("%s: made %v", name, made)
		}
		for _, f := range []*Frames{frames, asEngine(t, frames)} {
			if got := f.frameAt(0, inside); !near(got, c.want, 1e-5) {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
			}
		}
	}
}

func TestDividingAMeshKeepsItsFrames(t *testing.T) {
	m := crumpled(rand.New(rand.NewPCG(3, 4)), 5)
	for i, p := range m.positions {
		m.uvs[i] = [2]float32{p[0] + p[1]*p[1]/16, p[1]}
	}
	s := &scene.Scene{
		Meshes:    []scene.Mesh{{Parts: []scene.Part{{Positions: m.positions, Normals: m.normals, UVs: [][][2]float32{m.uvs}, Triangles: m.triangles}}}},
		Instances: []scene.Instance{{WorldFromObject: scene.Transform{{0, 1, 0, 5}, {1, 0, 0, 0}, {0, 0, 1, 0}}}},
		Materials: []scene.Material{{}},
	}
	divided, err := divide.Scene(t.Context(), s, divide.Options{Longest: func(int) float64 { return 0.6 }, Threads: 1})
	must(t, err)
	whole, pieces, part := framesOf(t, s), framesOf(t, divided.Scene), &divided.Scene.Meshes[1].Parts[0]
	got := make([][2]kernel.Vec3, len(part.Triangles))
	for i := range part.Triangles {
		// The instance is mirrored, so the kernel has the weights the other way round.
		parent, corners := part.Parent(i)
		at := kernel.Vec2{X: float32(corners[1][1]), Y: float32(corners[1][0])}
		got[i] = pieces.frameAt(uint32(i), inside)
		if pieces.flat.Area(uint32(i)) > 0 && !near(pieces.frameAt(uint32(i), kernel.Vec2{Y: 1}), whole.frameAt(uint32(parent), at), 1e-4) {
			t.Fatalf("triangle %d has %v, and its parent %v", i, pieces.frameAt(uint32(i), kernel.Vec2{Y: 1}), whole.frameAt(uint32(parent), at))
		}
	}
	if made, _ := pieces.Made(0, 0); len(part.Added) < 100 || len(made) > 5*len(part.Positions)/4 {
		t.Errorf("%d tangents for %d vertices, of which %d were added", len(made), len(part.Positions), len(part.Added))
	}
	engine := asEngine(t, pieces)
	for i, want := range got {
		if !near(engine.frameAt(uint32(i), inside), want, 1e-4) {
			t.Fatalf("an engine has another frame on triangle %d", i)
		}
	}
}
