// UDIM tiles: which ones a UV set spans, and where its triangles cross from one to the next.

package atlas

import (
	"fmt"
	"math"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	firstTile, tilesARow, mostRows = 1001, 10, 100
	// mostTiles in use, and widestTriangle in tiles, tell UDIMs from the UVs of a texture that repeats.
	mostTiles, widestTriangle = 100, 4
	// UVs that stray no farther than this past the outermost tiles open no further one.
	stray = 1.0 / 64
	// A triangle that is over a border by less than this is not worth dividing.
	borderSlack = 1e-4
)

// tile is the corner of a unit square of UV space at which U and V are least.
type tile struct{ u, v int }

// number counts rows away from the first, whichever way V goes.
func (t tile) number() int { return firstTile + t.u + tilesARow*max(t.v, -t.v) }

// tiling is the rectangle of tiles that a UV set spans.
type tiling struct {
	set         int
	first, last tile
}

// tilingOf refuses UVs that cannot be UDIMs.
func tilingOf(s *scene.Scene, set int, models []*model) (tiling, error) {
	all := emptyBox
	for _, m := range models {
		bounds, widest := uvBounds(m.mesh, set)
		if bounds == emptyBox {
			continue
		}
		all.include(complex(bounds.left, bounds.top))
		all.include(complex(bounds.right, bounds.bottom))
		problem := ""
		switch {
		case widest > widestTriangle+2*stray:
			problem = fmt.Sprintf("has a triangle %.3g tiles long", widest)
		case bounds.left < -stray || bounds.right > tilesARow+stray:
			problem = fmt.Sprintf("has U from %.4g to %.4g, while UDIM tiles lie between 0 and %d", bounds.left, bounds.right, tilesARow)
		case bounds.top < 1-mostRows-stray || bounds.bottom > mostRows+stray:
			problem = fmt.Sprintf("has V from %.4g to %.4g, past the %d rows of UDIM tiles", bounds.top, bounds.bottom, mostRows)
		case all.top < -stray && all.bottom > 1+stray:
			problem = "takes V both below 0 and above 1 in the scene, while rows of UDIM tiles go one way"
		}
		if problem != "" {
			return tiling{}, repeating(set, objectName(s, &s.Instances[m.instances[0]])+" "+problem)
		}
	}
	if all == emptyBox {
		return tiling{}, fmt.Errorf("%s has no TEXCOORD_%d, and nor has any other target; without --uv-set, Kiln makes lightmap UVs",
			objectName(s, &s.Instances[models[0].instances[0]]), set)
	}
	t := tiling{set: set}
	t.first.u, t.last.u = tilesAlong(all.left, all.right)
	t.first.v, t.last.v = tilesAlong(all.top, all.bottom)
	t.first.u, t.last.u = min(max(t.first.u, 0), tilesARow-1), min(max(t.last.u, 0), tilesARow-1)
	return t, nil
}

func repeating(set int, problem string) error {
	return fmt.Errorf("in TEXCOORD_%d, %s; UVs for a texture that repeats cannot be baked into, so pick another set or leave out --uv-set", set, problem)
}

func tilesAlong(low, high float64) (first, last int) {
	if first, last = int(math.Floor(low+stray)), int(math.Ceil(high-stray))-1; first <= last {
		return first, last
	}
	// All is close to one border. At 0 or 1, that is the first tile's.
	if first = int(math.Floor((low + high) / 2)); first == -1 && high >= 0 || first == 1 && low <= 1 {
		return 0, 0
	}
	return first, first
}

// uvBounds also returns the longest side of the bounds of any one triangle.
func uvBounds(mesh *scene.Mesh, set int) (bounds box, widest float64) {
	bounds = emptyBox
	eachUVTriangle(mesh, set, func(_, _ int, corners [3]vec2) {
		own := boundsOf(corners)
		bounds.include(complex(own.left, own.top))
		bounds.include(complex(own.right, own.bottom))
		widest = max(widest, own.width(), own.height())
	})
	return bounds, widest
}

func boundsOf(corners [3]vec2) box {
	bounds := emptyBox
	for _, corner := range corners {
		bounds.include(corner)
	}
	return bounds
}

func eachUVTriangle(mesh *scene.Mesh, set int, visit func(part, triangle int, corners [3]vec2)) {
	for p := range mesh.Parts {
		if uvs := mesh.Parts[p].UVSet(set); uvs != nil {
			for number, t := range mesh.Parts[p].Triangles {
				visit(p, number, [3]vec2{toVec2(uvs[t[0]]), toVec2(uvs[t[1]]), toVec2(uvs[t[2]])})
			}
		}
	}
}

// tileOf goes by a triangle's middle.
func (t tiling) tileOf(corners [3]vec2) tile {
	sum := corners[0] + corners[1] + corners[2]
	return tile{min(max(int(math.Floor(real(sum)/3)), t.first.u), t.last.u), min(max(int(math.Floor(imag(sum)/3)), t.first.v), t.last.v)}
}

// overhangs reports whether some UVs stray past the outermost tiles by enough to matter.
func (t tiling) overhangs(bounds box) bool {
	return bounds.left < float64(t.first.u)-borderSlack || bounds.right > float64(t.last.u+1)+borderSlack ||
		bounds.top < float64(t.first.v)-borderSlack || bounds.bottom > float64(t.last.v+1)+borderSlack
}

// borders returns the lines along which a mesh's triangles cross from one tile to the next.
func (t tiling) borders(mesh *scene.Mesh) (cuts []divide.Cut) {
	if t.first == t.last {
		return nil
	}
	eachUVTriangle(mesh, t.set, func(part, triangle int, corners [3]vec2) {
		cross := func(values [3]float64, first, last int) {
			low, high := min(values[0], values[1], values[2]), max(values[0], values[1], values[2])
			for border := max(int(math.Floor(low+borderSlack)), first) + 1; border <= last && float64(border) < high-borderSlack; border++ {
				cuts = append(cuts, divide.Cut{Part: part, Triangle: triangle, Ends: levelLine(values, float64(border)), Crossings: widestTriangle + 1})
			}
		}
		cross([3]float64{real(corners[0]), real(corners[1]), real(corners[2])}, t.first.u, t.last.u)
		cross([3]float64{imag(corners[0]), imag(corners[1]), imag(corners[2])}, t.first.v, t.last.v)
	})
	return cuts
}

// levelLine returns the ends, as weights of the second and third corners, of the line along which values that are
// given at a triangle's corners have a level. The level must lie between them.
func levelLine(values [3]float64, level float64) (ends [2][2]float64) {
	found := 0
	for from := range values {
		if to := (from + 1) % 3; values[from] < level != (values[to] < level) {
			var weights [3]float64
			weights[to] = (level - values[from]) / (values[to] - values[from])
			weights[from] = 1 - weights[to]
			ends[found], found = [2]float64(weights[1:]), found+1
		}
	}
	return ends
}
