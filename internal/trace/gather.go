package trace

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Request asks for samples of one site.
type Request struct {
	// A site is some patches or, if it lies on no triangle, one point.
	Patches []kernel.Patch
	Point   *kernel.Surface
	Key     uint32 // the source of all its random numbers
	Count   uint32
	// Uneven says that the site has many faces, or lies against something.
	Uneven bool
	// Weave may be zero.
	Weave kernel.Weave
	// Guide may be nil.
	Guide *kernel.Guide
}

func (r *Request) draw() kernel.Draw {
	draw := kernel.Draw{Key: r.Key, Count: r.Count, Weave: r.Weave}
	if r.Uneven {
		draw.Uneven = 1
	}
	return draw
}

// Triangle returns one that the site lies on, or kernel.None.
func (r *Request) Triangle() uint32 {
	if r.Point != nil {
		return r.Point.Triangle
	}
	return r.Patches[0].Face / 2
}

// Gather samples one source at each requested site, for some listeners. Black samples may be left out. The
// order depends on nothing but the requests.
func (t *Tracer) Gather(ctx context.Context, source kernel.Source, requests []Request, listeners ...Listener) error {
	return t.run(ctx, kernel.Errand{Source: source}, requests, listeners)
}

func (t *Tracer) run(ctx context.Context, errand kernel.Errand, requests []Request, listeners []Listener) error {
	if t.errand = errand; t.ledger != nil {
		if err := t.ledger.begin(&t.Cache); err != nil {
			return err
		}
	}
	s := startsOf(t.Scene, requests)
	t.offload(ctx, errand, &s, listeners)
	defer t.giveBack(t.borrow())
	switch errand.Source {
	case kernel.FromBounce:
		return t.gatherPaths(ctx, &s, listeners)
	case kernel.FromSweep:
		return t.sweep(ctx, &s, listeners)
	}
	return t.gatherDirect(ctx, errand.Source, &s, listeners)
}

// gatherPaths keeps the batch full, starting new paths as old ones end.
func (t *Tracer) gatherPaths(ctx context.Context, s *starts, listeners []Listener) error {
	for live := 0; ctx.Err() == nil; {
		old := live
		for live < bvh.BatchSize && (s.taken < s.request.Count || t.nextOrigins(s)) {
			live = t.startPaths(s, live)
		}
		if live == 0 {
			break
		}
		if t.ledger != nil {
			t.ledger.admit(t.paths[:live], old)
		}
		var ended int
		if live, ended = t.advance(live); t.ledger != nil {
			t.ledger.release(t.finished[:ended], live)
		}
		t.tell(listeners, t.finished[:ended])
	}
	return ctx.Err()
}

// nextOrigins moves to the next site and sets up the points that its paths leave from.
func (t *Tracer) nextOrigins(s *starts) bool {
	if !s.nextSite() {
		return false
	}
	t.origins = t.origins[:s.draw.Origins()]
	s.spread(uint32(len(t.origins)))
	for i := range t.origins {
		s.point(uint32(i), &t.origins[i].Surface)
	}
	for i := range t.origins {
		t.origins[i].Orient()
	}
	return true
}

// share returns the origin of a site's next ray, and where its rays will end in a batch that holds some already.
func (t *Tracer) share(s *starts, held int) (origin, end int) {
	return int(s.draw.OriginOf(s.taken, uint32(len(t.origins)))), min(held+int(s.request.Count-s.taken), bvh.BatchSize)
}

// startPaths adds as many of a site's paths as fit, and returns how many are then live.
func (t *Tracer) startPaths(s *starts, live int) int {
	request := &s.request
	origin, end := t.share(s, live)
	for ; live < end; live, s.taken = live+1, s.taken+1 {
		random := s.samples.Point(s.taken)
		random.Z = 1
		if request.Guide != nil {
			random = request.Guide.Steer(random)
		}
		from := &t.origins[origin]
		var ray kernel.Ray
		from.Leave(t.paths[live].Start(uint32(s.site), s.draw.KeyOf(s.taken), from, random), kernel.Unbounded, &ray)
		t.rays.Set(live, &ray)
		if origin++; origin == len(t.origins) {
			origin = 0
		}
	}
	return live
}

