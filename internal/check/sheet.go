// Sheets: triangles on a page, and the texels at which they clash.

package check

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// patch is a triangle on a page.
type patch struct {
	uvs             [3][2]float32
	chart, instance int32
}

type sheet struct {
	patches []patch
	charts  int32
}

// add lays a mesh on the sheet. All its parts must have lightmap UVs.
func (s *sheet) add(mesh *scene.Mesh, instance int) {
	chartOf, count := atlas.Charts(mesh)
	for p := range mesh.Parts {
		uvs := mesh.Parts[p].UVSet(scene.LightmapSet)
		s.patches = slices.Grow(s.patches, len(mesh.Parts[p].Triangles))
		for _, t := range mesh.Parts[p].Triangles {
			s.patches = append(s.patches, patch{atlas.CornerUVs(uvs, t), s.charts + chartOf[p][t[0]], int32(instance)})
		}
	}
	s.charts += int32(count)
}

// isLine reports whether a triangle has no width to speak of. Packers put those anywhere, and they take no light.
func isLine(uvs [3][2]float32) bool {
	u, v := uvs[1][0]-uvs[0][0], uvs[1][1]-uvs[0][1]
	return atlas.UVArea(uvs) <= 1e-4*float64(u*u+v*v)
}

// rows is the rows of a page that are looked at: the middle one of every so many.
type rows struct{ side, stride int }

func (r rows) count() int     { return (r.side - r.stride/2 + r.stride - 1) / r.stride }
func (r rows) at(nth int) int { return nth*r.stride + r.stride/2 }

// near returns those within a reach, in texels, of a triangle.
func (r rows) near(uvs *[3][2]float32, reach float32) (start, end int) {
	return r.between(uvs[0][1], uvs[1][1], uvs[2][1], reach)
}

func (r rows) between(a, b, c, reach float32) (start, end int) {
	top, bottom := min(a, b, c), max(a, b, c)
	if top > 2 || bottom < -1 {
		return 0, 0
	}
	side, perRow, first := float32(r.side), 1/float32(r.stride), float32(r.stride/2)+0.5
	if top > 0 {
		start = int((top*side-reach-first)*perRow + 1)
	}
	if bottom > 1 {
		bottom = 1
	}
	return max(start, 0), int((bottom*side+reach-first)*perRow + 1)
}

// run is neighbouring texels of a row.
type run struct{ y, start, end int }

// clashes is the texels that two triangles both want. Counts are of the rows that were looked at, and hold a texel once
// however many layers lie on it.
type clashes struct {
	rows
	runs   []run
	texels map[pair]int
	used   map[int32]int // by instance
}

// findOverlaps returns the texels that lie in two triangles.
func (s *sheet) findOverlaps(ctx context.Context, threads int, r rows) (*clashes, error) {
	return s.scan(ctx, threads, r, (*atlas.Shape).Covered, false)
}

// findBleeding returns the texels that are read from two charts.
func (s *sheet) findBleeding(ctx context.Context, threads int, r rows) (*clashes, error) {
	return s.scan(ctx, threads, r, (*atlas.Shape).Touched, true)
}

// scan works in bands of rows, so that its memory does not grow with the page.
func (s *sheet) scan(ctx context.Context, threads int, r rows, span func(*atlas.Shape, int) (int, int), chartsShare bool) (*clashes, error) {
	const band = 32
	count := r.count()
	bands := make([][]int32, (count+band-1)/band)
	for i := range s.patches {
		if isLine(s.patches[i].uvs) {
			continue
		}
		start, end := r.near(&s.patches[i].uvs, 1.01)
		for b := start / band; start < end && b*band < min(end, count); b++ {
			bands[b] = append(bands[b], int32(i))
		}
	}
	found := make([]clashes, len(bands))
	err := parallel.For(ctx, threads, len(bands), func(_, b int) error {
		c := clashes{texels: map[pair]int{}, used: map[int32]int{}}
		owner := make([]int32, min(band, count)*r.side) // the first patch's number plus one, negated once another clashes with it
		latest := make([]int32, len(owner))             // the last instance to clash there, plus one; an instance's patches are together
		for _, i := range bands[b] {
			p := &s.patches[i]
			shape, used := atlas.NewShape(p.uvs, r.side), 0
			start, end := r.near(&p.uvs, 1.01)
			for nth := max(start, b*band); nth < min(end, (b+1)*band, count); nth++ {
				row, clashed := owner[nth%band*r.side:][:r.side], latest[nth%band*r.side:][:r.side]
				for x, end := span(&shape, r.at(nth)); x < end; x++ {
					if row[x] == 0 {
						row[x], used = i+1, used+1
					} else if first := &s.patches[max(row[x], -row[x])-1]; clashed[x] != p.instance+1 && (!chartsShare || first.chart != p.chart && row[x] > 0) {
						row[x], clashed[x] = -max(row[x], -row[x]), p.instance+1
						if first.instance != p.instance {
							used++
						}
						c.texels[pairOf(first.instance, p.instance)]++
					}
				}
			}
			if used > 0 {
				c.used[p.instance] += used
			}
		}
		for nth := range min(band, count) {
			c.addRuns(r.at(b*band+nth), owner[nth*r.side:][:r.side])
		}
		found[b] = c
		return nil
	})
	all := &clashes{rows: r, texels: map[pair]int{}, used: map[int32]int{}}
	for _, c := range found {
		all.runs = append(all.runs, c.runs...)
		for p, texels := range c.texels {
			all.texels[p] += texels
		}
		for instance, texels := range c.used {
			all.used[instance] += texels
		}
	}
	return all, err
}

// share is the part of a pair's smaller instance that clashes.
func (c *clashes) share(p pair) float64 {
	return min(float64(c.texels[p])/float64(min(c.used[p[0]], c.used[p[1]])), 1)
}

func (c *clashes) addRuns(y int, owners []int32) {
	for x, owner := range owners {
		switch {
		case owner >= 0:
		case x > 0 && owners[x-1] < 0:
			c.runs[len(c.runs)-1].end++
		default:
			c.runs = append(c.runs, run{y, x, x + 1})
		}
	}
}
