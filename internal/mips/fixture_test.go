package mips

// Pages to test on, and a plain model of an engine that reads them.

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	m.Run()
}

// shape is a convex chart, in texels.
type shape [][2]float32

func rectangle(left, top, right, bottom float32) shape {
	return shape{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// keptLayout makes one instance of all the shapes. Their triangles share no vertex, and alternate between two parts.
func keptLayout(t testing.TB, size int, shapes ...shape) *atlas.Layout {
	t.Helper()
	parts := []scene.Part{{UVs: make([][][2]float32, 2)}, {UVs: make([][][2]float32, 2)}}
	for height, s := range shapes {
		for i := 2; i < len(s); i++ {
			part := &parts[i%2]
			first := uint32(len(part.Positions))
			part.Triangles = append(part.Triangles, [3]uint32{first, first + 1, first + 2})
			for _, p := range [][2]float32{s[0], s[i-1], s[i]} {
				part.Positions = append(part.Positions, [3]float32{p[0], float32(height), p[1]})
				part.UVs[1] = append(part.UVs[1], [2]float32{p[0] / float32(size), p[1] / float32(size)})
			}
		}
	}
	parts = slices.DeleteFunc(parts, func(p scene.Part) bool { return p.Triangles == nil })
	return layOut(t, sceneOf(scene.Mesh{Parts: parts}), atlas.Options{Mode: atlas.Keep, Size: size})
}

func sceneOf(meshes ...scene.Mesh) *scene.Scene {
	s := &scene.Scene{Meshes: meshes, Materials: make([]scene.Material, 1)}
	for i := range meshes {
		s.Instances = append(s.Instances, scene.Instance{Mesh: i, WorldFromObject: scene.Identity()})
	}
	return s
}

func layOut(t testing.TB, s *scene.Scene, options atlas.Options) *atlas.Layout {
	t.Helper()
	options.Threads = 2
	layout, err := atlas.Build(t.Context(), s, options)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// stale fills the texels that filtering at full size does not read.
const stale = -1

type fixture struct {
	Options
	charts []chart
	pages  []*pixels.Image
}

// paint gives each texel that filtering at full size reads the light of a chart that reads it.
func paint(t testing.TB, layout *atlas.Layout, levels int, light func(c chart, x, y int) float32) *fixture {
	t.Helper()
	f := &fixture{Options: Options{Layout: layout, Levels: levels, Threads: 2}}
	flat, err := layout.Scene.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if f.Texels, err = site.NewTexels(t.Context(), flat, layout, 1); err != nil {
		t.Fatal(err)
	}
	if f.charts, err = findCharts(t.Context(), flat, layout, 1); err != nil {
		t.Fatal(err)
	}
	for range layout.Pages {
		page := pixels.New(layout.Size, layout.Size, 3)
		page.Values = slices.Repeat([]float32{stale}, len(page.Values))
		f.pages = append(f.pages, page)
	}
	var tile site.Tile
	for index := range f.Texels.Tiles() {
		f.Texels.Fill(index, &tile, true)
		page, left, top := f.Texels.Corner(index)
		for i, texel := range tile.Sites {
			for bit, step := range append(site.Neighbours[:8:8], [2]int{}) {
				x, y := left+int(texel.X)+step[0], top+int(texel.Y)+step[1]
				if min(x, y) < 0 || max(x, y) >= layout.Size {
					continue
				}
				if rgb := f.pages[page].At(x, y); bit == 8 || texel.Reach>>bit&1 != 0 && rgb[0] == stale {
					value := light(f.charts[tile.Patches(i)[0].Face/2], x, y)
					copy(rgb, []float32{value, 2 * value, 4 * value})
				}
			}
		}
	}
	return f
}

// constant differs between charts by far more than rounding.
func constant(c chart, _, _ int) float32 { return 1 + float32(c*2654435761>>22) }

// build returns each page followed by its levels, and checks that what was painted stays.
func (f *fixture) build(t testing.TB) [][]*pixels.Image {
	t.Helper()
	var before [][]float32
	for _, page := range f.pages {
		before = append(before, slices.Clone(page.Values))
	}
	built, err := Build(t.Context(), f.Options, f.pages)
	if err != nil {
		t.Fatal(err)
	}
	chains := built[0]
	for p, page := range f.pages {
		for i, value := range before[p] {
			if value != stale && value != page.Values[i] {
				t.Fatalf("texel %d of page %d is read at full size, and went from %g to %g", i/3, p, value, page.Values[i])
			}
		}
		chains[p] = slices.Insert(chains[p], 0, page)
	}
	return chains
}

// boxChains returns the levels that an engine would make.
func (f *fixture) boxChains() (chains [][]*pixels.Image) {
	for _, page := range f.pages {
		chain := []*pixels.Image{page}
		for larger := page; len(chain) <= f.Levels; larger = chain[len(chain)-1] {
			smaller := pixels.New(larger.Width/2, larger.Width/2, 3)
			for i, value := range larger.Values {
				smaller.At(i/3%larger.Width/2, i/3/larger.Width/2)[i%3] += value / 4
			}
			chain = append(chain, smaller)
		}
		chains = append(chains, chain)
	}
	return chains
}

// bilinear reads the red channel, clamped at the borders.
func bilinear(image *pixels.Image, u, v float64) (value float64) {
	x, y := u*float64(image.Width)-0.5, v*float64(image.Height)-0.5
	for corner := range 4 {
		i, j := math.Floor(x)+float64(corner%2), math.Floor(y)+float64(corner/2)
		texel := image.At(min(max(int(i), 0), image.Width-1), min(max(int(j), 0), image.Height-1))
		value += float64(texel[0]) * (1 - math.Abs(x-i)) * (1 - math.Abs(y-j))
	}
	return value
}

// eachPoint visits a lattice on every triangle that has area, with its corners and edges.
func (f *fixture) eachPoint(visit func(c chart, page int, u, v float64)) {
	const leastArea = 1e-6 // an atlas gathers thinner slivers on one texel
	steps := 7
	if len(f.charts) > 10000 {
		steps = 2
	}
	for _, run := range f.Texels.Flat().Runs {
		placement := &f.Layout.Instances[run.Instance]
		for i, corners := range f.Layout.Meshes[run.Mesh][run.Part].Triangles {
			triangle := run.FirstTriangle + uint32(i)
			for point := 0; point < (steps+1)*(steps+1) && f.Texels.Flat().Area(triangle) > leastArea; point++ {
				var u, v float64
				a, b := point%(steps+1), point/(steps+1)
				for k, weight := range [3]int{a, b, steps - a - b} {
					uv := placement.UVs[run.Part][corners[k]]
					u, v = u+float64(uv[0])*float64(weight)/float64(steps), v+float64(uv[1])*float64(weight)/float64(steps)
				}
				if a+b <= steps {
					visit(f.charts[triangle], placement.PageOf(run.Part, corners[0]), u, v)
				}
			}
		}
	}
}

// firstMix describes a read below full size that does not give its chart's constant, if there is one.
func (f *fixture) firstMix(chains [][]*pixels.Image) (mix []any) {
	f.eachPoint(func(c chart, page int, u, v float64) {
		for level, image := range chains[page][1:] {
			got, want := bilinear(image, u, v), float64(constant(c, 0, 0))
			if mix == nil && !(math.Abs(got-want) < 0.01) {
				mix = []any{"level", level + 1, "of page", page, "at", u * float64(f.Layout.Size), v * float64(f.Layout.Size), "reads", got, "for", want}
			}
		}
	})
	return mix
}

// mixOfEitherChain is firstMix for Kiln's levels, and then for an engine's.
func (f *fixture) mixOfEitherChain(t testing.TB) []any {
	t.Helper()
	if mix := f.firstMix(f.build(t)); mix != nil {
		return mix
	}
	if mix := f.firstMix(f.boxChains()); mix != nil {
		return append(mix, "when box filtered")
	}
	return nil
}
