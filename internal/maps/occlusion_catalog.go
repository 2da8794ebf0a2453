package maps

import (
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
			*distance = max(scene.BoundsOf(&p.Flat.Scene).Size().Length()*share, 1e-9)
		}
		return nil
	})
}
