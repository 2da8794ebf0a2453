package trace

// Handing samples to a GPU, a stretch at a time. Wherever that fails, the CPU goes on from the next sample.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// offloader is a tracer's memory for that.
type offloader struct {
	gpu.Gather
	guides map[*kernel.Guide]uint32
}

// offload leaves s at the first sample that is still to be traced.
func (t *Tracer) offload(ctx context.Context, errand kernel.Errand, s *starts, listeners []Listener) {
	if !t.Device.Gathers() || ctx.Err() != nil {
		return
	}
	if t.offloader == nil {
		t.offloader = &offloader{guides: map[*kernel.Guide]uint32{}}
		t.offloader.Describe = t.describe
	}
	o, words := t.offloader, 0
	o.Errand, o.World, o.Kept, o.Heard = errand, t.worldKey(), 0, false
	for i := range listeners {
		o.Kept, o.Heard = o.Kept|listeners[i].Reads, o.Heard || listeners[i].Fold == nil
	}
	if t.ledger != nil {
		words = 3 * int(t.ledger.Expressions)
	}
	most := uint32(t.Device.MostSamples(words + int(o.Kept.Words())))
	for s.site+1 < len(s.requests) && t.Device.Gathers() {
		first := s.site + 1
		whole, skipped := o.list(s.requests[first:], s.skipped, most)
		o.Folds = o.Folds[:0]
		for i := range listeners {
			if fold := listeners[i].Fold; fold != nil {
				o.Folds = append(o.Folds, *fold)
				if own := &o.Folds[len(o.Folds)-1]; len(own.Stances) > 0 {
					own.Stances = own.Stances[first:][:len(o.Sites)]
				}
			}
		}
		if o.SampleStarts[len(o.Sites)] > 0 {
			if !t.Device.Gather(ctx, &o.Gather) {
				return
			}
			o.addSums(first, listeners)
			t.replay(first, listeners)
		}
		s.site, s.skipped = s.site+whole, skipped
	}
}

// list orders up to so many samples, after some of the first request's. It returns how many requests that finishes,
// and the samples that the next has then had.
func (o *offloader) list(requests []Request, skipped, most uint32) (whole int, taken uint32) {
	o.Sites, o.Patches, o.Points, o.Guides = o.Sites[:0], o.Patches[:0], o.Points[:0], o.Guides[:0]
	o.SampleStarts, o.RunStarts = append(o.SampleStarts[:0], 0), append(o.RunStarts[:0], 0)
	clear(o.guides)
	var samples, runs uint32
	for ; whole < len(requests) && samples < most; whole, skipped = whole+1, 0 {
		request := &requests[whole]
		count := min(request.Count-skipped, most-samples)
		site := kernel.OrderedSite{Draw: request.draw(), FirstSample: skipped, Guide: kernel.None}
		if count > 0 {
			o.locate(request, &site)
		}
		samples, runs = samples+count, runs+(count+kernel.RunLength-1)/kernel.RunLength
		o.Sites, o.SampleStarts, o.RunStarts = append(o.Sites, site), append(o.SampleStarts, samples), append(o.RunStarts, runs)
		if skipped+count < request.Count {
			return whole, skipped + count
		}
	}
	return whole, 0
}

func (o *offloader) locate(request *Request, site *kernel.OrderedSite) {
	if request.Point != nil {
		site.First, o.Points = uint32(len(o.Points)), append(o.Points, *request.Point)
	} else {
		site.First, site.Patches, o.Patches = uint32(len(o.Patches)), uint32(len(request.Patches)), append(o.Patches, request.Patches...)
	}
	if request.Guide == nil || o.Source != kernel.FromBounce {
		return
	}
	var known bool
	if site.Guide, known = o.guides[request.Guide]; !known {
		site.Guide, o.Guides = uint32(len(o.Guides)), append(o.Guides, *request.Guide)
		o.guides[request.Guide] = site.Guide
	}
}

// addSums takes the number of the order's first site.
func (o *offloader) addSums(first int, listeners []Listener) {
	sums := o.Sums
	for i := range listeners {
		l := &listeners[i]
		for site := 0; l.Fold != nil && site < len(o.Sites); site++ {
			row := rowOf(l.Fold, l.Rows, uint32(first+site))[:l.Fold.Width]
			for range o.RunStarts[site+1] - o.RunStarts[site] {
				for k, more := range sums[:len(row)] {
					s := &row[k]
					s.X, s.Y, s.Z, s.W = s.X+kernel.Total(more[0]), s.Y+kernel.Total(more[1]), s.Z+kernel.Total(more[2]), s.W+kernel.Total(more[3])
				}
				sums = sums[len(row):]
			}
		}
	}
}

// replay shows the records to the listeners that hear samples.
func (t *Tracer) replay(first int, listeners []Listener) {
	o := t.offloader
	site, words, samples := 0, o.Kept.Words(), o.SampleStarts[len(o.Sites)]
	for start := uint32(0); o.Heard && start < samples; start += uint32(len(t.finished)) {
		run := t.finished[:min(samples-start, uint32(len(t.finished)))]
		for i := range uint32(len(run)) {
			for start+i >= o.SampleStarts[site+1] {
				site++
			}
			run[i].Site, run[i].Tally = uint32(first+site), i
			run[i].Restore(o.Records[(start+i)*words:], o.Kept, o.Kept)
		}
		if len(o.Parts) > 0 {
			copy(t.ledger.parts, o.Parts[start*t.ledger.Expressions:])
		}
		for i := range listeners {
			if listeners[i].Fold == nil {
				listeners[i].Hear(run)
			}
		}
	}
}
