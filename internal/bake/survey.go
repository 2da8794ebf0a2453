package bake

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/site"
)

// survey is what the first samples of a tile showed.
type survey struct {
	sites   []site.Texel
	sources [kernel.Sources]sourceSurvey
	// brightness is the mean light around each site, against which its noise is seen.
	brightness []float32
	total      float64 // of all the sites' light
}

type sourceSurvey struct {
	totals maps.Irradiance
	noise  []noise
	// demand is the sum of the sites' wants, once they are known.
	demand float64
}

// noise is the standard deviation of one sample near a site. It is negative where all is buried in a solid.
type noise struct {
	// around leaves out the site's own samples, so that it can decide their weight without bias.
	around, including float32
}

func (b *Bake) survey(ctx context.Context, w *worker, tile int, sources []kernel.Source, s *survey) error {
	sites := w.tile.Sites
	s.sites, s.brightness = slices.Clone(sites), make([]float32, len(sites))
	own := make([]moments, len(sites))
	buried := make([]bool, len(sites))
	for _, source := range sources {
		count, found := b.Effort.surveyCount(source), &s.sources[source]
		found.totals, found.noise = make(maps.Irradiance, len(sites)), make([]noise, len(sites))
		for i := range own {
			own[i] = moments{count: float64(count)}
		}
		err := b.gather(ctx, w, tile, surveyPass, source, func(int) uint32 { return count }, func(samples []kernel.Sample) {
			found.totals.Add(samples)
			for i := range samples {
				own[samples[i].Site].take(&samples[i])
			}
		})
		if err != nil {
			return err
		}
		radius := 1
		if source == kernel.FromBounce {
			radius = 2
		}
		w.pool.sum(sites, own, radius, func(i int, all moments) {
			others := all.without(own[i])
			if source == kernel.FromBounce {
				buried[i] = others.count > 0 && others.buried == others.count
			}
			found.noise[i] = noise{others.deviation(), all.deviation()}
			if buried[i] && others.light <= 0 {
				found.noise[i].around = -1
			}
			s.brightness[i] += float32(all.light / all.count)
			s.total += own[i].light / own[i].count
		})
	}
	return nil
}
