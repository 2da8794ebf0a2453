// Contacts: the lines along which one triangle passes through another, stands on it or hovers just over it.

package walls

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// contact lies in the planes of both its triangles.
type contact struct {
	floor, wall uint32
	ends        [2]scene.Vec
	// up is the floor's normal, and across points along the floor to the wall's front.
	up, across kernel.Vec3
	texel      float32
	// gap is the wall's height over the middle, if it hovers.
	gap float32
}

func (c *contact) length() float64 { return c.ends[1].Sub(c.ends[0]).Length() }

func (c *contact) texels() float64 { return c.length() / float64(c.texel) }

func (n *Inspector) findContacts(ctx context.Context, t *tree) ([]contact, error) {
	jobs := t.jobs()
	found, finished := make([][]contact, len(jobs)), make([]bool, len(jobs))
	err := parallel.For(ctx, n.Threads, len(jobs), func(thread, i int) error {
		// In a heap of triangles that all cross, the work would grow with the square of their number.
		count, span := t.count(jobs[i]), t.span(jobs[i])
		leaves, mostContacts := 50_000+64*count+span, 1000+4*count+span
		finished[i] = t.walk(jobs[i],
			func(a, b *item) { found[i] = n.touch(found[i], a, b) },
			func() bool { leaves--; return leaves > 0 && len(found[i]) < mostContacts })
		if !finished[i] {
			found[i] = nil
		}
		found[i] = n.dropFalseHovers(thread, found[i])
		return nil
	})
	if i := slices.Index(finished, false); err == nil && i >= 0 {
		n.giveUp(n.Flat.RunOf(t.items[t.nodes[jobs[i][0]].start].triangle).Instance)
	}
	return slices.Concat(found...), err
}

// touch adds the contacts that each of two triangles makes on the other.
func (n *Inspector) touch(contacts []contact, a, b *item) []contact {
	var corners [2][3]kernel.Vec3
	corners[0][0], corners[0][1], corners[0][2] = n.Flat.Corners(a.triangle)
	corners[1][0], corners[1][1], corners[1][2] = n.Flat.Corners(b.triangle)
	// Neighbours on one surface pass along their edge in opposite directions.
	for i, p := range corners[0] {
		if j := slices.Index(corners[1][:], p); j >= 0 && corners[0][(i+1)%3] == corners[1][(j+2)%3] {
			return contacts
		}
	}
	rounding := 8 * kernel.Epsilon * max(a.Low.Abs().Largest(), a.High.Abs().Largest(), b.Low.Abs().Largest(), b.High.Abs().Largest())
	overA, overB := heightsOver(a, corners[0][0], &corners[1]), heightsOver(b, corners[1][0], &corners[0])
	if overA.reachDown(a.hover, rounding) && overB.straddle(a.Size().Largest(), rounding) {
		contacts = n.stand(contacts, a.triangle, b.triangle, float64(rounding))
	}
	if overB.reachDown(b.hover, rounding) && overA.straddle(b.Size().Largest(), rounding) {
		contacts = n.stand(contacts, b.triangle, a.triangle, float64(rounding))
	}
	return contacts
}

// roughHeights are those of one triangle's corners over another's plane. They rule out most pairs quickly.
type roughHeights struct{ low, middle, high float32 }

func heightsOver(plane *item, on kernel.Vec3, corners *[3]kernel.Vec3) roughHeights {
	a, b, c := corners[0].Sub(on).Dot(plane.normal), corners[1].Sub(on).Dot(plane.normal), corners[2].Sub(on).Dot(plane.normal)
	return roughHeights{min(a, b, c), max(min(a, b), min(max(a, b), c)), max(a, b, c)}
}

// reachDown reports whether a wall rises from a floor with more than a corner.
func (h roughHeights) reachDown(hover, rounding float32) bool {
	return hover >= 0 && h.high > rounding && (h.low < -rounding/2 || h.middle <= 2*rounding || h.middle <= hover && h.high > hover)
}

// straddle reports whether a floor lies on both sides of a wall's plane, or has an edge about in it.
func (h roughHeights) straddle(size, rounding float32) bool {
	return h.low <= 2*rounding && h.high >= -2*rounding && (h.low < -rounding && h.high > rounding || kernel.Abs(h.middle) <= 2*rounding+size/1024)
}

func fromLowest(heights [3]float64) [3]int {
	low, middle, high := 0, 1, 2
	if heights[middle] < heights[low] {
		low, middle = middle, low
	}
	if heights[high] < heights[middle] {
		middle, high = high, middle
	}
	if heights[middle] < heights[low] {
		low, middle = middle, low
	}
	return [3]int{low, middle, high}
}

