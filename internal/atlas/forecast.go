// Forecasts: the size of a texel and of a page, from the scene's area alone.

package atlas

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
)

// forecast is what a scene's area says about the pages to come. Its lengths are in metres or in the units of one mesh.
type forecast struct {
	texel, gap, page float64 // gap is the least between two charts
	facet            float64 // the least width of facets that get charts of their own
	longest          float64 // that a chart may be; infinite when the page is fitted to the charts
}

// extent is the size of a scene or an instance, in metres times its share of the density.
type extent struct{ area, border float64 }

// texels estimates what its charts take at a density.
func (e extent) texels(density float64, g grid) float64 {
	// The guess at the border is far too high for a mesh that shares few vertices.
	const mostOverhead = 0.2
	inside := e.area * density * density
	return inside + min(e.border*density*float64(g.step+g.cell)/4, mostOverhead*inside*float64(g.cell))
}

// density estimates the density at which it fills a page.
func (e extent) density(g grid) float64 {
	texels := usualFill * float64(g.side()*g.side())
	density := math.Sqrt(texels * inverse(e.area))
	for range 6 {
		density *= math.Sqrt(texels * inverse(e.texels(density, g)))
	}
	return density
}

// forecast sets what the builder expects, and returns which instances have triangles that are too long for it.
func (b *builder) forecast(ctx context.Context) (tooLong []bool, err error) {
	var total extent
	areas := make([]float64, len(b.scene.Instances))
	for _, m := range b.models {
		for _, instance := range m.instances {
			_, scale := metricOf(b.transformOf(instance))
			areas[instance] = m.area * scale * scale
			total = extent{total.area + areas[instance], total.border + m.border*scale}
		}
	}
	density := b.options.Density
	if density == 0 {
		density = total.density(b.grid)
	}
	widths, err := b.widestTriangles(ctx, float64(b.grid.room())*inverse(density))
	if err != nil {
		return nil, err
	}
	tooLong = make([]bool, len(widths))
	if b.options.Density == 0 {
		b.expect(math.Inf(1), b.heldDensity(density, widths, areas, total.area, tooLong))
		return tooLong, nil
	}
	if b.options.Size == 0 {
		longest := max(slices.Max(widths), math.Sqrt(slices.Max(areas)/usualFill))
		b.grid = b.grid.grownFor(total.texels(density, b.grid), longest*density)
	}
	if texels := max(total.area*density, slices.Max(widths)) * density; texels > float64(b.grid.pageLimit()*b.grid.side()*b.grid.side()) {
		return nil, b.grid.tooManyPages(density)
	}
	for i, width := range widths {
		tooLong[i] = width*density > float64(b.grid.room()+1)
	}
	b.expect(float64(b.grid.room()+1)/density, density)
	return tooLong, nil
}

func (b *builder) expect(longest, density float64) {
	texel := inverse(density)
	b.expected = forecast{texel, texel * float64(b.grid.step), texel * float64(b.grid.side()), texel * b.grid.narrowestFacet(), longest}
}

// heldDensity marks the instances whose triangles would hold down the density of a single page too far,
// and returns the density that the others leave.
func (b *builder) heldDensity(density float64, widths, areas []float64, totalArea float64, tooLong []bool) float64 {
	// An object that is most of the scene, such as its floor, may be this many pages long before it is worth a seam.
	const mainPages, otherPages = 2, 1.25
	room, held := float64(b.grid.room()), density
	for i, width := range widths {
		pages := width * density / room
		if tooLong[i] = pages > mainPages || (pages > otherPages && areas[i] < totalArea/2); !tooLong[i] && width > 0 {
			held = min(held, room/width)
		}
	}
	return held
}

// widestTriangles returns, by instance, the length of its widest triangle if that is over least.
func (b *builder) widestTriangles(ctx context.Context, least float64) ([]float64, error) {
	widths := make([]float64, len(b.scene.Instances))
	runs := b.runs()
	err := parallel.Spans(ctx, b.options.Threads, len(runs), 64, func(_, start, end int) {
		for _, r := range runs[start:end] {
			widths[r.instance] = r.model.widestTriangle(b.transformOf(r.instance), least)
		}
	})
	return widths, err
}
