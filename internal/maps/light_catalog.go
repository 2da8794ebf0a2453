package maps

// The maps that are plain sums of light: all of it, or what an expression takes.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
)

// The names of the map of all irradiance, and of the one that shares it out by group.
const (
	Lightmap = "lightmap"
	Groups   = "groups"
)

const (
	allPaths      = ""
	directPaths   = "LI"
	indirectPaths = "L.+I"
)

func lightMaps() catalog {
	return catalog{
		Lightmap:       addLightmap,
		"direct":       func(p *Plan) error { return p.addPaths("direct", directPaths) },
		"indirect":     func(p *Plan) error { return p.addPaths("indirect", indirectPaths) },
		Groups:         addGroups,
		"combined":     addCombined,
		"rnm":          addRNM,
		"directional":  addDirectional,
		"sh":           addSH,
		"ambient-cube": addAmbientCube,
	}
}

func addLightmap(p *Plan) error {
	p.add(Map{Name: Lightmap, Outputs: []Output{{Name: Lightmap, Channels: 3, Kind: Light}}, Family: &p.light().Family})
	return nil
}

func (p *Plan) addPaths(name, expression string) error {
	light := p.light()
	first, part := light.sum(expression)
	p.add(Map{Name: name, Outputs: []Output{{Name: name, Channels: 3, Kind: Light, Part: part}}, Family: &light.Family, Resolve: copyOf(first)})
	return lpe.Check(expression)
}

func copyOf(first int) func(*Site, []float32) {
	return func(site *Site, values []float32) { copy(values, site.Sums[first:]) }
}

// addGroups waits for the flattened scene, which alone knows what glows and whether there is a sky.
func addGroups(p *Plan) error {
	light := p.light()
	p.add(Map{Name: Groups, Family: &light.Family})
	p.onBind = append(p.onBind, func() error {
		m, taken := p.Map(Groups), map[string]bool{}
		names, expressions := lpe.Groups(p.Scene, p.Flat)
		m.Resolve = copyOf(light.Sums)
		for i, name := range names {
			_, part := light.sum(expressions[i])
			m.Outputs = append(m.Outputs, Output{Name: plainName("group_"+name, taken), Channels: 3, Kind: Light, Part: part, Labels: []string{name}})
		}
		return nil
	})
	return nil
}

// addCombined is composed last, so that denoising and stitching never blur the textures.
func addCombined(p *Plan) error {
	p.add(Map{
		Name: "combined", Outputs: []Output{{Name: "combined", Channels: 3, Kind: Light}},
		From: []string{Lightmap, "albedo", "emission"},
		Compose: func(from [][]float32, values []float32) {
			put(values, vec(from[2]).AddScaled(vec(from[0]).Mul(vec(from[1])), 1/kernel.Pi))
		},
	})
	return nil
}
