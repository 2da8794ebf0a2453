package export

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// divided gives every other instance a mesh in which each triangle has a new vertex on its last edge, a quarter of
// the way from the lesser end. Neighbours get weights that differ in their last digits.
func divided(s *scene.Scene) *scene.Scene {
	out := *s
	out.Instances, out.Meshes = slices.Clone(s.Instances), slices.Clone(s.Meshes)
	for i := 0; i < len(s.Instances); i += 2 {
		parts := slices.Clone(s.Meshes[s.Instances[i].Mesh].Parts)
		for j, part := range parts {
			p := scene.Part{Positions: slices.Clone(part.Positions), Material: part.Material}
			for k, t := range part.Triangles {
				a, b := part.Positions[t[2]], part.Positions[t[0]]
				along := 0.25
				if slices.Compare(a[:], b[:]) > 0 {
					along = 0.75
				}
				var point [3]float32
				for c := range point {
					point[c] = float32((1-along)*float64(a[c]) + along*float64(b[c]))
				}
				along += 1e-7 * float64(k%2)
				added := uint32(len(p.Positions))
				p.Positions, p.Added = append(p.Positions, point), append(p.Added, scene.Mix{Vertices: t, Weights: [3]float64{along, 0, 1 - along}})
				p.Triangles = append(p.Triangles, [3]uint32{t[0], t[1], added}, [3]uint32{added, t[1], t[2]})
			}
			parts[j] = p
		}
		out.Instances[i].Mesh, out.Meshes = len(out.Meshes), append(out.Meshes, scene.Mesh{Parts: parts})
	}
	return &out
}

// dealPages deals the triangles of a split layout out over its pages.
func dealPages(layout *atlas.Layout) *atlas.Layout {
	for i := range layout.Instances {
		placement := &layout.Instances[i]
		placement.Page = 0
		for _, uvs := range placement.UVs {
			pages := make([]uint16, len(uvs))
			for v := range pages {
				pages[v] = uint16(v / 3 % layout.Pages)
			}
			placement.Pages = append(placement.Pages, pages)
		}
	}
	return layout
}

// addedValues divides a square of two triangles that share no vertex, and returns the two added vertices' values.
// They lie a quarter of the way from vertices 0 and 5 to vertices 2 and 3.
func addedValues(t *testing.T, b *gltftest.Builder) func(name string, inTarget bool) (gltf.Format, []float32) {
	t.Helper()
	source := loadBytes(t, b.GLB())
	baked := loadBytes(t, encode(t, source, plan{pages: 1}.layout(divided(source.Scene)), nil))
	if faults := validate(t, baked.Files[:1])[0]; len(faults) > 0 {
		t.Errorf("%+v", faults)
	}
	return func(name string, inTarget bool) (gltf.Format, []float32) {
		t.Helper()
		attributes := primitiveOf(baked, 0, 0).Attributes
		if inTarget {
			attributes = primitiveOf(baked, 0, 0).Targets[0]
		}
		format := baked.Document.Accessors[attributes.Find(name)].Format
		added := floatsOf(baked.Document, attributes.Find(name))[6*format.Width():]
		if !slices.Equal(added[:format.Width()], added[format.Width():]) {
			t.Errorf("%s differs across the edge: %v", name, added)
		}
		return format, added[:format.Width()]
	}
}

func onSquare[T any](near, far []T) []T { return slices.Concat(near, near, far, far, near, near) }

func squarePositions(b *gltftest.Builder) int {
	return gltftest.Accessor[int16](b, gltftest.Strided, 3, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0)
}

func quantisedFile() *gltftest.Builder {
	b := gltftest.New()
	b.Root["extensionsUsed"], b.Root["extensionsRequired"] = []string{"KHR_mesh_quantization"}, []string{"KHR_mesh_quantization"}
	return b
}

func near(got []float32, want ...float32) bool {
	return slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 })
}

