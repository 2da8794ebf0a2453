// Package divide splits a scene's triangles along given lines, and where they are too long, without opening cracks.
package divide

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Cut is a line in a triangle at which a chart must end.
type Cut struct {
	Part, Triangle int
	// Ends are given as weights of the triangle's second and third corners.
	Ends [2][2]float64
	// Crossings is how many other cuts it may cross, beyond a few.
	Crossings int
}

// Options say how to divide.
type Options struct {
	// Cuts go by instance, and may be nil.
	Cuts [][]Cut
	// Longest returns the longest edge that an instance may keep, in metres.
	Longest func(instance int) float64
	// Origin is the world position at which rays are most exact.
	Origin  [3]float64
	Threads int
}

// Divided is a scene in which the instances that changed have meshes of their own.
type Divided struct {
	// Scene is the loaded one itself if nothing changed.
	Scene *scene.Scene
	// Split says that some triangle was split, rather than only marked.
	Split bool
	// Tangled lists the instances in which cuts cross so often that some were left out.
	Tangled []int
}

// spareCrossings is shared among all cuts. Without a limit, their crossings could grow with the square of their number.
const spareCrossings = 50_000

// Scene divides a scene that is as it was loaded. The result does not depend on the number of threads.
func Scene(ctx context.Context, s *scene.Scene, options Options) (*Divided, error) {
	d := &Divided{Scene: s}
	meshes, tangled, cuts := make([]*scene.Mesh, len(s.Instances)), make([]bool, len(s.Instances)), 1
	for _, own := range options.Cuts {
		cuts += len(own)
	}
	err := parallel.For(ctx, options.Threads, len(s.Instances), func(_, i int) error {
		instance := &s.Instances[i]
		mesh := &s.Meshes[instance.Mesh]
		v := divider{space: space{&instance.WorldFromObject, scene.VecOf(options.Origin)}, loaded: mesh.Parts, crossingsACut: 2 + spareCrossings/cuts}
		if options.Cuts != nil && len(options.Cuts[i]) > 0 {
			if err := v.cut(ctx, options.Cuts[i]); err != nil {
				return err
			}
		}
		if longest := options.Longest(i); !math.IsInf(longest, 1) && !v.shorten(longest) {
			return fmt.Errorf("object %q would need more than %d triangles to fit the pages; lower the density or raise the size", instance.Name, mostPieces)
		}
		if tangled[i] = v.tangled; v.parts != nil {
			meshes[i] = &scene.Mesh{Name: mesh.Name}
			for p := range v.parts {
				meshes[i].Parts = append(meshes[i].Parts, v.parts[p].Part)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i, mesh := range meshes {
		if mesh == nil {
			continue
		}
		if tangled[i] {
			d.Tangled = append(d.Tangled, i)
		}
		if d.Scene == s {
			own := *s
			own.Meshes, own.Instances = slices.Clip(s.Meshes), slices.Clone(s.Instances)
			d.Scene = &own
		}
		d.Scene.Instances[i].Mesh, d.Scene.Meshes = len(d.Scene.Meshes), append(d.Scene.Meshes, *mesh)
		d.Split = d.Split || slices.ContainsFunc(mesh.Parts, func(part scene.Part) bool { return len(part.Added) > 0 })
	}
	return d, nil
}

// divider works on one instance.
type divider struct {
	space
	loaded []scene.Part
	parts  []growingPart // nil until something changes

	crossingsACut int
	tangled       bool
}

func (v *divider) part(index int) *growingPart {
	if v.parts == nil {
		for i, part := range v.loaded {
			v.parts = append(v.parts, growingPart{Part: part, loaded: &v.loaded[i]})
		}
	}
	return &v.parts[index]
}

// space measures an instance's own positions in the world.
type space struct {
	worldFromObject *scene.Transform
	origin          scene.Vec
}

func (s space) place(p [3]float32) scene.Vec {
	return scene.VecOf(s.worldFromObject.Point(p)).Sub(s.origin)
}

// slack is the distance within which points count as one: a few roundings of a position, as the mesh holds it
// and as rays see it. Samples keep farther than that from the edges of their triangles.
func (s space) slack(p [3]float32) float64 {
	reach := s.place(p).Length()
	for axis := range p {
		var alone [3]float32
		alone[axis] = p[axis]
		reach = max(reach, scene.VecOf(s.worldFromObject.Vector(alone)).Length())
	}
	return 4 * kernel.Epsilon * reach
}
