package seam

// Sewing other maps with the very steps that sewed their lead. The change is then linear, so maps that decode to the
// lead still do afterwards.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

// Followers are the maps to sew along with a lead.
type Followers struct {
	Maps []Follower
	// Turns, unless nil, reports whether the tangent frame jumps at a stitch.
	Turns   func(Stitch) bool
	Threads int
}

// Follower is the pages of one map.
type Follower struct {
	Pages []*pixels.Image
	// Tangent is not sewn where the frame turns, and Signed may go below zero. Bounded stays within the values around it.
	Tangent, Signed, Bounded bool
}

// hold is the share of its change so far that a knot was left with.
type hold struct {
	knot uint32
	kept kernel.Vec3
}

// strand is up to three channels of a map.
type strand struct {
	Follower
	first int
}

func (s strand) set(place site.Place, value kernel.Vec3) {
	copy(s.Pages[place.Page].At(int(place.X), int(place.Y))[s.first:], []float32{value.X, value.Y, value.Z})
}

func (s strand) at(place site.Place) kernel.Vec3 {
	var three [3]float32
	copy(three[:], s.Pages[place.Page].At(int(place.X), int(place.Y))[s.first:])
	return kernel.Vec3{X: three[0], Y: three[1], Z: three[2]}
}

// read returns a strand's value at each knot.
func (c *cloth) read(s strand) []kernel.Vec3 {
	values := make([]kernel.Vec3, len(c.places))
	for i, place := range c.places {
		values[i] = s.at(place)
	}
	return values
}

// shareOf divides channel by channel, and gives 1 unless the part is less than the whole.
func shareOf(part, whole kernel.Vec3) kernel.Vec3 {
	share := func(part, whole float32) float32 {
		if kernel.Abs(part) >= kernel.Abs(whole) {
			return 1
		}
		return max(part/whole, 0)
	}
	return kernel.Vec3{X: share(part.X, whole.X), Y: share(part.Y, whole.Y), Z: share(part.Z, whole.Z)}
}

func (c *cloth) follow(ctx context.Context, followers Followers) error {
	var strands []strand
	for _, f := range followers.Maps {
		for first := 0; first < f.Pages[0].Channels; first += 3 {
			strands = append(strands, strand{f, first})
		}
	}
	return parallel.For(ctx, followers.Threads, len(strands), func(_, i int) error {
		c.replay(strands[i])
		return nil
	})
}

func (c *cloth) replay(s strand) {
	before, knots := c.read(s), make([]knot, len(c.knots))
	for i := range knots {
		knots[i] = knot{before[i], c.knots[i].give, before[i], before[i]}
	}
	for i := 0; i < len(c.threads) && s.Bounded; i++ {
		c.threads[i].widenBounds(knots)
	}
	stretches := make([]kernel.Vec3, len(c.threads))
	for sweep := range sweeps {
		for i := range c.threads {
			if t := &c.threads[i]; !s.Tangent || !t.turned {
				t.tighten(knots, &stretches[i])
			}
		}
		for _, h := range c.holds[sweep] {
			knots[h.knot].light = before[h.knot].Add(knots[h.knot].light.Sub(before[h.knot]).Mul(h.kept))
		}
	}
	for i, place := range c.places {
		switch k := &knots[i]; {
		case s.Bounded:
			s.set(place, k.light.Max(k.least).Min(k.most))
		case s.Signed:
			s.set(place, k.light)
		default:
			s.set(place, greater(k.light, kernel.Vec3{}))
		}
	}
}
