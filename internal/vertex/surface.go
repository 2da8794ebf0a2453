package vertex

// The triangles of the targets. They are numbered from 0, and corner k of triangle t has the number 3t + k.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
)

type surface struct {
	*Job
	triangles []triangle
	runs      []run
	// burials has one for each patch.
	burials []burial
}

type triangle struct {
	number uint32 // in the flat scene
	facing kernel.Vec3
	area   float32
	alone  bool

	// share is how many vertices' worth of samples it deserves, and paths what it gets.
	share, paths float32
	// It is ruled into across × across patches, none if it has no area.
	across     int32
	firstPatch int
}

// run is a part of a target, and its triangles here.
type run struct {
	scene.Run
	start, end int
}

// leastArea keeps the weights of a fit within single precision.
const leastArea = 1e-24

// cornerAt holds the weights at each corner of a triangle.
var cornerAt = [3]kernel.Vec2{{}, {X: 1}, {Y: 1}}

func newSurface(job *Job) *surface {
	s, flat, count := &surface{Job: job}, job.Flat, 0
	for i, r := range flat.Runs {
		end := len(flat.Triangles)
		if i+1 < len(flat.Runs) {
			end = int(flat.Runs[i+1].FirstTriangle)
		}
		if job.Targets == nil || job.Targets[r.Instance] {
			s.runs = append(s.runs, run{r, count, count + end - int(r.FirstTriangle)})
			count += end - int(r.FirstTriangle)
		}
	}
	s.triangles = make([]triangle, count)
	for _, r := range s.runs {
		for i := range r.end - r.start {
			t := &s.triangles[r.start+i]
			t.number, t.alone = r.FirstTriangle+uint32(i), job.Alone != nil && job.Alone[r.Instance]
			a, b, c := flat.Corners(t.number)
			if cross := scene.Widen(b.Sub(a)).Cross(scene.Widen(c.Sub(a))); cross.Length() > 2*leastArea && (job.Only == nil || job.Only[t.number]) {
				t.facing, t.area = cross.Unit().Narrow(), float32(cross.Length()/2)
			}
		}
	}
	return s
}

// vertexOf returns the flat scene's vertex at a corner.
func (s *surface) vertexOf(corner uint32) uint32 {
	t := &s.Flat.Triangles[s.triangles[corner/3].number]
	return [3]uint32{t.A, t.B, t.C}[corner%3]
}

func (s *surface) positionOf(corner uint32) kernel.Vec3 {
	return s.Flat.Vertices[s.vertexOf(corner)].Position
}

// normalOf returns the shading normal, on the front of the triangle. It is zero if nothing tells it.
func (s *surface) normalOf(corner uint32) kernel.Vec3 {
	normal, facing := s.Flat.Vertices[s.vertexOf(corner)].Normal, s.triangles[corner/3].facing
	switch {
	case normal == kernel.Vec3{}:
		return facing
	case normal.Dot(facing) < 0:
		return normal.Scale(-1)
	}
	return normal
}

func (s *surface) frameOf(corner uint32) maps.Frame {
	return s.FrameAt(2*s.triangles[corner/3].number, cornerAt[corner%3])
}

// families returns those of the plan that pass a test, or nil.
func (s *surface) families(wanted func(*maps.Family) bool) (some []*maps.Family) {
	for _, family := range s.Maps.Families {
		if wanted(family) {
			some = append(some, family)
		}
	}
	return some
}

// gives reports whether any output of a family passes a test.
func (s *surface) gives(family *maps.Family, wanted func(maps.Output) bool) bool {
	return slices.ContainsFunc(s.Maps.Maps, func(m maps.Map) bool { return m.Family == family && slices.ContainsFunc(m.Outputs, wanted) })
}

func (s *surface) parts(written *partition) []Part {
	parts := make([]Part, len(s.runs))
	for i, r := range s.runs {
		parts[i] = Part{r.Instance, r.Part, make([][3]uint32, r.end-r.start)}
		for t := range parts[i].Corners {
			parts[i].Corners[t] = r.Wind(written.nodesOf(r.start + t))
		}
	}
	return parts
}
