package site

// The edges at which charts may end.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Borders returns, for each triangle of the scene, a bit for each edge that no other triangle of its part shares by
// vertex number. Edge k leaves corner k. Unwelded vertices make more borders than there are.
func (t *Texels) Borders(ctx context.Context, threads int) ([]uint8, error) {
	var cuts []*atlas.Cut
	runsOf := map[*atlas.Cut][]int{}
	for i, run := range t.flat.Runs {
		if cut := &t.layout.Meshes[run.Mesh][run.Part]; t.layout.Instances[run.Instance].UVs[run.Part] != nil {
			if runsOf[cut] = append(runsOf[cut], i); len(runsOf[cut]) == 1 {
				cuts = append(cuts, cut)
			}
		}
	}
	borders := make([]uint8, len(t.flat.Triangles))
	return borders, parallel.For(ctx, threads, len(cuts), func(_, index int) error {
		runs := runsOf[cuts[index]]
		first := t.flat.Runs[runs[0]]
		edges := loneEdges(cuts[index].Triangles, len(t.layout.Instances[first.Instance].UVs[first.Part]))
		for _, i := range runs {
			run := t.flat.Runs[i]
			for triangle, bits := range edges {
				if run.Mirrored {
					bits = bits>>2 | bits&2 | bits&1<<2
				}
				borders[int(run.FirstTriangle)+triangle] = bits
			}
		}
		return nil
	})
}

// loneEdges looks for each edge's reverse among those that leave its end.
func loneEdges(triangles [][3]uint32, vertices int) []uint8 {
	const mostLooks = 32 // the hub of a large fan would take quadratic time
	starts := make([]uint32, vertices+2)
	for _, t := range triangles {
		for _, vertex := range t {
			starts[vertex+2]++
		}
	}
	for i := range vertices + 1 {
		starts[i+1] += starts[i]
	}
	ends := make([]uint32, 3*len(triangles))
	for _, t := range triangles {
		for k, vertex := range t {
			ends[starts[vertex+1]] = t[(k+1)%3]
			starts[vertex+1]++
		}
	}
	lone := make([]uint8, len(triangles))
	for i, t := range triangles {
	edges:
		for k, from := range t {
			to := t[(k+1)%3]
			for _, end := range ends[starts[to]:min(starts[to+1], starts[to]+mostLooks)] {
				if end == from {
					continue edges
				}
			}
			lone[i] |= 1 << k
		}
	}
	return lone
}
