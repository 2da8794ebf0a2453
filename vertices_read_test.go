package kiln_test

// Meshes for bakes at vertices, and reading those back from scene.glb.

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

func vertexStage(tb testing.TB, samples int, maps ...string) *stage {
	s := newStage(tb)
	s.job.At, s.job.Size, s.job.Samples, s.job.Maps = "vertices", 0, samples, maps
	s.job.Method = "path" // a cache would take longer than so few vertices
	return s
}

// vertexGrid adds a quad of so many cells a side, which share their vertices.
func (s *stage) vertexGrid(name string, material object, q quad, cells int) object {
	var positions, normals, uvs []float32
	var indices []uint32
	row := uint32(cells + 1)
	for i := range row * row {
		u, v := float64(i%row)/float64(cells), float64(i/row)/float64(cells)
		positions, normals = append(positions, q.at(u, v).float32s()...), append(normals, q.normal().float32s()...)
		if uvs = append(uvs, float32(u), float32(v)); u < 1 && v < 1 {
			indices = append(indices, i, i+1, i+row+1, i, i+row+1, i+row)
		}
	}
	return with(s.Show(object{
		"attributes": object{"POSITION": s.Floats(3, positions...), "NORMAL": s.Floats(3, normals...), "TEXCOORD_0": s.Floats(2, uvs...)},
		"indices":    gltftest.Accessor(s.Builder, gltftest.Packed, 1, indices...), "material": s.Add("materials", material),
	}), "name", name)
}

// vertexCorner is a corner of a triangle of scene.glb, in the world.
type vertexCorner struct {
	place, facing, middle vec // the last two are its triangle's
	vertex                int
	attributes            map[string][]float32
}

// get returns the first three channels of an attribute, or the only one thrice.
func (c *vertexCorner) get(attribute string) (value vec) {
	for i := range value {
		value[i] = float64(c.attributes[attribute][i%len(c.attributes[attribute])])
	}
	return value
}

func (b *baked) vertexCorners(name string) (corners []vertexCorner) {
	b.tb.Helper()
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(b.tb, err)
	doc := source.Document
	for i, instance := range source.Scene.Instances {
		for p, part := range source.Scene.Meshes[instance.Mesh].Parts {
			if instance.Name != name {
				continue
			}
			values := vertexValues(doc, &doc.Meshes[doc.Nodes[source.Nodes[i]].Mesh].Primitives[source.Primitives[instance.Mesh][p]], len(part.Positions))
			for _, triangle := range part.Triangles {
				var places [3]vec
				for k, vertex := range triangle {
					places[k] = instance.WorldFromObject.Point(part.Positions[vertex])
				}
				facing, middle := places[1].sub(places[0]).cross(places[2].sub(places[0])).unit(), places[0].add(places[1]).add(places[2]).scale(1.0/3)
				if instance.WorldFromObject.Mirrors() {
					facing = facing.scale(-1)
				}
				for k, vertex := range triangle {
					corners = append(corners, vertexCorner{places[k], facing, middle, int(vertex), values[vertex]})
				}
			}
		}
	}
	if corners == nil {
		b.tb.Fatalf("scene.glb has no %s", name)
	}
	return corners
}

func vertexValues(doc *gltf.Document, primitive *gltf.Primitive, vertices int) []map[string][]float32 {
	values := make([]map[string][]float32, vertices)
	for v := range values {
		values[v] = map[string][]float32{}
	}
	for _, attribute := range primitive.Attributes {
		elements := doc.Elements(attribute.Accessor)
		floats, width := elements.Floats(), elements.Width()
		for v := range values {
			values[v][attribute.Name] = floats[v*width:][:width]
		}
	}
	return values
}

// vertexExpect checks every channel at every corner to within an absolute tolerance.
func vertexExpect(t *testing.T, corners []vertexCorner, attribute string, tolerance float64, want func(c *vertexCorner) vec) {
	t.Helper()
	for i := range corners {
		c := &corners[i]
		if got, want := c.get(attribute), want(c); !(max(math.Abs(got[0]-want[0]), math.Abs(got[1]-want[1]), math.Abs(got[2]-want[2])) <= tolerance) {
			t.Errorf("%s at %.3g, facing %.2g, is %.4g, want %.4g", attribute, c.place, c.facing, got, want)
			return
		}
	}
}

func vertexEvenly(value vec) func(*vertexCorner) vec { return func(*vertexCorner) vec { return value } }