// advance traces one ray of each path. Those that go on move to the front, and the others to t.finished.
func (t *Tracer) advance(count int) (live, ended int) {
	t.findHits(count)
	if t.veilsReflect {
		t.lookPastVeils(count)
	}
	// Steps that miss the processor's caches get loops of their own, with no branch to stop the misses overlapping.
	if t.Cache.InUse() {
		t.lookUp(count)
	}
	var ending, reflected, passing [bvh.BatchSize]uint16
	var reflections, passes int
	for i := 0; t.gloss != nil && i < count; i++ {
		t.Warm(min(t.rays.Hit(i).Face/2, uint32(len(t.Triangles)-1)))
	}
	for i := range count {
		var event kernel.Event
		var found kernel.Vec3
		if t.gloss != nil {
			event = t.meet(i)
		} else if event, found = t.Arrive(&t.paths[i], t.rays.Direction(i), t.rays.Hit(i)); t.ledger != nil {
			t.shareFound(&t.paths[i], t.rays.Hit(i).Face, found)
		}
		switch event {
		case kernel.Ends:
			ending[ended] = uint16(i)
			ended++
		case kernel.Passes:
			passing[passes] = uint16(i)
			passes++
		case kernel.Reflects:
			reflected[reflections] = uint16(i)
			reflections++
		}
	}
	if t.gloss != nil {
		t.illuminateGlints()
	}
	for place, i := range ending[:ended] {
		t.finished[place] = t.paths[i].Sample
	}
	for place := 0; t.errand.Flags&kernel.Escaping != 0 && place < ended; place++ {
		t.finished[place].Toward = t.rays.Direction(int(ending[place]))
	}
	for _, i := range reflected[:reflections] {
		t.Warm(t.rays.Hit(int(i)).Face / 2)
	}
	for _, i := range reflected[:reflections] {
		hit := t.rays.Hit(int(i))
		if t.SurfaceAt(hit.Face, hit.At, &t.paths[i].From); t.ledger != nil {
			t.ledger.noteScatter(&t.paths[i], hit.Face/2, kernel.DiffuseReflection)
		}
	}
	for source := kernel.FromSuns; source < kernel.Sources; source++ {
		if t.Has(source) {
			t.illuminate(source, reflected[:reflections])
		}
	}

	// Both lists are in order, so merging them never writes over a path that is still to be read.
	for r, p := 0, 0; r < reflections || p < passes; {
		var i int
		var ray kernel.Ray
		if p < passes && (r == reflections || passing[p] < reflected[r]) {
			i, p = int(passing[p]), p+1
			if t.gloss == nil {
				t.pass(i, &ray)
			} else {
				ray = t.rays.Ray(i)
			}
		} else if i, r = int(reflected[r]), r+1; !t.paths[i].Bounce(&ray) {
			t.finished[ended] = t.paths[i].Sample
			ended++
			continue
		}
		t.paths[live] = t.paths[i]
		t.rays.Set(live, &ray)
		live++
	}
	return live, ended
}

// pass sets the ray that goes on beyond a path's hit.
func (t *Tracer) pass(path int, ray *kernel.Ray) {
	*ray = t.rays.Ray(path)
	ray.Far = kernel.Unbounded
	t.Pass(ray, t.rays.Hit(path))
}

func (t *Tracer) lookUp(count int) {
	var cells, plain [bvh.BatchSize]uint32
	for i := range count {
		cells[i], plain[i] = t.Cache.PieceAt(t.rays.Hit(i))
	}
	for i, piece := range cells[:count] {
		cells[i] = t.Cache.CellOfPiece[piece]
	}
	for _, cell := range cells[:count] {
		t.warmed = t.Cache.Cells[min(cell, uint32(len(t.Cache.Cells)-1))].Nearest
	}
	if t.ledger != nil && t.ledger.Channels != 0 {
		t.warmShares(cells[:count])
	}
	for i, cell := range cells[:count] {
		t.Cache.Offer(&t.paths[i], cell, plain[i], t.rays.Hit(i).Distance)
	}
}
