package seam

// Sewing other maps with the very steps that sewed their lead. The change is then linear, so maps that add up to the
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
	// Tangent is not sewn where the frame turns, and Signed may go below zero.
	Tangent, Signed bool
}

// hold is the share of its change so far that a knot was left with.
type hold struct {
	knot uint32
	kept kernel.Vec3
}

// strand is up to three channels of a map.
type strand struct {
	pages           []*pixels.Image
	first           int
	tangent, signed bool
}

func (s strand) set(place site.Place, value kernel.Vec3) {
	copy(s.pages[place.Page].At(int(place.X), int(place.Y))[s.first:], []float32{value.X, value.Y, value.Z})
}

func (s strand) at(place site.Place) kernel.Vec3 {
	var three [3]float32
	copy(three[:], s.pages[place.Page].At(int(place.X), int(place.Y))[s.first:])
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

func (c *cloth) follow(ctx context.Context, lead strand, leadBefore []kernel.Vec3, followers Followers) error {
	var strands []strand
	for _, f := range followers.Maps {
		for first := 0; first < f.Pages[0].Channels; first += 3 {
			strands = append(strands, strand{f.Pages, first, f.Tangent, f.Signed})
		}
	}
	changes := make([][]kernel.Vec3, len(strands))
	err := parallel.For(ctx, followers.Threads, len(strands), func(_, i int) error {
		changes[i] = c.replay(strands[i])
		return nil
	})
	if err != nil || len(strands) == 0 {
		return err
	}
	return parallel.Spans(ctx, followers.Threads, len(c.places), 1<<12, func(_, start, end int) {
		for knot := start; knot < end; knot++ {
			// Where one would go below zero, all stop short together.
			place, kept := c.places[knot], kernel.Grey(1)
			for i, s := range strands {
				if !s.signed && !s.tangent {
					kept = lesser(kept, shareOf(s.at(place), greater(changes[i][knot].Scale(-1), kernel.Vec3{})))
				}
			}
			for i, s := range strands {
				value := s.at(place).Add(changes[i][knot].Mul(kept))
				if !s.signed {
					value = greater(value, kernel.Vec3{})
				}
				s.set(place, value)
			}
			if kept != kernel.Grey(1) {
				lead.set(place, greater(leadBefore[knot].Add(lead.at(place).Sub(leadBefore[knot]).Mul(kept)), kernel.Vec3{}))
			}
		}
	})
}

// replay returns the change to each knot of a strand.
func (c *cloth) replay(s strand) []kernel.Vec3 {
	before, knots := c.read(s), make([]knot, len(c.knots))
	for i := range knots {
		knots[i].light, knots[i].give = before[i], c.knots[i].give
	}
	stretches := make([]kernel.Vec3, len(c.threads))
	for sweep := range sweeps {
		for i := range c.threads {
			if t := &c.threads[i]; !s.tangent || !t.turned {
				t.tighten(knots, &stretches[i])
			}
		}
		for _, h := range c.holds[sweep] {
			knots[h.knot].light = before[h.knot].Add(knots[h.knot].light.Sub(before[h.knot]).Mul(h.kept))
		}
	}
	for i := range before {
		before[i] = knots[i].light.Sub(before[i])
	}
	return before
}
