// Measures of an audited layout.

package atlas

import (
	"cmp"
	"math"
	"slices"
)

func (a *audit) charts() int { return len(a.bounds) }

// medianDensity returns the texels a metre that half the area has at least.
func (a *audit) medianDensity() float64 { return a.medianDensityOf(func(int) bool { return true }) }

func (a *audit) medianDensityOf(counts func(triangle int) bool) float64 {
	type sample struct{ density, area float64 }
	var samples []sample
	rest := 0.0
	for i := range a.triangles {
		if area := a.triangles[i].worldArea(); area > 0 && counts(i) {
			samples = append(samples, sample{math.Sqrt(math.Abs(a.triangles[i].texelArea()) / area), area})
			rest += area / 2
		}
	}
	slices.SortFunc(samples, func(p, q sample) int { return cmp.Compare(p.density, q.density) })
	for _, s := range samples {
		if rest -= s.area; rest <= 0 {
			return s.density
		}
	}
	return 0
}

// checkStretch fails unless one density is within a factor of every triangle's, in every direction.
// It leaves out what snapping and rounding dominate: narrow charts and thin triangles.
func (a *audit) checkStretch(t failer, factor float64) {
	t.Helper()
	lowest, highest := math.Inf(1), 0.0
	for i := range a.triangles {
		laid := &a.triangles[i]
		bounds := a.bounds[laid.chart]
		if min(bounds.width(), bounds.height()) < 8 || math.Abs(laid.texelArea()) < 0.02*(bounds.width()+bounds.height()) {
			continue
		}
		least, most := laid.densities()
		lowest, highest = min(lowest, least), max(highest, most)
	}
	if highest > lowest*factor*factor {
		t.Fatalf("densities run from %g to %g texels a metre", lowest, highest)
	}
}

// fill returns the share of all pages that triangles cover.
func (a *audit) fill() float64 {
	covered := 0.0
	for i := range a.triangles {
		covered += math.Abs(a.triangles[i].texelArea())
	}
	return covered / float64(a.Pages*a.Size*a.Size)
}
