package mips

// Finding the charts of a layout: the triangles of one instance that hang together both in space and on the page.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// chart is the number of a chart's first triangle, plus one.
type chart uint32

const noChart chart = 0

// findCharts returns the chart of each triangle of the flattened scene.
func findCharts(ctx context.Context, flat *scene.Flat, layout *atlas.Layout, threads int) ([]chart, error) {
	charts := make([]chart, len(flat.Triangles))
	var instances [][]scene.Run
	for start, end := 0, 0; start < len(flat.Runs); start = end {
		for end < len(flat.Runs) && flat.Runs[end].Instance == flat.Runs[start].Instance {
			end++
		}
		instances = append(instances, flat.Runs[start:end])
	}
	return charts, parallel.For(ctx, threads, len(instances), func(_, i int) error {
		joinTriangles(layout, instances[i], charts)
		return nil
	})
}

// corner is what the vertices of two triangles must have in common to join them. Bits hash faster than floats.
type corner [6]uint32

func cornerOf(position [3]float32, uv [2]float32, page int) corner {
	key := corner{5: uint32(page)}
	for i, value := range [...]float32{position[0], position[1], position[2], uv[0], uv[1]} {
		if value != 0 { // minus zero equals zero
			key[i] = math.Float32bits(value)
		}
	}
	return key
}

// joinTriangles sets the charts of one instance. Until the end, a triangle's entry is an earlier one of its chart.
func joinTriangles(layout *atlas.Layout, runs []scene.Run, charts []chart) {
	root := func(c chart) chart {
		for charts[c-1] != c {
			charts[c-1] = charts[charts[c-1]-1]
			c = charts[c-1]
		}
		return c
	}
	placement := &layout.Instances[runs[0].Instance]
	vertices := 0
	for _, uvs := range placement.UVs {
		vertices += len(uvs)
	}
	firstAt, own := make(map[corner]chart, vertices), chart(runs[0].FirstTriangle)
	for _, run := range runs {
		part, cut, uvs := &layout.Scene.Meshes[run.Mesh].Parts[run.Part], &layout.Meshes[run.Mesh][run.Part], placement.UVs[run.Part]
		firstWith := make([]chart, len(uvs)) // spares most look-ups in the map
		for t := range part.Triangles {
			own++
			charts[own-1] = own
			for k := 0; k < 3 && uvs != nil; k++ {
				v := cut.Triangles[t][k]
				if firstWith[v] == noChart {
					key := cornerOf(part.Positions[part.Triangles[t][k]], uvs[v], placement.PageOf(run.Part, v))
					if firstWith[v] = firstAt[key]; firstWith[v] == noChart {
						firstWith[v], firstAt[key] = own, own
					}
				}
				a, b := root(own), root(firstWith[v])
				charts[max(a, b)-1] = min(a, b)
			}
		}
	}
	for c := chart(runs[0].FirstTriangle) + 1; c <= own; c++ {
		charts[c-1] = root(c)
	}
}
