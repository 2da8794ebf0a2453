package probe

// Telling whether a point in the air is inside something, from what it sees all round.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// A look takes so many rays, in opposite pairs. A glance takes the first of them, and settles most open points.
const looks, glances = 64, 14

// largestSolid is the width in metres up to which a dark, closed, double-sided shell is taken for a solid and not for a
// room. It is just over that of Blender's cube, and under the height of a ceiling.
const largestSolid = 2.1

var lookDirections = func() (directions [looks]kernel.Vec3) {
	// The axes and diagonals are a little off, so that rays do not run along the edges of boxes.
	first := [glances / 2]kernel.Vec3{
		{X: 1, Z: 0.002}, {X: 0.003, Y: 1, Z: 0.001}, {X: -0.002, Z: 1},
		{X: 1, Y: 0.9, Z: 1.1}, {X: -1.1, Y: 0.9, Z: 1}, {X: -1, Y: 0.9, Z: -1.1}, {X: 1.1, Y: 0.9, Z: -1},
	}
	for pair := range looks / 2 {
		k := float64(pair - len(first))
		rise := (k + 0.5) / (looks/2 - glances/2)
		sin, cos := math.Sincos(k * math.Pi * (3 - math.Sqrt(5)))
		radius := math.Sqrt(1 - rise*rise)
		direction := kernel.Vec3{X: float32(radius * cos), Y: float32(rise), Z: float32(radius * sin)}
		if pair < len(first) {
			direction = first[pair].Unit()
		}
		directions[2*pair], directions[2*pair+1] = direction, direction.Scale(-1)
	}
	return directions
}()

// scout is one thread's memory for placing probes.
type scout struct {
	*trace.Tracer
	ctx context.Context
	// reach is how far a probe may move, and crevice the gap in which nothing can be seen.
	reach, crevice float32
	// extent is the width of the scene.
	extent float32

	rays [looks]kernel.Ray
	hits [looks]kernel.Hit
}

// view counts what a look has seen. Hard backs are those of single-sided faces, and undersides any that face down.
type view struct {
	rays, escapes, fronts, backs, hardBacks, undersides int
	// Of the opposite pairs: those that end on two hard backs, and those that span a crevice.
	clamped, squeezed int
}

// verdict is what a look has found.
type verdict struct {
	open, sheltered bool
	// behind is set if it sees the back of a single-sided face.
	behind bool
}

// cast traces some of s.rays into s.hits.
func (s *scout) cast(start, end int) {
	for i := start; i < end; i++ {
		s.hits[i] = kernel.Hit{Distance: kernel.Unbounded, Face: kernel.None}
	}
	s.Hits(s.rays[start:end], func(ray int, hit kernel.Hit) { s.hits[start+ray] = hit })
}

func (s *scout) castOne(ray kernel.Ray) kernel.Hit {
	s.rays[0] = ray
	s.cast(0, 1)
	return s.hits[0]
}

func (s *scout) castAround(from kernel.Vec3, start, end int) {
	for i := start; i < end; i++ {
		s.rays[i] = kernel.Ray{Origin: from, Direction: lookDirections[i], Far: kernel.Unbounded, From: kernel.None}
	}
	s.cast(start, end)
}

// stops is false of a miss, and of a surface that lets light through.
func (s *scout) stops(hit kernel.Hit) bool {
	return hit.Face != kernel.None && (s.MaterialOf(hit.Face/2).Flags&kernel.Sheer == 0 || s.Transmittance(hit).Sum() == 0)
}

func (s *scout) facing(face uint32) kernel.Vec3 {
	var plane kernel.Plane
	s.PlaneOf(face, &plane)
	return plane.Facing
}

func (s *scout) look(from kernel.Vec3) verdict {
	var v view
	if s.lookFurther(from, &v, glances); v.backs == 0 && v.squeezed == 0 {
		return v.verdict(true)
	}
	s.lookFurther(from, &v, looks)
	return v.verdict(!v.isInside() && !s.isInShell(from, &v))
}

func (v *view) verdict(open bool) verdict {
	return verdict{open, v.escapes*8 <= v.rays, v.hardBacks > 0}
}

func (s *scout) lookFurther(from kernel.Vec3, v *view, rays int) {
	s.castAround(from, v.rays, rays)
	for ; v.rays < rays; v.rays += 2 {
		hardBefore, escapesBefore := v.hardBacks, v.escapes
		one, other := s.hits[v.rays], s.hits[v.rays+1]
		s.note(v, one)
		s.note(v, other)
		if v.hardBacks == hardBefore+2 {
			v.clamped++
		}
		if v.escapes == escapesBefore && one.Distance+other.Distance < s.crevice {
			v.squeezed++
		}
	}
}

func (s *scout) note(v *view, hit kernel.Hit) {
	switch {
	case !s.stops(hit):
		v.escapes++
	case hit.Face&1 == 0:
		v.fronts++
	default:
		v.backs++
		if !s.MaterialOf(hit.Face / 2).Shows(hit.Face) {
			v.hardBacks++
		}
		if s.facing(hit.Face).Y < -0.5 {
			v.undersides++
		}
	}
}

// isInside spares a point behind one large face, which sees it in half of its rays, if the other half see a world.
func (v *view) isInside() bool {
	const eighth = looks / 8
	inSolid := v.hardBacks > 9*looks/16 || v.hardBacks >= 2*eighth && v.clamped >= 2 && v.escapes <= 1
	inVoid := v.hardBacks >= 2*eighth && 4*v.fronts < v.hardBacks
	underground := v.undersides >= 3*eighth && v.escapes >= 3*eighth && v.fronts == 0
	return inSolid || inVoid || underground || v.squeezed >= 2*eighth
}

// isInShell tells a double-sided solid from a room that is made of one: it is too thin to live in, and no light is in it.
func (s *scout) isInShell(from kernel.Vec3, v *view) bool {
	if v.escapes > 1 || v.backs < 3*looks/8 || v.backs == v.hardBacks || !s.isThin() {
		return false
	}
	point := kernel.Surface{Origin: from, Triangle: kernel.None, Round: kernel.AllRound}
	var counts [kernel.Sources]uint32
	for source := range counts {
		counts[source] = 16
	}
	light, _ := s.RoughLight(s.ctx, []trace.Request{{Point: &point}}, counts) // the caller notices if ctx has ended
	return light[0].Sum() == 0
}

// isThin reports whether all that the latest look has seen lies close behind one face, with another opposite.
func (s *scout) isThin() bool {
	var memory [looks]kernel.Vec3
	var depthMemory [looks]float32
	facings, depths := memory[:0], depthMemory[:0]
	for i, hit := range s.hits {
		if hit.Face == kernel.None || hit.Face&1 == 0 {
			continue
		}
		if facing := s.facing(hit.Face); !slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) > 0.99 }) {
			facings, depths = append(facings, facing), append(depths, -hit.Distance*lookDirections[i].Dot(facing))
		}
	}
	for k, facing := range facings {
		var ahead float32
		for i, hit := range s.hits {
			if hit.Face != kernel.None {
				ahead = max(ahead, hit.Distance*lookDirections[i].Dot(facing))
			}
		}
		if depths[k]+ahead < largestSolid && slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) < -0.3 }) {
			return true
		}
	}
	return false
}
