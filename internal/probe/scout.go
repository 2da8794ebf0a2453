package probe

// The rays with which probes find out where they stand.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// A look takes so many rays, in opposite pairs. A glance takes the first of them, and settles most open points.
const looks, glances = 64, 14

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
