// Buried triangles: those of which no point can be seen. In doubt, a triangle is not buried.

package walls

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// suspect is a triangle of the divided scene, as a part of one that rays know.
type suspect struct {
	kernel.Patch
	instance int
	texels   float32 // its area
	buried   *bool
}

// Buried tells which triangles of a division of the scene are buried.
func (n *Inspector) Buried(ctx context.Context, d *divide.Divided) (func(instance, part, triangle int) bool, error) {
	const atOnce = 1024
	type span struct{ run, start, end int }
	var jobs [][]span
	buried, room := make([][][]bool, len(n.Scene.Instances)), 0
	for r, run := range n.Flat.Runs {
		if n.Texels[run.Instance] == 0 {
			continue
		}
		count := len(d.Scene.Meshes[d.Scene.Instances[run.Instance].Mesh].Parts[run.Part].Triangles)
		buried[run.Instance] = append(buried[run.Instance], make([]bool, count))
		for start := 0; start < count; {
			if room == 0 {
				jobs, room = append(jobs, nil), atOnce
			}
			end := min(start+room, count)
			jobs[len(jobs)-1], room, start = append(jobs[len(jobs)-1], span{r, start, end}), room-(end-start), end
		}
	}
	memory := make([][]suspect, max(n.Threads, 1))
	err := parallel.For(ctx, n.Threads, len(jobs), func(thread, job int) error {
		suspects := memory[thread][:0]
		for _, s := range jobs[job] {
			run := &n.Flat.Runs[s.run]
			for triangle := s.start; triangle < s.end; triangle++ {
				if next := n.suspectOf(d, run, triangle); next.texels > 0 && (n.inHeap == nil || !n.inHeap[next.Face/2]) {
					next.buried = &buried[run.Instance][run.Part][triangle]
					suspects = append(suspects, next)
				}
			}
		}
		memory[thread] = suspects
		return n.judge(ctx, n.Tracer(thread), suspects)
	})
	return func(instance, part, triangle int) bool {
		return buried[instance] != nil && buried[instance][part][triangle]
	}, err
}

// OpenTexels returns how much of some triangles of the flat scene, all of one instance, is not buried.
func (n *Inspector) OpenTexels(ctx context.Context, t *trace.Tracer, instance int, triangles []uint32) (open float32, err error) {
	suspects, buried, texel := make([]suspect, len(triangles)), make([]bool, len(triangles)), n.Texels[instance]
	for i, triangle := range triangles {
		whole := kernel.Patch{Face: 2 * triangle, End: 1, EdgeU: kernel.Vec2{X: 1}, EdgeV: kernel.Vec2{Y: 1}}
		suspects[i] = suspect{whole, instance, float32(float64(n.Flat.Area(triangle)) / (texel * texel)), &buried[i]}
	}
	suspects = slices.DeleteFunc(suspects, func(s suspect) bool { return !(s.texels > 0) })
	err = n.judge(ctx, t, suspects)
	for _, s := range suspects {
		if !*s.buried {
			open += s.texels
		}
	}
	return open, err
}

func (n *Inspector) suspectOf(d *divide.Divided, run *scene.Run, triangle int) suspect {
	parent, corners := d.Scene.Meshes[d.Scene.Instances[run.Instance].Mesh].Parts[run.Part].Parent(triangle)
	for k := range corners {
		corners[k] = wind(run, corners[k])
	}
	between := func(from, to [2]float64) kernel.Vec2 {
		return kernel.Vec2{X: float32(to[0] - from[0]), Y: float32(to[1] - from[1])}
	}
	p := kernel.Patch{
		Face: 2 * (run.FirstTriangle + uint32(parent)), End: 1,
		Corner: between([2]float64{}, corners[0]), EdgeU: between(corners[0], corners[1]), EdgeV: between(corners[0], corners[2]),
	}
	texel, area := n.Texels[run.Instance], n.Flat.Area(p.Face/2)*kernel.Abs(p.EdgeU.X*p.EdgeV.Y-p.EdgeU.Y*p.EdgeV.X)
	return suspect{Patch: p, instance: run.Instance, texels: float32(float64(area) / (texel * texel))}
}

// middle is the point of the unit square that a patch maps to its centre.
var middle = kernel.Vec2{X: 4.0 / 9, Y: 0.5}

