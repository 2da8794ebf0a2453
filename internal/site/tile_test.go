package site

import (
	"context"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
)

// pageSize spans more than one tile, and not a whole number of them.
const pageSize = TileSize + 8

// drawn is a triangle on the page, in texels.
type drawn [3][2]float64

func (d drawn) area() float64 {
	return math.Abs((d[1][0]-d[0][0])*(d[2][1]-d[0][1])-(d[1][1]-d[0][1])*(d[2][0]-d[0][0])) / 2
}

func (d drawn) at(weights kernel.Vec2) (x, y float64) {
	b, c := float64(weights.X), float64(weights.Y)
	return d[0][0]*(1-b-c) + d[1][0]*b + d[2][0]*c, d[0][1]*(1-b-c) + d[1][1]*b + d[2][1]*c
}

// triangles come in all sizes, and their corners often lie on the borders and centres of texels.
var triangles = rapid.Custom(func(t *rapid.T) (d drawn) {
	const steps = 2 * pageSize
	shrink := rapid.SampledFrom([]float64{1, 1, 0.125, 0.01}).Draw(t, "shrink")
	for corner := range d {
		for axis := range 2 {
			at := float64(rapid.IntRange(1, steps-2).Draw(t, "step"))/2 + rapid.SampledFrom([]float64{0, 0, 0.13, 0.41}).Draw(t, "past")
			if d[corner][axis] = at; corner > 0 {
				d[corner][axis] = d[0][axis] + (at-d[0][axis])*shrink
			}
		}
	}
	return d
})

// rasterise calls visit for each site of some triangles, which all have an area in the world.
func rasterise(t rapid.TB, shapes []drawn, visit func(x, y int, texel Texel, patches []kernel.Patch)) {
	var part scene.Part
	var uvs [][2]float32
	for i, shape := range shapes {
		part.Positions = append(part.Positions, [3]float32{}, [3]float32{1, 0, 0}, [3]float32{0, 1, 0})
		part.Triangles = append(part.Triangles, [3]uint32{uint32(3 * i), uint32(3*i + 1), uint32(3*i + 2)})
		for _, corner := range shape {
			uvs = append(uvs, [2]float32{float32(corner[0] / pageSize), float32(corner[1] / pageSize)})
		}
	}
	s := scene.Scene{
		Meshes: []scene.Mesh{{Parts: []scene.Part{part}}}, Materials: []scene.Material{{}},
		Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
	}
	flat, err := s.Flatten(context.Background(), 1)
	if err != nil {
		t.Fatal(err)
	}
	texels, err := NewTexels(context.Background(), flat, &atlas.Layout{
		Size: pageSize, Pages: 1, Meshes: [][]atlas.Cut{{{Triangles: part.Triangles}}},
		Instances: []atlas.Placement{{UVs: [][][2]float32{uvs}}},
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	var tile Tile
	for index := range texels.Tiles() {
		texels.Fill(index, &tile, true)
		_, left, top := texels.Corner(index)
		for i, texel := range tile.Sites {
			visit(left+int(texel.X), top+int(texel.Y), texel, tile.Patches(i))
		}
	}
}

// shareOf returns how much of its triangle a patch is.
func shareOf(p kernel.Patch) float64 {
	return math.Abs(float64(p.EdgeU.X)*float64(p.EdgeV.Y)-float64(p.EdgeU.Y)*float64(p.EdgeV.X)) * float64(1+p.Square)
}

func TestEachTriangleIsSharedOutInFull(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		shapes := rapid.SliceOfN(triangles, 1, 5).Draw(t, "triangles")
		shares := make([]float64, len(shapes))
		rasterise(t, shapes, func(x, y int, _ Texel, patches []kernel.Patch) {
			var area float64
			for _, p := range patches {
				shares[p.Face/2] += shareOf(p)
				area += shareOf(p) * shapes[p.Face/2].area()
				if atX, atY := shapes[p.Face/2].at(p.Point((p.Start+p.End)/2, 0.5)); max(math.Abs(atX-float64(x)-0.5), math.Abs(atY-float64(y)-0.5)) > 0.501 {
					t.Fatalf("a patch of texel %d, %d lies at %g, %g", x, y, atX, atY)
				}
			}
			var reached float32
			for _, p := range patches {
				want := shareOf(p) * shapes[p.Face/2].area() / area
				if p.Start != reached || area > 0.1 && math.Abs(float64(p.End-p.Start)-want) > 0.01 {
					t.Fatalf("in texel %d, %d a patch spans %g to %g, want %g from %g on", x, y, p.Start, p.End, want, reached)
				}
				reached = p.End
			}
			if !(kernel.Abs(reached-1) < 1e-5) {
				t.Fatalf("the patches of texel %d, %d end at %g", x, y, reached)
			}
		})
		for i, share := range shares {
			if math.Abs(share-1) > 1e-4 {
				t.Fatalf("the texels hold %g of triangle %d", share, i)
			}
		}
	})
}