func TestAddedVerticesMixEachAttributeInItsOwnWay(t *testing.T) {
	b := quantisedFile()
	b.Show(properties{"attributes": properties{
		"POSITION":      squarePositions(b),
		"NORMAL":        b.Normalize(gltftest.Accessor(b, gltftest.Strided, 3, onSquare([]int8{0, 0, 127}, []int8{-127, 0, 0})...)),
		"TANGENT":       b.Floats(4, onSquare([]float32{1, 0, 0, -1}, []float32{0, 1, 0, 1})...),
		"COLOR_0":       b.Normalize(gltftest.Accessor(b, gltftest.Sparse, 4, onSquare([]uint8{255, 0, 9, 255}, []uint8{0, 255, 9, 255})...)),
		"TEXCOORD_0":    gltftest.Accessor(b, gltftest.Packed, 2, onSquare([]uint16{0, 100}, []uint16{403, 0})...),
		"_KIND":         gltftest.Accessor(b, gltftest.Strided, 1, onSquare([]uint8{7}, []uint8{200})...),
		"_FEATURE_ID_0": b.Floats(1, onSquare([]float32{3}, []float32{4})...),
		"_WEAR":         b.Floats(1, onSquare([]float32{1}, []float32{5})...),
	}, "targets": []properties{{
		"POSITION": gltftest.Accessor(b, gltftest.Strided, 3, onSquare([]int8{0, 0, 0}, []int8{0, 0, 1})...),
		"NORMAL":   b.Floats(3, onSquare([]float32{0, 0, 0}, []float32{0, 1, 0})...),
	}}})
	values := addedValues(t, b)
	root := float32(math.Sqrt(10))
	for _, c := range []struct {
		name      string
		inTarget  bool
		component gltf.ComponentType
		want      []float32
	}{
		{"POSITION", false, gltf.Float32, []float32{0.25, 0.25, 0}},
		{"NORMAL", false, gltf.Int8, []float32{-40. / 127, 0, 120. / 127}},
		{"TANGENT", false, gltf.Float32, []float32{3 / root, 1 / root, 0, -1}},
		{"COLOR_0", false, gltf.Uint8, []float32{191. / 255, 64. / 255, 9. / 255, 1}},
		{"TEXCOORD_0", false, gltf.Uint16, []float32{101, 75}},
		{"_KIND", false, gltf.Uint8, []float32{7}},
		{"_FEATURE_ID_0", false, gltf.Float32, []float32{3}},
		{"_WEAR", false, gltf.Float32, []float32{2}},
		{"POSITION", true, gltf.Float32, []float32{0, 0, 0.25}},
		{"NORMAL", true, gltf.Float32, []float32{0, 0.25, 0}},
	} {
		if format, got := values(c.name, c.inTarget); format.Component != c.component || !near(got, c.want...) {
			t.Errorf("%s is %v of type %d, want %v", c.name, got, format.Component, c.want)
		}
	}
}

func TestAnAddedVertexOfASkinKeepsTheStrongestJoints(t *testing.T) {
	b := quantisedFile()
	var joints []int
	for i := range 6 {
		joints = append(joints, b.Add("nodes", properties{"translation": []int{0, 0, i}}))
	}
	b.Add("nodes", properties{"children": joints})
	b.Show(properties{"attributes": properties{
		"POSITION":  squarePositions(b),
		"JOINTS_0":  gltftest.Accessor(b, gltftest.Packed, 4, onSquare([]uint8{1, 2, 3, 0}, []uint8{4, 5, 2, 0})...),
		"WEIGHTS_0": b.Normalize(gltftest.Accessor(b, gltftest.Packed, 4, onSquare([]uint8{100, 95, 60, 0}, []uint8{135, 20, 100, 0})...)),
	}})["skin"] = b.Add("skins", properties{"joints": joints})
	values := addedValues(t, b)
	_, position := values("POSITION", false)
	_, kept := values("JOINTS_0", false)
	_, weights := values("WEIGHTS_0", false)
	if !near(position, 0.25, 0.25, 0) || !near(kept, 2, 1, 3, 4) || !near(weights, 98./255, 77./255, 46./255, 34./255) {
		t.Errorf("it lies at %v before posing, with joints %v and weights %v", position, kept, weights)
	}
}

