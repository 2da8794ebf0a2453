// Piles: kept UVs that lie so deep on one another that a bake, which cuts each triangle into its texels, would crawl.

package atlas

import (
	"fmt"
	"math"

	"github.com/kiln-bake/kiln/internal/clip"
)

const (
	// mostLayers is how many triangles may touch a texel, on average.
	mostLayers = 16
	// A smaller page counts as this many texels, since all of it is cheap.
	leastPileTexels = 256 * 256
	// freeTexels of each triangle are not counted, so that a fine mesh on a coarse page is no pile.
	freeTexels = 8
)

// PileError refuses kept UVs that overlap too deeply.
type PileError struct {
	Layers    float64 // the mean number of triangles that touch a texel
	Instance  int     // the first of the mesh that adds most to it
	name      string
	uvs, cure string
}

func (e *PileError) Error() string {
	return fmt.Sprintf("its %s lie about %.0f triangles deep, most of all those of %s, and the limit is %d; %s gives each triangle a place",
		e.uvs, e.Layers, e.name, mostLayers, e.cure)
}

// checkDepth takes a layout in which the instances of a mesh share their UVs.
func (l *Layout) checkDepth() error {
	type load struct {
		first       int
		each, total float64
	}
	loads, total, worst := make([]*load, len(l.Meshes)), 0.0, &load{}
	for i, instance := range l.Scene.Instances {
		if !l.Instances[i].Placed() {
			continue
		}
		m := loads[instance.Mesh]
		if m == nil {
			m = &load{first: i}
			loads[instance.Mesh] = m
			for p, uvs := range l.Instances[i].UVs {
				m.each += touchedTexels(l.Meshes[instance.Mesh][p].Triangles, uvs, float64(l.Size))
			}
		}
		if m.total, total = m.total+m.each, total+m.each; m.total > worst.total {
			worst = m
		}
	}
	texels := float64(l.Pages) * float64(l.Size) * float64(l.Size)
	if total <= mostLayers*max(texels, leastPileTexels) {
		return nil
	}
	pile := &PileError{total / texels, worst.first, objectName(l.Scene, &l.Scene.Instances[worst.first]), "lightmap UVs", "--uv auto"}
	if l.Tiles != nil {
		pile.uvs, pile.cure = fmt.Sprintf("UVs in TEXCOORD_%d", l.Set), "leaving out --uv-set"
	}
	return pile
}

// touchedTexels estimates them, beyond the free ones, from each triangle's area and the rows and columns that it crosses.
func touchedTexels(triangles [][3]uint32, uvs [][2]float32, side float64) (total float64) {
	if uvs == nil {
		return 0
	}
	for _, t := range triangles {
		corners := [3]vec2{toVec2(uvs[t[0]]), toVec2(uvs[t[1]]), toVec2(uvs[t[2]])}
		bounds := boundsOf(corners)
		twiceArea := cross2(corners[1]-corners[0], corners[2]-corners[0])
		if bounds.left < 0 || bounds.top < 0 || bounds.right > 1 || bounds.bottom > 1 {
			twiceArea, bounds = clipToPage(corners)
		}
		if texels := (math.Abs(twiceArea)/2*side + bounds.width() + bounds.height()) * side; texels > freeTexels {
			total += texels - freeTexels
		}
	}
	return total
}

func clipToPage(corners [3]vec2) (twiceArea float64, bounds box) {
	var kept, rest, outside clip.Polygon
	for k, corner := range corners {
		kept.Corners[k] = clip.Corner{X: real(corner), Y: imag(corner)}
	}
	kept.Count = len(corners)
	for _, axis := range [...]clip.Axis{clip.X, clip.Y} {
		kept.Split(axis, 0, &outside, &rest)
		rest.Split(axis, 1, &kept, &outside)
	}
	if kept.Count == 0 {
		return 0, box{}
	}
	// Rounding can leave the cut of a vast triangle far off the page.
	at := func(k int) vec2 {
		corner := &kept.Corners[k%kept.Count]
		return complex(min(max(corner.X, 0), 1), min(max(corner.Y, 0), 1))
	}
	bounds = emptyBox
	for k := range kept.Count {
		bounds.include(at(k))
		twiceArea += cross2(at(k), at(k+1))
	}
	return twiceArea, bounds
}

// overlapping returns the instances that cover points which are covered already, beyond a few.
func (l *Layout) overlapping() (instances []int) {
	const probesAcross, forgiven = 256, 2
	side := min(l.Size, probesAcross)
	covered := make([]bool, l.Pages*side*side)
	for i := range l.Instances {
		placement, again := &l.Instances[i], 0
		for p, uvs := range placement.UVs {
			if uvs == nil {
				continue
			}
			for _, t := range l.Meshes[l.Scene.Instances[i].Mesh][p].Triangles {
				shape := NewShape(CornerUVs(uvs, t), side)
				for y, end := shape.rows(side); y < end; y++ {
					row := covered[(placement.PageOf(p, t[0])*side+y)*side:]
					for x, end := shape.Covered(y); x < end; x++ {
						if row[x] {
							again++
						}
						row[x] = true
					}
				}
			}
		}
		if again > forgiven {
			instances = append(instances, i)
		}
	}
	return instances
}
