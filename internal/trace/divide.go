package trace

// Sharing out each sample's light among light path expressions.

import (
	"errors"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
)

// ledger holds a tally for each sample under way: a state of the automaton, and a part for each expression.
// A tally stays where it is while its path moves about the batch.
type ledger struct {
	*kernel.Split
	needsPaths bool
	parts      []kernel.Vec3
	states     [bvh.BatchSize]uint32
	// The tallies from the number of live paths on are free.
	free [bvh.BatchSize]uint32
	// picks goes by shadow ray.
	picks [bvh.BatchSize]kernel.Pick
}

// Divide makes Gather share out the light of its samples, until it is called with nil.
func (t *Tracer) Divide(split *lpe.Split) {
	if t.ledger = nil; split == nil {
		return
	}
	if t.lastLedger == nil || t.lastLedger.Split != &split.Split {
		t.lastLedger = &ledger{Split: &split.Split, needsPaths: split.NeedsPaths(), parts: make([]kernel.Vec3, bvh.BatchSize*split.Expressions)}
	}
	t.ledger = t.lastLedger
}

// Parts returns what each expression takes of a sample's light. It holds until Gather's collect returns.
func (t *Tracer) Parts(sample int) []kernel.Vec3 { return t.ledger.of(t.finished[sample].Tally) }

func (l *ledger) of(tally uint32) []kernel.Vec3 {
	return l.parts[tally*l.Expressions:][:l.Expressions]
}

func (l *ledger) open(tally uint32) []kernel.Vec3 {
	parts := l.of(tally)
	for i := len(parts) - 1; i >= 0; i-- { // a few stores, where clear would be a call
		parts[i] = kernel.Vec3{}
	}
	l.states[tally] = 0
	return parts
}

// begin frees all the tallies.
func (l *ledger) begin(cache *kernel.Cache) error {
	if cache.InUse() && (l.needsPaths || l.Channels != 0 && l.Channels != cache.Channels) {
		return errors.New("the cache was not built for these light path expressions")
	}
	for i := range l.free {
		l.free[i] = uint32(i)
	}
	return nil
}

// admit gives tallies to the paths from first on.
func (l *ledger) admit(paths []kernel.Path, first int) {
	for i := first; i < len(paths); i++ {
		paths[i].Tally = l.free[i]
		l.open(l.free[i])
	}
}

func (l *ledger) release(finished []kernel.Sample, live int) {
	for i := range finished {
		l.free[live+i] = finished[i].Tally
	}
}

// shareFound follows a step that found light along a path's ray.
func (t *Tracer) shareFound(p *kernel.Path, face uint32, found kernel.Vec3) {
	l := t.ledger
	t.ShareFound(l.Split, l.of(p.Tally), l.states[p.Tally], p, face, found)
}

// warmShares brings the rows of some cells, which may be None, into the processor's cache.
func (t *Tracer) warmShares(cells []uint32) {
	const sharesALine = 5
	width := t.ledger.Lights
	for _, cell := range cells {
		row := t.Cache.Shares[min(cell, uint32(len(t.Cache.Cells)-1))*width:][:width]
		for i := len(row) - 1; i >= 0; i -= sharesALine {
			t.warmed = row[i].X
		}
	}
}

// noteScatter moves on the state of a path that goes on from a hit.
func (l *ledger) noteScatter(p *kernel.Path, triangle uint32, scatter kernel.Scatter) {
	l.states[p.Tally] = l.After(l.states[p.Tally], triangle, scatter)
}

func (t *Tracer) notePick(source kernel.Source, r *receiver, picked uint32, shadow int) {
	pick := &t.ledger.picks[shadow]
	if pick.Number = picked; source == kernel.FromBrightCells && t.ledger.Objects > 1 {
		pick.Triangle = t.BrightTriangle(r.surface, &r.descent)
	}
}

// shareDirect shares out the samples at sites that the first shadow rays have made.
func (t *Tracer) shareDirect(source kernel.Source, count int) {
	l := t.ledger
	for i := range uint32(count) {
		t.finished[i].Tally = i
		t.ShareAimed(l.Split, l.open(i), 0, source, l.picks[i], t.carried[i])
	}
}

// shareIllumination shares out the light that the first shadow rays have brought to paths.
func (t *Tracer) shareIllumination(source kernel.Source, count int) {
	l := t.ledger
	for i, path := range t.waiting[:count] {
		if p := &t.paths[path]; t.carried[i].Sum() > 0 {
			t.ShareAimed(l.Split, l.of(p.Tally), l.states[p.Tally], source, l.picks[i], p.Reflected(t.carried[i]))
		}
	}
}
