// Bodies: shells as the instances place them, and what they hold. The inside of a closed shell can be seen only from
// within, so rays from the lamps, cameras and other bodies tell.

package check

import (
	"context"
	"math"
	"sync"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// A viewpoint sends viewRays, and is enclosed by a body if enclosingRays of them meet its inside.
const viewRays, enclosingRays = 32, 8

// body is one shell of an instance, or a whole instance that was not taken apart.
type body struct {
	shell
	shells           *shells
	first            uint32 // the instance's first triangle
	bounds           scene.Box
	area, inwardArea float64
	// viewed says that it holds a lamp or a camera, and furnished that it holds another body.
	viewed, furnished bool
}

type bodies struct {
	*survey
	list      []body
	firstBody []int // by instance, and then their number
}

func (s *survey) placeBodies(ctx context.Context, byMesh []*shells) (*bodies, error) {
	all := &bodies{survey: s, firstBody: make([]int, len(s.area)+1)}
	var counting []uint32
	for i := range s.area {
		if found := byMesh[s.Scene.Instances[i].Mesh]; found != nil && len(found.list) > 0 {
			for _, shell := range found.list {
				all.list = append(all.list, body{shell: shell, shells: found, first: s.firsts[i]})
			}
		} else {
			count := int(s.firsts[i+1] - s.firsts[i])
			for len(counting) < count {
				counting = append(counting, uint32(len(counting)))
			}
			all.list = append(all.list, body{shell: shell{triangles: counting[:count]}, first: s.firsts[i]})
		}
		all.firstBody[i+1] = len(all.list)
	}
	return all, parallel.Spans(ctx, s.Threads, len(all.list), 16, func(_, start, end int) {
		for i := start; i < end; i++ {
			s.measure(&all.list[i])
		}
	})
}

func (s *survey) measure(b *body) {
	// The bounds of an open body need only be rough.
	step := 1
	if !b.closed {
		step += len(b.triangles) / 64
	}
	b.bounds = scene.NoBox()
	for i := 0; i < len(b.triangles); i += step {
		t := b.triangles[i]
		p, q, r := s.placed.Corners(b.first + t)
		b.bounds = b.bounds.With(p).With(q).With(r)
		area := float64(s.triangleArea[b.first+t])
		if b.area += area; b.closed && b.shells.inward[t] {
			b.inwardArea += area
		}
	}
}

// bodyAt returns the body of a face, and whether that is the inner side of a closed one.
func (all *bodies) bodyAt(face uint32) (b *body, inside bool) {
	first := all.firstBody[all.instanceOf(face/2)]
	if b = &all.list[first]; b.shells == nil {
		return b, false
	}
	t := face/2 - b.first
	b = &all.list[first+int(b.shells.shellOf[t])]
	return b, b.closed && b.shells.inward[t] == (face&1 == 0)
}

func (all *bodies) findContents(ctx context.Context, sights [][]uint32) error {
	for _, faces := range sights {
		seen := map[*body]int{}
		for _, face := range faces {
			if b, inside := all.bodyAt(face); inside {
				seen[b]++
				b.viewed = b.viewed || seen[b] >= enclosingRays || b.inwardArea > b.area/2
			}
		}
	}
	budget := 1 << 12
	if all.thorough {
		budget = 1 << 18
	}
	each := min(max(budget/len(all.list), 2), 16)
	var lock sync.Mutex
	return all.inSpans(ctx, len(all.list), 256, func(tracer *trace.Tracer, start, end int) {
		var rays []kernel.Ray
		for i := start; i < end; i++ {
			b := &all.list[i]
			for k := range each {
				// Both sides look, since either may be the outer one.
				rays = append(rays, all.rayFrom(2*(b.first+b.triangles[k*len(b.triangles)/each])+uint32(k&1), uint32(k)))
			}
		}
		tracer.Hits(rays, func(i int, hit kernel.Hit) {
			if b, inside := all.bodyAt(hit.Face); inside && holds(b.bounds, all.list[start+i/each].bounds) {
				lock.Lock()
				defer lock.Unlock()
				b.furnished = true
			}
		})
	})
}

func (s *survey) rayFrom(face, number uint32) kernel.Ray {
	return s.rayAt(face, kernel.Vec2{X: 0.31, Y: 0.35}, number)
}

// rayAt returns one of the viewRays that fan out from a point of a face.
func (s *survey) rayAt(face uint32, at kernel.Vec2, number uint32) (ray kernel.Ray) {
	var from kernel.Hemisphere
	s.placed.SurfaceAt(face, at, &from.Surface)
	from.Orient()
	points := kernel.NewLattice(face, viewRays)
	p := points.Point(number)
	from.Leave(from.Direction(p.X, p.Y), kernel.Unbounded, &ray)
	return ray
}

// lookFromViewpoints returns the faces that each lamp, camera and glowing object sees. Of very many it picks some.
func (s *survey) lookFromViewpoints(ctx context.Context) ([][]uint32, error) {
	points, most := s.viewpoints(), 32
	if s.thorough {
		most = 1 << 13
	}
	sights := make([][]uint32, min(len(points), most))
	return sights, s.inSpans(ctx, len(sights), 32, func(tracer *trace.Tracer, start, end int) {
		var rays []kernel.Ray
		for i := start; i < end; i++ {
			for k := range viewRays {
				const goldenAngle = 2.399963
				y := (2*float64(k)+1)/viewRays - 1
				sin, cos := math.Sincos(goldenAngle * (float64(k) + 0.5))
				direction := kernel.Vec3{X: float32(cos * math.Sqrt(1-y*y)), Y: float32(y), Z: float32(sin * math.Sqrt(1-y*y))}
				rays = append(rays, kernel.Ray{Origin: points[i*len(points)/len(sights)], Direction: direction, Far: kernel.Unbounded, From: kernel.None})
			}
		}
		tracer.Hits(rays, func(i int, hit kernel.Hit) { sights[start+i/viewRays] = append(sights[start+i/viewRays], hit.Face) })
	})
}

func (s *survey) viewpoints() (points []kernel.Vec3) {
	// The placed triangles may have been moved toward zero, all by as much as their first vertex.
	instance := &s.Scene.Instances[0]
	from := instance.WorldFromObject.Point(s.Scene.Meshes[instance.Mesh].Parts[0].Positions[0])
	add := func(p [3]float64) {
		points = append(points, s.placed.Vertices[0].Position.Add(kernel.Vec3{X: float32(p[0] - from[0]), Y: float32(p[1] - from[1]), Z: float32(p[2] - from[2])}))
	}
	for _, light := range s.Scene.Lights {
		switch light.Kind {
		case scene.Sun, scene.Ambient:
		case scene.Rectangle, scene.Disc:
			const ahead = 0.01 // metres, to be clear of a ceiling that it may lie in
			p, d := light.Position, light.Direction
			add([3]float64{p[0] + ahead*d[0], p[1] + ahead*d[1], p[2] + ahead*d[2]})
		default:
			add(light.Position)
		}
	}
	for _, camera := range s.Cameras {
		add(camera)
	}
	s.eachPart(func(_ int, _ *scene.Part, first uint32) {
		if s.has(first, kernel.Glows) {
			points = append(points, s.rayFrom(2*first, 0).Origin)
		}
	})
	return points
}
