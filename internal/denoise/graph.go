package denoise

// Finding each site's neighbours in the world. Within a chart the page suggests one, which must prove to touch it.
// Where the chart ends a ray steps over the border, onto whatever surface goes on there.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Link is a step to a site. Its ways are the first four of site.Neighbours.
type Link = kernel.Link

// LinkTo returns the step to a site's number.
func LinkTo(site, way int) Link { return Link(site<<2 | way) }

// Graph joins sites that lie next to each other on one smooth surface with nothing between them.
type Graph struct {
	// Links turn back to their own site where the surface ends, as in a mirror.
	Links [][4]Link
	// Areas say how much each site counts.
	Areas []float32

	device *onDevice // nil for the CPU
}

// Cut removes the links between sites that must share nothing.
func (g *Graph) Cut(ctx context.Context, threads int, apart func(a, b int) bool) error {
	if g.device != nil {
		g.device.hasGraph = false
	}
	return parallel.Spans(ctx, threads, len(g.Links), 1<<13, func(_, start, end int) {
		for i := start; i < end; i++ {
			for way, link := range &g.Links[i] {
				if apart(i, int(link.Site())) {
					g.Links[i][way] = LinkTo(i, way^1)
				}
			}
		}
	})
}

// linker is one thread's memory.
type linker struct {
	*Graph
	roll   *site.Roll
	tracer *trace.Tracer
	finder site.Finder
	// A sight line decides which neighbours are on a crossed site's side of the wall, and a step looks for a neighbour.
	sightLines, steps errands
}

type errands struct {
	rays   []kernel.Ray
	owners []errand
}

type errand struct {
	site.Entry
	way     int
	heading kernel.Vec3
}

// Connect needs the roll's spots, and its sites marked as crossed and hidden.
func Connect(ctx context.Context, roll *site.Roll, threads int, tracer func(thread int) *trace.Tracer) (*Graph, error) {
	g := &Graph{Links: make([][4]Link, roll.Sites()), Areas: make([]float32, roll.Sites())}
	linkers := make([]linker, threads)
	return g, parallel.For(ctx, threads, roll.Tiles(), func(thread, tile int) error {
		l := &linkers[thread]
		l.Graph, l.roll, l.tracer, l.finder = g, roll, tracer(thread), roll.Finder()
		l.linkTile(tile)
		return nil
	})
}

func (l *linker) linkTile(tile int) {
	l.sightLines, l.steps = errands{l.sightLines.rays[:0], l.sightLines.owners[:0]}, errands{l.steps.rays[:0], l.steps.owners[:0]}
	for place, entry := range l.roll.In(tile) {
		number, borders := entry.Number(), 0
		l.Areas[number] = entry.Cover
		for way := range 4 {
			l.Links[number][way] = LinkTo(number, way^1)
			switch other := l.roll.At(place.Step(way)); {
			case entry.Sight >= site.Hidden:
			case !entry.Continues(way, other):
				borders |= 1 << way
			case other.Sight >= site.Divided:
				// A divided site holds light from beyond a wall, so it takes from others but gives nothing.
			default:
				l.Links[number][way] = LinkTo(other.Number(), way)
				if max(entry.Sight, other.Sight) >= site.Crossed {
					l.addSightLine(entry, other, way)
				}
			}
		}
		if borders != 0 {
			l.addSteps(entry, borders)
		}
	}
	l.tracer.Blocked(l.sightLines.rays, func(ray int) {
		e := &l.sightLines.owners[ray]
		l.Links[e.Number()][e.way] = LinkTo(e.Number(), e.way^1)
	})
	l.tracer.Hits(l.steps.rays, l.land)
}

func (l *linker) addSightLine(entry, other site.Entry, way int) {
	from, to := entry.Spot().Above(bury.Gap/2), other.Spot().Above(bury.Gap/2)
	l.sightLines.rays = append(l.sightLines.rays, kernel.Ray{Origin: from, Direction: to.Sub(from), Far: 1, From: kernel.None})
	l.sightLines.owners = append(l.sightLines.owners, errand{Entry: entry, way: way})
}

// addSteps aims from above a site to where the next texel would be, in each way that has a bit.
func (l *linker) addSteps(entry site.Entry, ways int) {
	const stride = 0.8
	spot := entry.Spot()
	var footprint site.Footprint
	l.finder.Footprint(spot.Face/2, &footprint)
	x, y, side := l.finder.Axes(spot.Face/2, &footprint)
	from := spot.Above(bury.Headroom)
	if entry.Sight != site.Clear {
		from = spot.Above(bury.Gap / 2)
	}
	for way, heading := range [4]kernel.Vec3{x.Scale(-1), x, y.Scale(-1), y} {
		if ways>>way&1 != 0 && spot.Size > 0 {
			direction := spot.Position.AddScaled(heading, stride*side).Sub(from)
			l.steps.rays = append(l.steps.rays, kernel.Ray{Origin: from, Direction: direction, Far: 2, From: kernel.None})
			l.steps.owners = append(l.steps.owners, errand{entry, way, heading})
		}
	}
}

// land links a site to the one that its step has come down on, if that is more of the same surface.
func (l *linker) land(ray int, hit kernel.Hit) {
	const leastCosine, leastDistance = 0.9, 0.6
	e := &l.steps.owners[ray]
	var footprint site.Footprint
	if hit.Face&1 != 0 || hit.Distance < leastDistance || !l.finder.Footprint(hit.Face/2, &footprint) {
		return
	}
	other := l.roll.At(footprint.Place(hit.At))
	if other.Texel == nil || other.Sight >= site.Crossed || other == e.Entry || other.Spot().Normal.Dot(e.Spot().Normal) < leastCosine {
		return
	}
	x, y, _ := l.finder.Axes(hit.Face/2, &footprint)
	way, along := 0, x.Dot(e.heading)
	if alongY := y.Dot(e.heading); kernel.Abs(alongY) > kernel.Abs(along) {
		way, along = 2, alongY
	}
	if along > 0 {
		way++
	}
	l.Links[e.Number()][e.way] = LinkTo(other.Number(), way)
}
