package maps

// The bent normal: the mean of the directions that ambient occlusion finds open.

import (
	"cmp"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func addBentNormal(p *Plan) error {
	f, inTangentSpace := p.occlusion(), p.NormalSpace == "tangent"
	f.bent, f.Framed = f.Reserve(3), true
	p.add(Map{
		Name: "bent-normal", Outputs: []Output{{Name: "bent-normal", Channels: 3, Kind: Vector, Tangent: inTangentSpace}}, Family: &f.Family,
		Resolve: func(site *Site, values []float32) {
			bent := cmp.Or(vec(site.Sums[f.bent:]).Unit(), site.Frame.Normal)
			if inTangentSpace {
				bent = site.Frame.Local(bent)
			}
			put(values, bent)
		},
	})
	return nil
}

// bentNormal is as long as the site is open, so that it can be filtered. It leans to the normal where nothing is.
func (g *occlusionGauge) bentNormal(site int) kernel.Vec3 {
	const whereClosed = 1e-4
	frame, e, open := &g.tile.Frames[site], &g.extras[site], &g.open[site]
	// The mean of all the directions is known, so what the samples get wrong of it is taken off.
	edge := math.Cos(float64(g.sweep.Cone) * math.Pi / 360)
	even := frame.Normal.Scale(float32(2 * (1 + edge + edge*edge) / (3 * (1 + edge))))
	if frame.Round {
		even = kernel.Vec3{}
	}
	bent := e.openToward.over(open.weight).AddScaled(even.Sub(e.toward.over(open.weight)), open.mean()).AddScaled(frame.Normal, whereClosed)
	if request := &g.tile.Requests[site]; g.plan.NormalSpace == "object" && request.Triangle() != kernel.None {
		return g.plan.inObject(request.Triangle(), bent).Scale(bent.Length())
	}
	return bent
}
