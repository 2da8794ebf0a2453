package vertex

// From the families at their nodes to the outputs at the vertices.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
)

func (r *readings) resolve(ctx context.Context) ([]maps.Values, error) {
	outputs := r.Maps.ResolveRows(nil, nil) // for their names
	for i := range outputs {
		outputs[i].Values = make([]float32, r.written.count*outputs[i].Channels)
	}
	return outputs, parallel.Spans(ctx, r.Threads, r.written.count, spanNodes, func(_, start, end int) {
		corners := r.written.firsts[start:end]
		rows, frames := make([]float32, len(corners)*r.Maps.RowWidth()), make([]maps.Frame, len(corners))
		for i, corner := range corners {
			frames[i] = r.frameOf(corner)
		}
		if r.pointwise != nil {
			r.pointwise.copyTo(rows, corners)
		}
		for _, f := range []*fit{r.exact, r.smooth} {
			if f != nil {
				f.copyTo(rows, corners)
			}
		}
		for i, some := range r.Maps.ResolveRows(rows, frames) {
			store(&outputs[i], start, some.Values)
		}
		if r.framed == nil {
			return
		}
		r.framed.copyTo(rows, corners)
		for i, some := range r.Maps.ResolveRows(rows, frames) {
			if some.Tangent {
				store(&outputs[i], start, some.Values)
			}
		}
	})
}

// copyTo sets the table's columns in a row for each corner.
func (t *table) copyTo(rows []float32, corners []uint32) {
	width := len(rows) / len(corners)
	for i, corner := range corners {
		for c, value := range t.at(t.nodes.of[corner]) {
			rows[i*width+t.columns[c]] = value
		}
	}
}

// store keeps values within their kind's range, and finite as glTF demands. A triangle with no area may have no frame.
func store(output *maps.Values, first int, values []float32) {
	low, high := float32(-math.MaxFloat32), float32(math.MaxFloat32)
	switch output.Kind {
	case maps.Light:
		low = 0
	case maps.Share, maps.Colour:
		low, high = 0, 1
	case maps.Vector:
		low, high = -1, 1
	}
	for i, value := range values {
		if !math.IsNaN(float64(value)) {
			output.Values[first*output.Channels+i] = min(max(value, low), high)
		}
	}
}
