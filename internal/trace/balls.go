package trace

// Keeping a lamp that has a radius on the same side of every surface as its middle. Otherwise the part of it that
// sticks through a wall would light the next room.

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

const (
	feelers = 192
	// feelerReach, in radii, lets some feeler meet a wall that cuts the ball between two of them.
	feelerReach = 1.1
	// wallMargin, in radii, keeps a shadow ray from behind a wall from ending before it.
	wallMargin = 0.05
)

// touch is where a feeler met a face, from the middle of the ball.
type touch struct {
	offset  kernel.Vec3
	outward kernel.Vec3
	length  float32
}

// fitBalls feels around each ball. The lamps' horizons must be known.
func (t *Tracer) fitBalls(lamps []kernel.Lamp) {
	var rays []kernel.Ray
	var touches []touch
	for i := range lamps {
		lamp := &lamps[i]
		if lamp.Shape == 0 || t.isPanel(lamp) || t.LampShapes[lamp.Shape-1].Half.X == 0 {
			continue
		}
		if rays == nil {
			rays = feelerRays()
		}
		shape := &t.LampShapes[lamp.Shape-1]
		for k := range rays {
			rays[k].Origin, rays[k].Near, rays[k].Far = lamp.Position, contactReach(lamp), feelerReach*shape.Half.X
		}
		touches = touches[:0]
		t.Blockers(rays, func(ray int, hit kernel.Hit) {
			var plane kernel.Plane
			t.PlaneOf(hit.Face, &plane)
			// A face that the lamp lies in is its horizon, or else lets it shine both ways.
			if met := (touch{rays[ray].Direction.Scale(hit.Distance), plane.Facing.Scale(-1), hit.Distance}); met.offset.Dot(met.outward) > contactReach(lamp) {
				touches = append(touches, met)
			}
		})
		fitBall(shape, lamp.Horizon, touches)
	}
}

func feelerRays() []kernel.Ray {
	rays := make([]kernel.Ray, feelers)
	for k := range rays {
		y := float64(2*k+1)/feelers - 1
		sin, cos := math.Sincos(2 * math.Pi / math.Phi * float64(k))
		radius := math.Sqrt(1 - y*y)
		rays[k] = kernel.Ray{Direction: kernel.Vec3{X: float32(cos * radius), Y: float32(y), Z: float32(sin * radius)}, From: kernel.None}
	}
	return rays
}

// fitBall makes walls of the nearest faces, and shrinks the ball away from any that remain.
func fitBall(shape *kernel.Shape, horizon kernel.Vec3, touches []touch) {
	radius := shape.Half.X
	shape.Free, shape.WallCount = radius, 0
	if horizon != (kernel.Vec3{}) {
		shape.Walls[0], shape.WallCount = kernel.Wall{Outward: horizon.Scale(-1)}, 1
	}
	slices.SortStableFunc(touches, func(a, b touch) int { return cmp.Compare(a.length, b.length) })
	for _, met := range touches {
		depth := met.offset.Dot(met.outward)
		limit := max(depth-wallMargin*radius, 0)
		isBeyond := func(wall kernel.Wall) bool { return met.offset.Dot(wall.Outward) > wall.Limit }
		switch {
		case limit >= shape.Free || slices.ContainsFunc(shape.Walls[:shape.WallCount], isBeyond):
		case shape.WallCount < kernel.MostWalls:
			shape.Walls[shape.WallCount] = kernel.Wall{Outward: met.outward, Limit: limit}
			shape.WallCount++
		default:
			shape.Free = min(shape.Free, met.length/feelerReach)
		}
	}
}
