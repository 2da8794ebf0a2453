package trace

// What becomes of the samples.

import "github.com/kiln-bake/kiln/internal/kernel"

// Listener takes in the samples of a gather, in runs. A sample's Site is its request's index.
type Listener struct {
	// Hear is shown the samples themselves, of which it may read only what Reads names.
	Hear  func(samples []kernel.Sample)
	Reads kernel.Fields
	// Fold, in place of Hear, sums them on the device that traced them, and adds that to Rows. Those are Width for
	// each request, and then RowSums more, so that any site's can be viewed as a Row.
	Fold *kernel.Fold
	Rows []kernel.Sums
}

// Hearing returns a listener that is shown the samples.
func Hearing(reads kernel.Fields, hear func(samples []kernel.Sample)) Listener {
	return Listener{Hear: hear, Reads: reads}
}

// Folding returns a listener that adds the samples to rows.
func Folding(fold *kernel.Fold, rows []kernel.Sums) Listener {
	return Listener{Reads: fold.Reads(), Fold: fold, Rows: rows}
}

func (t *Tracer) tell(listeners []Listener, samples []kernel.Sample) {
	for i := range listeners {
		switch l := &listeners[i]; {
		case l.Fold == nil:
			l.Hear(samples)
		case l.Fold.Part == kernel.None:
			t.foldWhole(l.Fold, l.Rows, samples)
		default:
			t.foldPart(l.Fold, l.Rows, samples)
		}
	}
}

func rowOf(f *kernel.Fold, rows []kernel.Sums, site uint32) *kernel.Row {
	return (*kernel.Row)(rows[site*f.Width:])
}

// foldWhole has a loop for each kind that costs little more than choosing it would.
func (t *Tracer) foldWhole(f *kernel.Fold, rows []kernel.Sums, samples []kernel.Sample) {
	switch f.Kind {
	case kernel.FoldLight:
		for i := range samples {
			rows[samples[i].Site].AddLight(samples[i].Light)
		}
	case kernel.FoldVisibility:
		for i := range samples {
			rows[samples[i].Site].AddVisibility(samples[i].Light)
		}
	case kernel.FoldThickness:
		for i := range samples {
			f.AddThickness(&samples[i], &rows[samples[i].Site])
		}
	case kernel.FoldOcclusion:
		t.foldOcclusion(f, rows, samples)
	default:
		for i := range samples {
			s := &samples[i]
			f.Add(t.Scene, s.Site, s, s.Light, rowOf(f, rows, s.Site))
		}
	}
}

func (t *Tracer) foldOcclusion(f *kernel.Fold, rows []kernel.Sums, samples []kernel.Sample) {
	if f.Width == 1 && f.Falloff == 0 {
		for i := range samples {
			s := &samples[i]
			rows[s.Site].AddShare(s.Began, s.Sight.Beyond(f.Reach))
		}
		return
	}
	for i := range samples {
		f.AddOcclusion(t.Scene, &samples[i], rowOf(f, rows, samples[i].Site))
	}
}

func (t *Tracer) foldPart(f *kernel.Fold, rows []kernel.Sums, samples []kernel.Sample) {
	parts, stride := t.ledger.parts[f.Part:], t.ledger.Expressions
	if f.Kind != kernel.FoldLight {
		for i := range samples {
			s := &samples[i]
			f.Add(t.Scene, s.Site, s, parts[s.Tally*stride], rowOf(f, rows, s.Site))
		}
		return
	}
	for i := range samples {
		if light := parts[samples[i].Tally*stride]; light.Sum() != 0 {
			rows[samples[i].Site].AddLight(light)
		}
	}
}
