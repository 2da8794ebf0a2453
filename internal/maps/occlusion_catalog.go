package maps

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

func occlusionMaps() catalog {
	return catalog{
		"ao":               addAO,
		"bent-normal":      addBentNormal,
		"tinted-occlusion": addTintedOcclusion,
		"thickness":        addThickness,
		"shadowmask":       addShadowmask,
		"ptm":              addPTM,
	}
}

// chooseReach sets a distance that is 0 to a share of the scene's diagonal, once that is known.
func (p *Plan) chooseReach(distance *float32, share float32) {
	p.onBind = append(p.onBind, func() error {
		if *distance == 0 {
			*distance = max(diagonalOf(p.Flat)*share, 1e-9)
		}
		return nil
	})
}

func diagonalOf(flat *scene.Flat) float32 {
	low, high := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
	for i := range flat.Vertices {
		low, high = low.Min(flat.Vertices[i].Position), high.Max(flat.Vertices[i].Position)
	}
	return float32(scene.Widen(high).Sub(scene.Widen(low)).Length())
}
