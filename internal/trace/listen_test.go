package trace_test

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

func TestAFoldingListenerGetsWhatAddMakesOfEachSample(t *testing.T) {
	s := &studio{sky: 1}
	s.add("roof", 0, matte(0.5, 2), roof(1, 1))
	s.build(t).tracer.Divide(s.compile(t, "L.+I", "LeI"))
	site := s.site()
	requests := []trace.Request{{Point: &site, Key: 1, Count: 700}, {Point: &site}, {Point: &site, Key: 2, Count: 90}}
	stances := slices.Repeat([]kernel.Stance{{Steepest: 8}}, len(requests))
	for _, fold := range []kernel.Fold{
		{Kind: kernel.FoldLight, Width: 1, Part: kernel.None},
		{Kind: kernel.FoldLight, Width: 1, Part: 1},
		{Kind: kernel.FoldVisibility, Width: 1, Part: kernel.None},
		{Kind: kernel.FoldThickness, Width: 1, Part: kernel.None, Reach: 2},
		{Kind: kernel.FoldOcclusion, Width: 1, Part: kernel.None, Reach: 1.2},
		{Kind: kernel.FoldOcclusion, Width: 1, Part: kernel.None, Reach: 1.2, Falloff: 2},
		{Kind: kernel.FoldOcclusion, Width: kernel.ColoursSeen + 1, Part: kernel.None, Reach: 1.2},
		{Kind: kernel.FoldHarmonics, Width: kernel.RowSums, Part: kernel.None, OfPaths: 1, Stances: stances},
		{Kind: kernel.FoldHarmonics, Width: kernel.RowSums, Part: 1, OfPaths: 1, Stances: stances},
	} {
		got := make([]kernel.Sums, len(requests)*int(fold.Width)+kernel.RowSums)
		want := slices.Clone(got)
		must(t, s.tracer.Gather(t.Context(), kernel.FromBounce, requests, trace.Folding(&fold, got), trace.Hearing(kernel.AllFields, func(samples []kernel.Sample) {
			for i, sample := range samples {
				if fold.Part != kernel.None {
					sample.Light = s.tracer.Parts(i)[fold.Part]
				}
				fold.Add(s.tracer.Scene, sample.Site, &sample, sample.Light, (*kernel.Row)(want[sample.Site*fold.Width:]))
			}
		})))
		if !slices.Equal(got, want) || got[0].X == 0 {
			t.Errorf("kind %d, width %d, part %d: got %v, want %v", fold.Kind, fold.Width, fold.Part, got, want)
		}
	}
}