func TestOnlyADividedInstanceGetsDataOfItsOwn(t *testing.T) {
	b := gltftest.New()
	mesh := b.Mesh(b.Quad(1))
	for range 4 {
		b.Add("nodes", properties{"mesh": mesh})
	}
	source, p := loadBytes(t, b.GLB()), plan{pages: 2, split: true}
	for _, layout := range []*atlas.Layout{p.layout(divided(source.Scene)), dealPages(p.layout(divided(source.Scene)))} {
		baked := loadBytes(t, encode(t, source, layout, p.lightmaps()))
		positions := func(instance int) int { return primitiveOf(baked, instance, 0).Attributes.Find("POSITION") }
		if positions(1) != positions(3) || positions(0) == positions(1) {
			t.Errorf("the positions are accessors %d, %d and %d", positions(0), positions(1), positions(3))
		}
	}
}

// corners lists the page, lightmap UVs and position of each corner of an instance, in no order.
type corners map[[6]float32]int

func (c corners) add(page int, uv [2]float32, position [3]float32) {
	// Posing a mixed vertex rounds otherwise than mixing posed ones.
	coarse := func(x float32) float32 { return float32(math.Round(float64(x)*1009) / 1009) }
	c[[6]float32{float32(page), uv[0], uv[1], coarse(position[0]), coarse(position[1]), coarse(position[2])}]++
}

func checkCorners(t *testing.T, baked *load.Source, layout *atlas.Layout, lightmaps []Lightmap) {
	t.Helper()
	for i, placement := range layout.Instances {
		got, want, mesh := corners{}, corners{}, layout.Scene.Instances[i].Mesh
		for j, cut := range layout.Meshes[mesh] {
			for _, v := range slices.Concat(rows(cut.Triangles)...) {
				want.add(placement.PageOf(j, v), placement.UVs[j][v], layout.Scene.Meshes[mesh].Parts[j].Positions[sourceOf(cut.Sources, int(v))])
			}
		}
		for j, part := range baked.Scene.Meshes[baked.Scene.Instances[i].Mesh].Parts {
			p := primitiveOf(baked, i, j)
			intensity, _ := baked.Document.Materials[p.Material].JSON.Get("extensions", gltf.LightmapExtension, "intensity").Number()
			uvs := lightmapUVs(t, baked.Document, p, lightmaps[int(intensity)])
			for _, v := range slices.Concat(rows(part.Triangles)...) {
				got.add(int(intensity), uvs[v], part.Positions[v])
			}
			if placement.Pages != nil && len(part.Positions) != 3*len(part.Triangles) {
				t.Errorf("instance %d, part %d has vertices of another page", i, j)
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("instance %d has the corners %v, want %v", i, got, want)
		}
	}
}

func rows(triangles [][3]uint32) (all [][]uint32) {
	for i := range triangles {
		all = append(all, triangles[i][:])
	}
	return all
}

func TestDividedScenesOnSeveralPagesKeepEveryCornerAndStayValid(t *testing.T) {
	var paths []string
	for seed := range 60 {
		b, p := randomScenes.Example(seed), randomPlans.Example(seed)
		if seed < 6 {
			b = gltftest.Showcase()
		}
		source := loadBytes(t, b.GLB())
		layout := p.layout(divided(source.Scene))
		if p.split {
			dealPages(layout)
		}
		baked := loadBytes(t, encode(t, source, layout, p.lightmaps()))
		checkCorners(t, baked, layout, p.lightmaps())
		paths = append(paths, baked.Files[0])
	}
	for seed, faults := range validate(t, paths) {
		if len(faults) > 0 {
			t.Errorf("seed %d: %+v", seed, faults)
		}
	}
}
