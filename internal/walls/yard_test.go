package walls

// The tests' scenes.

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

type xyz = [3]float32

// The materials of a yard.
const (
	singleSided = iota
	doubleSided
	glass
)

// The faces of a box. Each has two triangles.
const (
	bottom = 2
	top    = 3
)

// yard has a ground of 20 metres as its first instance, under a white sky.
type yard struct {
	scene.Scene
	texel    float64
	anyLight bool
	threads  int
}

func newYard(material int) *yard {
	grey := [4]float32{0.5, 0.5, 0.5, 1}
	y := &yard{texel: 0.1, threads: 2}
	y.Materials = []scene.Material{{BaseColor: grey}, {BaseColor: grey, DoubleSided: true}, {BaseColor: [4]float32{1, 1, 1, 1}, Transmission: 1}}
	y.add(material, boxFaces(xyz{-10, -1, -10}, xyz{10, 0, 10})[top])
	return y
}

// boxFaces look out.
func boxFaces(low, high xyz) (faces [][4]xyz) {
	for axis := range 3 {
		u, v := (axis+1)%3, (axis+2)%3
		near := [4]xyz{low, low, low, low}
		near[1][v], near[2][u], near[2][v], near[3][u] = high[v], high[u], high[v], high[u]
		far := turnedOver(near)[0]
		for k := range far {
			far[k][axis] = high[axis]
		}
		faces = append(faces, near, far)
	}
	return faces
}

func turnedOver(faces ...[4]xyz) [][4]xyz {
	for i := range faces {
		slices.Reverse(faces[i][:])
	}
	return faces
}

// add returns the instance.
func (y *yard) add(material int, faces ...[4]xyz) int {
	part := scene.Part{Material: material}
	for _, face := range faces {
		first := uint32(len(part.Positions))
		part.Positions, part.Triangles = append(part.Positions, face[:]...), append(part.Triangles, [3]uint32{first, first + 1, first + 2}, [3]uint32{first, first + 2, first + 3})
	}
	y.Instances = append(y.Instances, scene.Instance{Name: "thing", Mesh: len(y.Meshes), WorldFromObject: scene.Identity()})
	y.Meshes = append(y.Meshes, scene.Mesh{Parts: []scene.Part{part}})
	return len(y.Instances) - 1
}

func (y *yard) addHut(material int, thickness float32) {
	y.add(material, slices.Concat(
		turnedOver(boxFaces(xyz{1, -0.1, -5}, xyz{5, 3, -1})...),
		boxFaces(xyz{1 - thickness, -0.2, -5 - thickness}, xyz{5 + thickness, 3.1, -1 + thickness}))...)
}

type findings struct {
	*divide.Divided
	buried   func(instance, part, triangle int) bool
	warnings []string
}

func (y *yard) inspect(t *testing.T) (f findings) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	flat, err := y.Flatten(t.Context(), 1)
	must(err)
	world, err := trace.NewWorld(t.Context(), flat, bvh.Kernels()[0], 1)
	must(err)
	flat.AddLights()
	flat.Sky, flat.Bounces = sky.Uniform(kernel.Grey(1)), 2
	tracers := make([]*trace.Tracer, y.threads)
	for i := range tracers {
		tracers[i] = world.NewTracer()
	}
	n := Inspector{
		Scene: &y.Scene, Flat: flat, Texels: slices.Repeat([]float64{y.texel}, len(y.Instances)), AnyLight: y.anyLight,
		Threads: y.threads, Tracer: func(thread int) *trace.Tracer { return tracers[thread] },
	}
	must(world.FindContacts(t.Context(), y.threads, n.Tracer))
	f.Divided, err = n.Divide(t.Context(), func(int) float64 { return 1e9 })
	must(err)
	f.buried, err = n.Buried(t.Context(), f.Divided)
	must(err)
	f.warnings = n.Warnings
	return f
}

// measure returns the length of an instance's cuts, and its buried area.
func (f findings) measure(instance int) (cut, buried float64) {
	part := &f.Scene.Meshes[f.Scene.Instances[instance].Mesh].Parts[0]
	for i, corners := range part.Triangles {
		edge := func(k int) scene.Vec {
			return scene.VecOf(part.Positions[corners[(k+1)%3]]).Sub(scene.VecOf(part.Positions[corners[k]]))
		}
		for k := range corners {
			if part.Walled != nil && part.Walled[i]>>k&1 == 1 {
				cut += edge(k).Length() / 2
			}
		}
		if f.buried(instance, 0, i) {
			buried += edge(0).Cross(edge(1)).Length() / 2
		}
	}
	return cut, buried
}
