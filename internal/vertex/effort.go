package vertex

// How many paths each triangle gets.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/site"
)

// A survey finds the noise of each group of consecutive triangles, by measuring some patches twice.
const (
	groupTriangles = 1024
	surveyed       = 48
	surveySamples  = 8
)

func noisy(f *maps.Family) bool { return f.Grain != maps.Exact && !f.Pointwise }

// leastPaths is what a small mesh gets in all, though its noise goal may ask for less.
func (s *surface) leastPaths() float64 {
	if s.Effort.Generous {
		return 1 << 19
	}
	return 0
}

// allot sets the paths of the triangles, and returns their sum.
func (s *surface) allot(ctx context.Context) (total float64, err error) {
	if s.families(noisy) == nil {
		return 0, nil
	}
	groups := slices.Collect(slices.Chunk(s.triangles, groupTriangles))
	variances := make([]float32, len(groups))
	if s.Effort.Samples == 0 {
		if variances, err = s.survey(ctx, groups); err != nil {
			return 0, err
		}
	}
	shares := 0.0
	for i := range s.triangles {
		shares += float64(s.triangles[i].share)
	}
	for g, group := range groups {
		for i := range group {
			t := &group[i]
			if s.openShare(t) == 0 {
				continue
			}
			perVertex := float64(s.Effort.Samples)
			if perVertex == 0 {
				perVertex = max(t.noiseGain()*float64(variances[g])/(s.Effort.Noise*s.Effort.Noise), s.leastPaths()/shares)
			}
			t.paths = t.share * float32(perVertex)
			total += float64(t.paths)
		}
	}
	return total, nil
}

// noiseGain is a vertex's variance over that of the mean of its samples. The sharper a fit, the larger it is.
func (t *triangle) noiseGain() float64 {
	if t.across == 1 {
		return 1.2
	}
	return 2.5
}

// survey returns the relative variance of one path in each group. Its samples are not used again.
func (s *surface) survey(ctx context.Context, groups [][]triangle) (variances []float32, err error) {
	width := s.Maps.RowWidth()
	for some := range slices.Chunk(groups, batchSites/(2*surveyed)) {
		var sites []site.Loose
		ends := make([]int, len(some))
		for g, group := range some {
			sites = s.pickSurveyed(sites, group)
			ends[g] = len(sites)
		}
		rows, err := s.Measure(ctx, sites)
		if err != nil {
			return nil, err
		}
		start := 0
		for _, end := range ends {
			// The limits guard against what a survey misses, and against a goal that is out of reach.
			const least, most = 0.1, 9
			variance := float32(least)
			for _, family := range s.families(noisy) {
				lead, _ := s.Maps.RowOf(family)
				variance = max(variance, relativeVariance(rows[start*width:end*width], width, lead))
			}
			variances, start = append(variances, min(variance, most)), end
		}
	}
	return variances, nil
}

// pickSurveyed appends pairs of sites, spread over a group by the triangles' shares.
func (s *surface) pickSurveyed(sites []site.Loose, group []triangle) []site.Loose {
	var step float32
	for i := range group {
		step += group[i].share * s.openShare(&group[i]) / surveyed
	}
	due := step / 2
	for i := range group {
		for p := range s.spots(&group[i]) {
			if !p.open {
				continue
			}
			for due -= group[i].share * p.weight; due < 0 && step > 0; due += step {
				one := site.Loose{Patch: p.Patch, Samples: surveySamples}
				sites = append(sites, one, one)
			}
		}
	}
	return sites
}

// relativeVariance takes pairs of rows, and where a lead starts in them.
func relativeVariance(rows []float32, width, lead int) float32 {
	light := func(row int) float64 {
		return float64(rows[row*width+lead]) + float64(rows[row*width+lead+1]) + float64(rows[row*width+lead+2])
	}
	count, usual, sum := len(rows)/width, 0.0, 0.0
	for row := range count {
		usual += light(row) / float64(count)
	}
	for row := 0; row < count; row += 2 {
		// Noise in what is far darker than its surroundings does not show.
		const dark = 0.2
		apart, mean := light(row)-light(row+1), (light(row)+light(row+1))/2
		if apart != 0 {
			sum += apart * apart / (mean*mean + dark*dark*usual*usual)
		}
	}
	return float32(surveySamples * sum / float64(max(count, 1)))
}
