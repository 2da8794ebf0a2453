// What the checks share: the placed triangles by instance, and rays among them.

package check

import (
	"context"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

type survey struct {
	Subject
	thorough bool
	placed   *kernel.Scene
	world    *trace.World
	loaded   *scene.Scene    // set where Scene is as a bake has divided it, which gives instances meshes of their own
	tracers  []*trace.Tracer // by thread; only one check at a time may trace

	firsts       []uint32  // each instance's first triangle, and then their number
	triangleArea []float32 // in square metres, as are the next two
	area         []float64 // by instance
	totalArea    float64
	users        [][]int // the instances of each mesh
	layers       float64 // of kept UVs, if they lie too deep for a bake
}

func newSurvey(subject Subject, placed *kernel.Scene, thorough bool) *survey {
	instances := subject.Scene.Instances
	s := &survey{
		Subject: subject, thorough: thorough, placed: placed, tracers: make([]*trace.Tracer, subject.Threads),
		firsts: make([]uint32, len(instances)+1), triangleArea: make([]float32, len(placed.Triangles)),
		area: make([]float64, len(instances)), users: make([][]int, len(subject.Scene.Meshes)),
	}
	for i := range instances {
		mesh := instances[i].Mesh
		s.users[mesh], s.firsts[i+1] = append(s.users[mesh], i), s.firsts[i]
		for p := range s.Scene.Meshes[mesh].Parts {
			s.firsts[i+1] += uint32(len(s.Scene.Meshes[mesh].Parts[p].Triangles))
		}
		area := 0.0
		for t := s.firsts[i]; t < s.firsts[i+1]; t++ {
			s.triangleArea[t] = placed.Area(t)
			area += float64(s.triangleArea[t])
		}
		s.area[i], s.totalArea = area, s.totalArea+area
	}
	return s
}

// usersAsLoaded keeps the instances of a mesh together, although a bake may have divided them.
func (s *survey) usersAsLoaded() [][]int {
	if s.loaded == nil {
		return s.users
	}
	users := make([][]int, len(s.loaded.Meshes))
	for i, instance := range s.loaded.Instances {
		users[instance.Mesh] = append(users[instance.Mesh], i)
	}
	return users
}

func (s *survey) instanceOf(triangle uint32) int {
	return sort.Search(len(s.area), func(i int) bool { return s.firsts[i+1] > triangle })
}

func (s *survey) has(triangle, flags uint32) bool {
	return s.placed.MaterialOf(triangle).Flags&flags != 0
}

// shows reports whether an area is enough to be seen in a lightmap: about a hundred texels of a usual page.
func (s *survey) shows(area float64) bool { return area > 2e-4*s.totalArea }

// inSpans shares out a range among the threads, and gives each a tracer.
func (s *survey) inSpans(ctx context.Context, count, size int, job func(tracer *trace.Tracer, start, end int)) error {
	threads := s.Threads
	if !s.thorough {
		threads = 1 // a few thousand rays do not pay for more tracers
	}
	return parallel.Spans(ctx, threads, count, size, func(thread, start, end int) {
		if s.tracers[thread] == nil {
			s.tracers[thread] = s.world.NewTracer()
		}
		job(s.tracers[thread], start, end)
	})
}

// holds reports whether another box is smaller and lies within, or sticks out only as furniture sinks into a floor.
func holds(b, other scene.Box) bool {
	out := b.Low.Sub(other.Low).Max(other.High.Sub(b.High)).AddScaled(b.Size(), -0.05)
	return max(out.X, out.Y, out.Z) <= 0 && other.Size().Length() < 0.999*b.Size().Length()
}

func (s *survey) areaOf(instances []int) (area float64) {
	for _, i := range instances {
		area += s.area[i]
	}
	return area
}

// eachPart visits every placed part, with its first triangle.
func (s *survey) eachPart(visit func(instance int, part *scene.Part, first uint32)) {
	for i := range s.area {
		first, parts := s.firsts[i], s.Scene.Meshes[s.Scene.Instances[i].Mesh].Parts
		for p := range parts {
			visit(i, &parts[p], first)
			first += uint32(len(parts[p].Triangles))
		}
	}
}