func TestTrianglesThatMissEveryCentreAreStillSites(t *testing.T) {
	for name, c := range map[string]struct {
		shape drawn
		sites int
	}{
		"speck":                   {drawn{{3.1, 3.1}, {3.11, 3.1}, {3.1, 3.11}}, 1},
		"sliver across tiles":     {drawn{{29.2, 5.1}, {34.8, 5.1}, {34.8, 5.101}}, 6},
		"line":                    {drawn{{7.2, 1.3}, {7.2, 3.7}, {7.2, 2.2}}, 3},
		"point":                   {drawn{{9.3, 9.3}, {9.3, 9.3}, {9.3, 9.3}}, 1},
		"point at the origin":     {drawn{}, 1},
		"point at the far corner": {drawn{{pageSize, pageSize}, {pageSize, pageSize}, {pageSize, pageSize}}, 1},
	} {
		sites := 0
		rasterise(t, []drawn{c.shape}, func(_, _ int, texel Texel, _ []kernel.Patch) {
			if texel.Cover > 0 {
				sites++
			}
		})
		if sites != c.sites {
			t.Errorf("a %s has %d sites, want %d", name, sites, c.sites)
		}
	}
}

// overlaps reports whether a triangle meets a square, by looking for an axis that separates them.
func (d drawn) overlaps(x, y, half float64) bool {
	axes := [][2]float64{{1, 0}, {0, 1}}
	for i := range d {
		axes = append(axes, [2]float64{d[i][1] - d[(i+1)%3][1], d[(i+1)%3][0] - d[i][0]})
	}
	for _, axis := range axes {
		low, high := math.Inf(1), math.Inf(-1)
		for _, corner := range d {
			along := (corner[0]-x)*axis[0] + (corner[1]-y)*axis[1]
			low, high = min(low, along), max(high, along)
		}
		if extent := half * (math.Abs(axis[0]) + math.Abs(axis[1])); low > extent || high < -extent {
			return false
		}
	}
	return true
}

// A point reads the three neighbours that adjoin its quarter of the texel.
func TestReachIsWhatFilteringReads(t *testing.T) {
	const doubt = 0.003
	stattest.ForAll(t, func(t *rapid.T) {
		shape := triangles.Filter(func(d drawn) bool { return d.area() > 1e-3 }).Draw(t, "triangle")
		rasterise(t, []drawn{shape}, func(x, y int, texel Texel, _ []kernel.Patch) {
			for bit, step := range Neighbours {
				var surely, perhaps bool
				for _, quarter := range Neighbours[4:] {
					if step[0]*quarter[0] >= 0 && step[1]*quarter[1] >= 0 {
						middleX, middleY := float64(x)+0.5+float64(quarter[0])/4, float64(y)+0.5+float64(quarter[1])/4
						surely = surely || shape.overlaps(middleX, middleY, 0.25-doubt)
						perhaps = perhaps || shape.overlaps(middleX, middleY, 0.25+doubt)
					}
				}
				if reaches := texel.Reach>>bit&1 != 0; surely && !reaches || reaches && !perhaps {
					t.Fatalf("texel %d, %d reaches toward %v: %v", x, y, step, reaches)
				}
			}
		})
	})
}
