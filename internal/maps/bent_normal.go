package maps

// The bent normal: the mean of the directions that ambient occlusion finds open.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func addBentNormal(p *Plan) error {
	f := p.occlusion()
	f.bent, f.Framed = f.Reserve(3), true
	edge := math.Cos(float64(p.AOCone) * math.Pi / 360)
	f.Apart, f.evenRise = append(f.Apart, f.bent), float32(2*(1+edge+edge*edge)/(3*(1+edge)))
	f.Even = func(frame *Frame, lead kernel.Vec3, sums []float32) {
		put(sums[f.bent:], vec(sums[f.bent:]).AddScaled(f.meanDirection(frame), lead.X))
	}
	p.add(Map{
		Name: "bent-normal", Outputs: []Output{{Name: "bent-normal", Channels: 3, Kind: Vector, Tangent: p.NormalSpace == "tangent"}}, Family: &f.Family,
		Resolve: func(site *Site, values []float32) {
			const whereClosed = 1e-3
			bent := vec(site.Sums[f.bent:]).AddScaled(site.Frame.Normal, whereClosed).Unit()
			switch {
			case p.NormalSpace == "tangent":
				bent = site.Frame.Local(bent)
			case p.NormalSpace == "object" && site.Frame.Triangle != kernel.None:
				bent = p.inObject(site.Frame.Triangle, bent)
			}
			put(values, bent)
		},
	})
	return nil
}

// meanDirection is that of all a site's rays.
func (f *occlusionFamily) meanDirection(frame *Frame) kernel.Vec3 {
	if frame.Round {
		return kernel.Vec3{}
	}
	return frame.Normal.Scale(f.evenRise)
}

// bentNormal is as long as the site is open, so that it can be filtered. What its samples get wrong of the mean of
// all directions is taken off.
func (g *occlusionGauge) bentNormal(site int) kernel.Vec3 {
	row, open := g.rays.row(site), g.rays.share(site)
	wrong := g.family.meanDirection(&g.tile.Frames[site]).Sub(open.meanOf(&row[kernel.AllDirections]))
	return open.meanOf(&row[kernel.OpenDirections]).AddScaled(wrong, open.mean())
}
