package maps

// The families of the maps that show the surface itself.

import (
	"cmp"
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// surfaceMap says how one of them is read. A map of one channel uses only X.
type surfaceMap struct {
	Output
	// pointwise is that of Family.
	pointwise bool
	// onPatch returns its mean over a spot.
	onPatch func(s *spot) kernel.Vec3
	// onSite, if set, is asked first, and reports whether it has the answer.
	onSite func(s *spot, request *trace.Request) (kernel.Vec3, bool)
	// resolve is nil if the value only needs keeping within the range of its kind, which a fit may overshoot.
	resolve func(mean kernel.Vec3) kernel.Vec3

	first int
}

type surfaceFamily struct {
	Family
	maps []*surfaceMap
}

type surfaceFamilies struct {
	fitted, pointwise surfaceFamily
	pyramids          scene.Pyramids
}

func (p *Plan) addSurface(m surfaceMap) error {
	families := shared[surfaceFamilies](p)
	f := &families.fitted
	if m.pointwise {
		f = &families.pointwise
	}
	f.Pointwise, f.maps, m.first = m.pointwise, append(f.maps, &m), f.Reserve(m.Channels)
	f.NewGauge = func() Gauge {
		return &surfaceGauge{maps: f.maps, sums: f.Sums, spot: spot{plan: p, pyramids: &families.pyramids}}
	}
	p.add(Map{Name: m.Name, Outputs: []Output{m.Output}, Family: &f.Family, Resolve: m.resolveSite})
	return nil
}

func (m *surfaceMap) resolveSite(site *Site, values []float32) {
	sums := site.Sums[m.first:][:m.Channels]
	if m.resolve != nil {
		put(values, m.resolve(vec(sums)))
		return
	}
	for i, sum := range sums {
		if values[i] = max(sum, 0); m.Kind != Light {
			values[i] = min(values[i], 1)
		}
	}
}

// pointsASide is how many points a texel is read at, along each side.
func (p *Plan) pointsASide() int { return cmp.Or(p.Supersample, 2) }

// deaf is for a gauge that has no use for the paths of light.
type deaf struct{ tile *Tile }

func (d *deaf) Begin(tile *Tile)                 { d.tile = tile }
func (d *deaf) Overhear() (trace.Listener, bool) { return trace.Listener{}, false }

type surfaceGauge struct {
	deaf
	maps []*surfaceMap
	sums int
	spot spot
	left []*surfaceMap // those that go by patch at the present site
}

func (g *surfaceGauge) Measure(ctx context.Context, _ []Estimate, sums []float32) error {
	s := &g.spot
	s.begin(g.tile)
	for i := range g.tile.Requests {
		request, own := &g.tile.Requests[i], sums[i*g.sums:][:g.sums]
		g.left = g.left[:0]
		for _, m := range g.maps {
			if m.onSite != nil {
				if value, known := m.onSite(s, request); known {
					m.take(own, value, 1)
					continue
				}
			}
			g.left = append(g.left, m)
		}
		if len(g.left) == 0 || !hasSurface(request) {
			continue
		}
		patches := request.Patches
		if s.side == 1 && len(patches) > 1 {
			patches = []kernel.Patch{middleOf(s.flat, patches)}
		}
		for k := range patches {
			s.cover(&patches[k])
			for _, m := range g.left {
				m.take(own, m.onPatch(s), patches[k].End-patches[k].Start)
			}
		}
	}
	return ctx.Err()
}

func (m *surfaceMap) take(sums []float32, value kernel.Vec3, share float32) {
	if m.Channels == 1 {
		sums[m.first] += value.X * share
	} else {
		put(sums[m.first:], vec(sums[m.first:]).AddScaled(value, share))
	}
}

// hasSurface is false for a point with none near it.
func hasSurface(request *trace.Request) bool {
	return len(request.Patches) > 0 && request.Patches[0].Face != kernel.None
}

// middleOf returns the point of some patches that is about nearest to their centre of area, as a patch.
func middleOf(flat *scene.Flat, patches []kernel.Patch) (middle kernel.Patch) {
	// Offsets from a point nearby keep their digits.
	from, centre := placeOf(flat, patches[0].Face/2, patches[0].Corner), kernel.Vec3{}
	for i := range patches {
		centre = centre.AddScaled(placeOf(flat, patches[i].Face/2, patches[i].Middle()).Sub(from), patches[i].End-patches[i].Start)
	}
	centre = centre.Add(from)
	nearest := float32(kernel.Unbounded)
	for i := range patches {
		a, _, _ := flat.Corners(patches[i].Face / 2)
		perB, perC := gradients(flat, patches[i].Face/2)
		at := kernel.Vec2{X: max(centre.Sub(a).Dot(perB), 0), Y: max(centre.Sub(a).Dot(perC), 0)}
		sum := max(at.X+at.Y, 1)
		at = kernel.Vec2{X: at.X / sum, Y: at.Y / sum}
		if away := placeOf(flat, patches[i].Face/2, at).Sub(centre).Length(); i == 0 || away < nearest {
			nearest, middle = away, kernel.Patch{Face: patches[i].Face, Corner: at, Square: 1, End: 1}
		}
	}
	return middle
}

func placeOf(flat *scene.Flat, triangle uint32, at kernel.Vec2) kernel.Vec3 {
	a, b, c := flat.Corners(triangle)
	return kernel.Blend(a, b, c, at)
}

// gradients returns how the weights of a triangle's second and third corners grow with each metre. They are zero
// if it has no area.
func gradients(flat *scene.Flat, triangle uint32) (perB, perC kernel.Vec3) {
	a, b, c := flat.Corners(triangle)
	toB, toC := b.Sub(a), c.Sub(a)
	cross := toB.Cross(toC)
	if square := cross.Dot(cross); square > 1e-36 {
		cross = cross.Scale(1 / square)
		return toC.Cross(cross), cross.Cross(toB)
	}
	return perB, perC
}
