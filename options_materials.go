package kiln

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// MaterialOptions say how surfaces treat light. They hold for the whole job.
type MaterialOptions struct {
	Materials string `json:"materials" default:"matte" enum:"matte,full" for:"bake,probes" scope:"job" help:"How surfaces pass light on: matte reflects their base colour diffusely and lets light straight through glass; full adds the gloss, metal and refraction of glTF's model."`
}

// useMaterials gives the scene the job's model of materials, and adds the textures that it reads to those of the maps.
func (r *bakeRun) useMaterials(needs scene.TextureNeeds) (scene.TextureNeeds, error) {
	if r.whole.Materials == "full" {
		if r.region == nil && !slices.ContainsFunc(r.layers, func(l *layerRun) bool { return l.isLit() || l.job.PTMBounces > 0 }) {
			return 0, &OptionError{"materials", "none of the maps holds light; leave it out, or bake one that does, such as lightmap"}
		}
		r.source.Scene.Glossy, needs = true, needs|scene.NeedGloss
	}
	if r.region != nil { // a part may leave out the maps that read them
		return needs, nil
	}
	return needs, r.whole.checkOverrides(needs)
}