func (n *Inspector) judge(ctx context.Context, t *trace.Tracer, suspects []suspect) error {
	// One open triangle speaks for the next few, as long as they come to less than a texel.
	var leaders []suspect
	var starts []int
	for i, area := 0, float32(1); i < len(suspects); i++ {
		if area += suspects[i].texels; area >= 1 || suspects[i].instance != suspects[i-1].instance {
			leaders, starts, area = append(leaders, suspects[i]), append(starts, i), suspects[i].texels
		}
	}
	starts = append(starts, len(suspects))
	var left []suspect
	for i, burial := range n.burials(t, leaders, func(*suspect) []kernel.Vec2 { return []kernel.Vec2{middle} }) {
		if burial != trace.Open {
			left = append(left, suspects[starts[i]:starts[i+1]]...)
		}
	}
	var burials []trace.Burial
	for _, points := range []func(*suspect) []kernel.Vec2{outline, inside} {
		burials = n.burials(t, left, points)
		kept := 0
		for i, burial := range burials {
			if burial != trace.Open {
				left[kept], burials[kept] = left[i], burial
				kept++
			}
		}
		left = left[:kept]
	}
	var enclosed, shut []suspect
	for i, s := range left {
		switch burials[i] {
		case pressed:
			*s.buried = true
		case trace.Buried:
			shut = append(shut, s)
		default:
			enclosed = append(enclosed, s)
		}
	}
	return buryUnlit(ctx, t, append(shut, n.cramped(t, enclosed)...))
}

// outline lies just inside a triangle's corners.
func outline(*suspect) []kernel.Vec2 {
	return []kernel.Vec2{{X: 0.002, Y: 0.5}, {X: 0.96, Y: 0.02}, {X: 0.96, Y: 0.98}}
}

// inside covers a triangle and its edges with a point for every few texels.
func inside(s *suspect) []kernel.Vec2 {
	const texelsAPoint, mostPoints = 8, 1024
	points := []kernel.Vec2{middle}
	count := uint32(min(s.texels/texelsAPoint, mostPoints))
	lattice := kernel.NewLattice(0, count)
	for i := range count {
		p := lattice.Point(i)
		points = append(points, kernel.Vec2{X: 0.002 + 0.958*p.X, Y: 0.02 + 0.96*p.Y})
	}
	along := int(kernel.Sqrt(float32(count)))
	for i := range along {
		share := (float32(i) + 0.5) / float32(along)
		points = append(points, kernel.Vec2{X: share * share, Y: 0.02}, kernel.Vec2{X: share * share, Y: 0.98}, kernel.Vec2{X: 0.96, Y: share})
	}
	return points
}

// burials returns the lightest burial among some points of each suspect.
func (n *Inspector) burials(t *trace.Tracer, suspects []suspect, points func(*suspect) []kernel.Vec2) []trace.Burial {
	burials := slices.Repeat([]trace.Burial{pressed}, len(suspects))
	var lookouts []trace.Lookout
	var places []kernel.Vec2
	var owners []int
	for i := range suspects {
		s := &suspects[i]
		for _, p := range points(s) {
			at := s.Point(p.X, p.Y)
			lookouts, places, owners = append(lookouts, n.lookoutAt(s.Face/2, at, n.Texels[s.instance])), append(places, at), append(owners, i)
		}
		if len(lookouts) < 4096 && i < len(suspects)-1 {
			continue
		}
		lookAround(t, lookouts)
		n.findPressed(t, lookouts, places)
		for k, owner := range owners {
			burials[owner] = min(burials[owner], lookouts[k].Burial)
		}
		lookouts, places, owners = lookouts[:0], places[:0], owners[:0]
	}
	return burials
}

// cramped picks, of what is shut in by double-sided faces, that which cannot be in a room.
func (n *Inspector) cramped(t *trace.Tracer, suspects []suspect) (cramped []suspect) {
	lookouts := make([]*trace.Lookout, len(suspects))
	for i, s := range suspects {
		l := n.lookoutAt(s.Face/2, s.Point(middle.X, middle.Y), n.Texels[s.instance])
		lookouts[i] = &l
	}
	for i, v := range viewsFrom(t, lookouts) {
		if v.isShut() && v.near >= directions-1 {
			cramped = append(cramped, suspects[i])
		}
	}
	return cramped
}

// buryUnlit spares whatever some light reaches, since it may well be seen.
func buryUnlit(ctx context.Context, t *trace.Tracer, suspects []suspect) error {
	requests := make([]trace.Request, len(suspects))
	for i, s := range suspects {
		requests[i] = trace.Request{Patches: []kernel.Patch{s.Patch}, Key: s.Face + 1}
	}
	light, err := gatherLight(ctx, t, requests)
	for i, s := range suspects {
		*s.buried = light[i].Sum() == 0
	}
	return err
}
