package vertex

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
)

func TestPatchesCoverTheirTriangleOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, across := range []int32{1, 2, 3, 17} {
		whole := triangle{across: across}
		for range 200 {
			at, covers := kernel.InTriangle(random.Float32(), random.Float32()), 0
			for i := range whole.patches() {
				p := whole.patch(i)
				if u, v := (at.X-p.Corner.X)/p.EdgeU.X, (at.Y-p.Corner.Y)/p.EdgeV.Y; u >= 0 && v >= 0 && u+v <= 1 {
					covers++
				}
			}
			if covers != 1 {
				t.Fatalf("%d of %d patches cover %v", covers, whole.patches(), at)
			}
		}
	}
}

// crookedSheet is a grid whose cells differ a hundredfold in width.
func crookedSheet(t *testing.T, cells uint32) *scene.Flat {
	var part scene.Part
	random, row := rand.New(rand.NewPCG(3, 4)), cells+1
	lines := []float32{0}
	for range cells {
		lines = append(lines, lines[len(lines)-1]+float32(math.Pow(100, -random.Float64())))
	}
	for i := range row * row {
		if part.Positions = append(part.Positions, [3]float32{lines[i%row], lines[i/row], 0}); i%row < cells && i/row < cells {
			part.Triangles = append(part.Triangles, [3]uint32{i, i + 1, i + row + 1}, [3]uint32{i, i + row + 1, i + row})
		}
	}
	s := &scene.Scene{
		Meshes: []scene.Mesh{{Parts: []scene.Part{part}}}, Materials: make([]scene.Material, 1),
		Instances: []scene.Instance{{WorldFromObject: scene.Transform{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}},
	}
	flat, err := s.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return flat
}

func TestTheSolutionMeetsItsEquationsOnACrookedMesh(t *testing.T) {
	for _, samples := range []int{4, 1024} {
		family := &maps.Family{Sums: 1}
		s := newSurface(&Job{Flat: crookedSheet(t, 20), Maps: &maps.Plan{Families: []*maps.Family{family}}, Effort: effort.Goal{Samples: samples}, Threads: 2})
		nodes := s.weld()
		s.rule(nodes)
		s.uncover()
		f, same, random := s.newFit(nodes, s.Maps.Families), s.newFit(nodes, s.Maps.Families), rand.New(rand.NewPCG(5, 6))
		for i := range s.triangles {
			row := []float32{0, 0, 0, 2*random.Float32() - 1}
			for p := range s.spots(&s.triangles[i]) {
				f.add(i, &p, row)
				same.add(i, &p, row)
			}
		}
		f.unbound()
		if err := f.solve(t.Context()); err != nil {
			t.Fatal(err)
		}
		m, residuals := same.assemble(), make([]float32, 4)
		for node, mass := range m.masses {
			m.residuals(residuals, node, []float32{0, 0, 0, same.at(uint32(node))[3] / mass}, f.values)
			if off := residuals[3] / mass; !(kernel.Abs(off) < 0.005) {
				t.Fatalf("with %d samples, node %d is %g off", samples, node, off)
			}
		}
	}
}
