// Package bury keeps the dark under and inside other geometry off the surface that shows. A texel that is partly
// buried is measured only where it is open, and one that is wholly buried takes the light of its neighbours.
//
// Seeing the backs of faces proves little, since a room may be modelled that way. So only the texels that some
// geometry really crosses are asked about, and those that it cuts off from them.
package bury

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Heights above a site, as shares of its size.
const (
	// Headroom is clear above the middle of any site whose sight is clear.
	Headroom = 0.25
	// Gap is clear above the position of any site that is not hidden. A lower cover hides what is under it.
	Gap = 0.12
)

// Burials is which parts of the sites are open.
type Burials struct {
	roll *site.Roll
	// points is how many of a crossed site's are looked at.
	points uint32
	tiles  [][]partlyOpen
}

type partlyOpen struct {
	site uint16
	// reach is the site's, counting only the open part.
	reach uint8
	open  uint32 // a bit for each point
}

// New takes about how many samples a site will get, which says how finely it is worth dividing. Unless they
// are to be filled, it finds crossed sites but no buried ones.
func New(roll *site.Roll, samples int, fill bool) *Burials {
	b := &Burials{roll: roll, tiles: make([][]partlyOpen, roll.Tiles())}
	if fill {
		b.points = uint32(min(max(samples/4, 6), 32))
	}
	return b
}

// Digger is one thread's memory.
type Digger struct {
	*trace.Tracer
	face  uint32
	plane kernel.Plane

	rays            []kernel.Ray
	points          []site.Point
	lookouts        []trace.Lookout
	crossed, owners []int
}

// NewDigger returns one for the tracer's thread.
func NewDigger(tracer *trace.Tracer) *Digger { return &Digger{Tracer: tracer, face: kernel.None} }

func (d *Digger) planeOf(face uint32) *kernel.Plane {
	if face != d.face {
		d.face = face
		d.PlaneOf(face, &d.plane)
	}
	return &d.plane
}

// Examine finds out which of a tile's sites are crossed and hidden, and adds them to the roll. It needs their outlines.
func (b *Burials) Examine(d *Digger, index int, tile *site.Tile) {
	spots := make([]site.Spot, len(tile.Sites))
	d.rays = append(d.rays[:0], make([]kernel.Ray, 4*len(spots))...)
	for i := range spots {
		d.pitchTent(tile, i, &spots[i], (*[4]kernel.Ray)(d.rays[4*i:]))
	}
	d.crossed = d.crossed[:0]
	d.Blocked(d.rays, func(ray int) {
		if texel := &tile.Sites[ray/4]; texel.Sight == site.Clear {
			texel.Sight, d.crossed = site.Cramped, append(d.crossed, ray/4)
		}
	})
	// The same tents again, but lower than any gap that shows.
	for nth, i := range d.crossed {
		copy(d.rays[4*nth:], d.rays[4*i:][:4])
		for k := range 4 {
			ray := &d.rays[4*nth+k]
			ray.Direction = ray.Direction.AddScaled(d.planeOf(spots[i].Face).Facing, (Gap-Headroom)*spots[i].Size)
		}
	}
	d.Blocked(d.rays[:4*len(d.crossed)], func(ray int) { tile.Sites[d.crossed[ray/4]].Sight = site.Divided })
	d.crossed = slices.DeleteFunc(d.crossed, func(i int) bool { return tile.Sites[i].Sight != site.Divided })
	if b.points > 0 {
		b.lookAtCrossed(d, index, tile, spots)
	}
	b.roll.Add(index, tile.Sites, spots)
}

// pitchTent sets a site's spot, and rays from its corners to a point above its middle. They meet a wall that crosses
// the site, and also a rug that lies over any corner.
func (d *Digger) pitchTent(tile *site.Tile, i int, spot *site.Spot, rays *[4]kernel.Ray) {
	var middle kernel.Vec3
	for k, corner := range tile.Corners(i) {
		rays[k].Origin, rays[k].From = d.planeOf(corner.Face).Above(corner.At), corner.Face/2
		middle = middle.AddScaled(rays[k].Origin, 0.25)
	}
	falling, rising := rays[3].Origin.Sub(rays[0].Origin), rays[2].Origin.Sub(rays[1].Origin)
	spot.Size = kernel.Sqrt(max(falling.Dot(falling), rising.Dot(rising)) / 2)

	patches := tile.Patches(i)
	patch := &patches[kernel.PatchAt(patches, 0, 0.5)]
	var surface kernel.Surface
	d.SurfaceOn(d.planeOf(patch.Face), patch.Face, patch.Middle(), &surface)
	spot.Position, spot.Normal, spot.Face = surface.Origin, surface.Normal, patch.Face

	apex := middle.AddScaled(surface.Plane, Headroom*spot.Size+max(surface.Origin.Sub(middle).Dot(surface.Plane), 0))
	for k := range rays {
		ray := &rays[k]
		if tile.Sites[i].Cover > 0.999 {
			// A wall may stand exactly between two texels.
			const overshoot = 0.002
			ray.Origin = ray.Origin.AddScaled(ray.Origin.Sub(middle), overshoot)
		}
		if ray.Direction = apex.Sub(ray.Origin); spot.Size > 0 {
			ray.Far = 1.02 // or a wall through the very middle would stop none
		}
	}
}
