package seam

// Sewing: the least change to the texels that makes the two bilinear reads of each stitch agree. This is damped
// least squares, solved a stitch at a time (Herman, Lent and Hurwitz, "A Storage-Efficient Algorithm for Finding the
// Regularized Solution of a Large, Inconsistent System of Equations", 1980).

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

const (
	sweeps = 8
	// slack is how much a stitch gives, against the loosest texel that it pulls on. One that it barely reads then stays put.
	slack = 0.01
	// Where all of one side is this much brighter than all of the other, a shadow's edge runs along the seam.
	mostContrast = 3
	// leastCover is what a gutter counts for. It has no light of its own to keep.
	leastCover = 0.2
)

// knot is a texel that some stitch reads.
type knot struct {
	light kernel.Vec3
	// give is how readily it changes. A dark one does less, so that a bright neighbour cannot make it ring.
	give float32
	// It stays within the light that its stitches found, so that a shadow's edge cannot overshoot.
	least, most kernel.Vec3
}

// thread is a stitch as an equation: its knots times their weights should add up to nothing.
type thread struct {
	knots   [8]uint32
	weights [8]float32
	// An error is shared out between the slack and the knots, in proportion to their give.
	slackShare, perGive float32
	turned              bool
}

type cloth struct {
	roll    *site.Roll
	pages   []*pixels.Image
	numbers [][]uint32 // by page and texel: one more than its knot's
	knots   []knot
	places  []site.Place
	threads []thread
	// holds lists, for each sweep, the knots that were held back. It is only kept for followers.
	holds [sweeps][]hold
}

// Sew changes RGB pages whose gutters have been filled, and makes the same change to the followers.
func Sew(ctx context.Context, roll *site.Roll, pages []*pixels.Image, stitches []Stitch, followers Followers) error {
	c := cloth{roll: roll, pages: pages, numbers: make([][]uint32, len(pages))}
	threads := make([]thread, 0, len(stitches))
	for _, stitch := range stitches {
		t := thread{turned: followers.Turns != nil && followers.Turns(stitch)}
		darkest, brightest := c.addRead(&t, 0, stitch[0], 1)
		otherDarkest, otherBrightest := c.addRead(&t, 4, stitch[1], -1)
		if darkest > mostContrast*otherBrightest || otherDarkest > mostContrast*brightest {
			continue
		}
		t.widenBounds(c.knots)
		var firm, loose float32
		for k, weight := range t.weights {
			if give := c.knots[t.knots[k]].give; weight != 0 {
				firm, loose = firm+weight*weight*give, max(loose, slack*give)
			}
		}
		t.perGive = 1 / (firm + loose + 1e-36)
		t.slackShare = loose * t.perGive
		threads = append(threads, t)
	}
	lead, stretches := strand{Follower: Follower{Pages: pages}}, make([]kernel.Vec3, len(threads))
	var before []kernel.Vec3
	if len(followers.Maps) > 0 {
		before = c.read(lead)
	}
	for sweep := range sweeps {
		if err := ctx.Err(); err != nil {
			return err
		}
		for i := range threads {
			threads[i].tighten(c.knots, &stretches[i])
		}
		for i := range c.knots {
			free := c.knots[i].light
			if c.knots[i].hold(); before != nil && c.knots[i].light != free {
				c.holds[sweep] = append(c.holds[sweep], hold{uint32(i), shareOf(c.knots[i].light.Sub(before[i]), free.Sub(before[i]))})
			}
		}
	}
	for i, place := range c.places {
		lead.set(place, c.knots[i].light)
	}
	c.threads = threads
	return c.follow(ctx, followers)
}

// addRead sets four of a thread's terms, and returns the range of their light. It clamps at the edge of the page, as an engine does.
func (c *cloth) addRead(t *thread, first int, read Read, sign float32) (darkest, brightest float32) {
	darkest = kernel.Unbounded
	x, y := float64(read.At.X)-0.5, float64(read.At.Y)-0.5
	left, top, last := math.Floor(x), math.Floor(y), float64(c.roll.Size()-1)
	across, down := [2]float64{1 - (x - left), x - left}, [2]float64{1 - (y - top), y - top}
	for corner := range 4 {
		// A read on a texel's centre must leave the chart beside it alone.
		if weight := across[corner&1] * down[corner>>1]; weight > 1e-3 {
			column, row := min(max(left+float64(corner&1), 0), last), min(max(top+float64(corner>>1), 0), last)
			t.knots[first+corner], t.weights[first+corner] = c.knotAt(site.Place{Page: read.Page, X: int32(column), Y: int32(row)}), sign*float32(weight)
			light := c.knots[t.knots[first+corner]].light.Sum()
			darkest, brightest = min(darkest, light), max(brightest, light)
		}
	}
	return darkest, brightest
}

func (c *cloth) knotAt(place site.Place) uint32 {
	size := c.roll.Size()
	if c.numbers[place.Page] == nil {
		c.numbers[place.Page] = make([]uint32, size*size)
	}
	number := &c.numbers[place.Page][int(place.Y)*size+int(place.X)]
	if *number == 0 {
		cover := float32(leastCover)
		if entry := c.roll.At(place); entry.Texel != nil {
			cover = max(entry.Cover, leastCover)
		}
		texel := c.pages[place.Page].At(int(place.X), int(place.Y))
		light := kernel.Vec3{X: texel[0], Y: texel[1], Z: texel[2]}
		c.knots, c.places = append(c.knots, knot{light, light.Sum() / cover, light, light}), append(c.places, place)
		*number = uint32(len(c.knots))
	}
	return *number - 1
}

func (t *thread) widenBounds(knots []knot) {
	least, most := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
	for k, weight := range t.weights {
		if weight != 0 {
			least, most = least.Min(knots[t.knots[k]].light), most.Max(knots[t.knots[k]].light)
		}
	}
	for k, weight := range t.weights {
		if knot := &knots[t.knots[k]]; weight != 0 {
			knot.least, knot.most = knot.least.Min(least), knot.most.Max(most)
		}
	}
}

func (k *knot) hold() { k.light = lesser(greater(k.light, k.least), k.most) }

func lesser(a, b kernel.Vec3) kernel.Vec3 {
	return kernel.Vec3{X: kernel.Smaller(a.X, b.X), Y: kernel.Smaller(a.Y, b.Y), Z: kernel.Smaller(a.Z, b.Z)}
}

func greater(a, b kernel.Vec3) kernel.Vec3 {
	return kernel.Vec3{X: kernel.Larger(a.X, b.X), Y: kernel.Larger(a.Y, b.Y), Z: kernel.Larger(a.Z, b.Z)}
}

// tighten takes as stretch the error that its slack has taken up so far.
func (t *thread) tighten(knots []knot, stretch *kernel.Vec3) {
	gap := *stretch
	for k, weight := range t.weights {
		gap = gap.AddScaled(knots[t.knots[k]].light, weight)
	}
	*stretch = stretch.AddScaled(gap, -t.slackShare)
	for k, weight := range t.weights {
		knot := &knots[t.knots[k]]
		knot.light = knot.light.AddScaled(gap, -weight*knot.give*t.perGive)
	}
}
