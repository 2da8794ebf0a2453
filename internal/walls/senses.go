// What points of a surface see, and how much light they get.

package walls

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

func (n *Inspector) lookoutAt(triangle uint32, at kernel.Vec2, texel float64) trace.Lookout {
	l := trace.Lookout{Gap: float32(hover * texel)}
	n.Flat.SurfaceAt(2*triangle, at, &l.Surface)
	return l
}

// view counts what a point meets in many directions.
type view struct {
	// shut are backs and close covers, and near those that leave no room to stand.
	shut, near int
}

const (
	directions = 16
)

// fanOut adds rays that are spread over a point's hemisphere.
func fanOut(rays []kernel.Ray, point *kernel.Surface, count uint32) []kernel.Ray {
	from, lattice := kernel.Hemisphere{Surface: *point}, kernel.NewLattice(0, count)
	from.Normal = from.Plane
	from.Orient()
	for k := range count {
		p := lattice.Point(k)
		rays = append(rays, kernel.Ray{Origin: from.Origin, Direction: from.Direction(p.X, p.Y), Far: kernel.Unbounded, From: from.Triangle})
	}
	return rays
}

func viewsFrom(t *trace.Tracer, lookouts []*trace.Lookout) []view {
	rays := make([]kernel.Ray, 0, directions*len(lookouts))
	for _, l := range lookouts {
		rays = fanOut(rays, &l.Surface, directions)
	}
	views := make([]view, len(lookouts))
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		l, v := lookouts[ray/directions], &views[ray/directions]
		if t.MaterialOf(hit.Face/2).Flags&kernel.Sheer != 0 && t.Transmittance(hit).Sum() > 0 {
			return
		}
		if hit.Face&1 == 1 || hit.Distance*rays[ray].Direction.Dot(l.Plane) < l.Gap {
			v.shut++
		}
		if hit.Distance < trace.SmallestRoom {
			v.near++
		}
	})
	return views
}

// isShut allows for the fronts of a few other things that are buried in the same solid.
func (v view) isShut() bool { return v.shut >= directions*3/4 }

// lookAround is the tracer's, but does not count as buried what merely lies behind one single-sided wall.
func lookAround(t *trace.Tracer, lookouts []trace.Lookout) {
	t.LookAround(lookouts)
	var buried []*trace.Lookout
	for i := range lookouts {
		if lookouts[i].Burial == trace.Buried {
			buried = append(buried, &lookouts[i])
		}
	}
	for i, v := range viewsFrom(t, buried) {
		if !v.isShut() {
			buried[i].Burial = trace.Open
		}
	}
}

// gatherLight returns a rough irradiance for each request.
func gatherLight(ctx context.Context, t *trace.Tracer, requests []trace.Request) ([]kernel.Vec3, error) {
	return t.RoughLight(ctx, requests, [kernel.Sources]uint32{kernel.FromBounce: 16, kernel.FromSuns: 2, kernel.FromSky: 8, kernel.FromLamps: 8})
}