// stand adds the contacts of a wall on a floor.
func (n *Inspector) stand(contacts []contact, triangle, wall uint32, rounding float64) []contact {
	f := n.floorOf(triangle)
	a, b, c := n.Flat.Corners(wall)
	corners := [3]scene.Vec{scene.Widen(a), scene.Widen(b), scene.Widen(c)}
	var heights [3]float64
	for k, p := range corners {
		if heights[k] = f.height(p); math.Abs(heights[k]) <= rounding {
			heights[k] = 0
		}
	}
	front := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Unit()
	rise := f.up.AddScaled(front, -front.Dot(f.up))
	add := func(from, to scene.Vec, gap float64) {
		// Sliding down the wall, rather than straight down, keeps the line in both planes.
		ends := [2]scene.Vec{from.AddScaled(rise, -f.height(from)/rise.Dot(f.up)), to.AddScaled(rise, -f.height(to)/rise.Dot(f.up))}
		if f.clip(&ends, rounding) && n.isOpaque(wall) {
			across := front.AddScaled(f.up, -front.Dot(f.up)).Unit()
			contacts = append(contacts, contact{triangle, wall, ends, f.up.Narrow(), across.Narrow(), float32(f.texel), float32(gap)})
		}
	}
	level := func(below, above int) scene.Vec {
		return corners[below].Toward(corners[above], heights[below]/(heights[below]-heights[above]))
	}
	order := fromLowest(heights)
	low, middle, high := order[0], order[1], order[2]
	switch {
	case heights[high] <= 0:
	case heights[middle] <= 0:
		add(level(low, high), level(middle, high), 0)
	case heights[low] < 0:
		add(level(low, high), level(low, middle), 0)
	}
	if limit := hover * f.texel; heights[middle] > 0 && heights[middle] <= limit && heights[high] > limit && heights[low] >= -limit {
		from := corners[low]
		if heights[low] < 0 {
			from = level(low, middle)
		}
		add(from, corners[middle], (max(heights[low], 0)+heights[middle])/2)
	}
	return contacts
}

// clip cuts a line down to the triangle, and reports whether anything is left. One that runs along an edge is kept,
// on whichever side rounding has put it.
func (f *floor) clip(ends *[2]scene.Vec, rounding float64) bool {
	start, end := 0.0, 1.0
	sideways := f.up.Cross(ends[1].Sub(ends[0])).Unit()
	for k, corner := range f.corners {
		next := f.corners[(k+1)%3]
		inward := f.up.Cross(next.Sub(corner)).Unit()
		from, to := ends[0].Sub(corner).Dot(inward), ends[1].Sub(corner).Dot(inward)
		switch {
		case min(from, to) >= -rounding, max(math.Abs(corner.Sub(ends[0]).Dot(sideways)), math.Abs(next.Sub(ends[0]).Dot(sideways))) <= rounding:
		case from < 0 && to < 0:
			return false
		case from < 0:
			start = max(start, from/(from-to))
		default:
			end = min(end, from/(from-to))
		}
	}
	ends[0], ends[1] = ends[0].Toward(ends[1], start), ends[0].Toward(ends[1], end)
	return end > start && ends[1].Sub(ends[0]).Length() > rounding/8
}

// isOpaque reports whether a triangle stops most of the light that falls on it. Leaves on a card do not.
func (n *Inspector) isOpaque(triangle uint32) bool {
	if n.Scene.Instances[n.Flat.RunOf(triangle).Instance].Role&scene.CastsNothing != 0 {
		return false
	}
	if n.Flat.MaterialOf(triangle).Flags&kernel.Sheer == 0 {
		return true
	}
	const count, mostPassed = 12, 0.4
	points, passed := kernel.NewLattice(0, count), float32(0)
	for i := range uint32(count) {
		p := points.Point(i)
		passed += n.Flat.Transmittance(kernel.Hit{Face: 2 * triangle, At: kernel.InTriangle(p.X, p.Y)}).Sum() / 3
	}
	return passed <= mostPassed*count
}

// dropFalseHovers drops the edges under which the wall goes on. Its lower triangles have contacts of their own.
func (n *Inspector) dropFalseHovers(thread int, contacts []contact) []contact {
	var rays []kernel.Ray
	var owners []int
	for i := range contacts {
		if c := &contacts[i]; c.gap > 0 {
			// This allows for a wall that leans out by up to three times the height.
			origin := c.ends[0].Toward(c.ends[1], 0.5).Narrow().AddScaled(c.up, c.gap/2).AddScaled(c.across, 1.5*c.gap)
			rays, owners = append(rays, kernel.Ray{Origin: origin, Direction: c.across.Scale(-1), Far: 3 * c.gap, From: c.wall}), append(owners, i)
		}
	}
	n.Tracer(thread).Blocked(rays, func(ray int) { contacts[owners[ray]].gap = -1 })
	return slices.DeleteFunc(contacts, func(c contact) bool { return c.gap < 0 })
}
