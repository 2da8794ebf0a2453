package kiln

// One atlas for several layers: its targets, its size, and the options on which they must agree.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
)

// sharer is a layer, with the atlas that it would have on its own.
type sharer struct {
	*Job
	targets []bool
	options atlas.Options
}

// sharedAtlas returns an atlas that suits all the layers.
func sharedAtlas(layers []sharer) (options atlas.Options, err error) {
	settleSizes(layers)
	first := slices.MinFunc(layers, func(a, b sharer) int { return cmp.Compare(a.Size, b.Size) })
	options = first.options
	options.Size, options.Targets = first.Size, slices.Clone(first.targets)
	for _, layer := range layers {
		if option, cure := first.conflictWith(layer); option != "" {
			return options, layer.conflict(first, option, cure)
		}
		if options.Mips = max(options.Mips, layer.Mips); layer.targets == nil {
			options.Targets = nil
		}
		for i := range options.Targets {
			options.Targets[i] = options.Targets[i] || layer.targets[i]
		}
	}
	if !slices.Contains(options.Targets, false) {
		options.Targets = nil
	}
	if options.Scales, err = sharedScales(layers); err != nil || options.Mode == atlas.Keep || options.Mode == atlas.Given || first.Size == 0 {
		return options, err
	}
	// Charts stand a texel apart, which is enough only on the texels that they were placed for or on ones of half the size.
	alignment := atlas.Alignment(options.Mips)
	for _, layer := range layers {
		if layer.Size > first.Size && layer.Size < 2*first.Size || first.Size%atlas.Alignment(layer.Mips) != 0 {
			if options.Size = first.Size / 2 / alignment * alignment; options.Size < leastSize {
				return options, layer.conflict(first, "size", "give them the same size and mips")
			}
		}
	}
	options.Density *= float64(options.Size) / float64(first.Size)
	return options, nil
}

const leastSize = 4

func (s sharer) conflict(other sharer, option, cure string) error {
	return s.blame(&OptionError{option, fmt.Sprintf("layers %q and %q share an atlas, since their targets overlap; %s", other.Name, s.Name, cure)})
}

// sharedScales gives each object the scale that it has in the layers that bake it.
func sharedScales(layers []sharer) ([]float64, error) {
	scaled := slices.IndexFunc(layers, func(layer sharer) bool { return layer.options.Scales != nil })
	if scaled < 0 {
		return nil, nil
	}
	scales := slices.Clone(layers[scaled].options.Scales)
	setters := make([]*sharer, len(scales))
	for number := range layers {
		layer := &layers[number]
		for i := range scales {
			if layer.targets != nil && !layer.targets[i] {
				continue
			}
			if setters[i] != nil && layer.options.Scale(i) != scales[i] {
				return nil, layer.conflict(*setters[i], "texel-scale", "give the objects that both bake the same scale")
			}
			scales[i], setters[i] = layer.options.Scale(i), layer
		}
	}
	return scales, nil
}

// settleSizes gives a size to the layers that have none, if another has one.
func settleSizes(layers []sharer) {
	sized := slices.IndexFunc(layers, func(layer sharer) bool { return layer.Size != 0 })
	for _, layer := range layers {
		switch {
		case sized < 0 || layer.Size != 0:
		case layer.Density > 0:
			layer.Size = layers[sized].Size
		default:
			layer.Size = atlas.DefaultSize
		}
	}
}

// conflictWith names an option in which two layers cannot differ as they do.
func (s sharer) conflictWith(other sharer) (option, cure string) {
	const rounding = 1e-6
	pagesAMetre := func(s sharer) float64 { return s.Density / float64(max(s.Size, 1)) }
	switch {
	case s.UV != other.UV:
		return "uv", "give them the same uv"
	case math.Abs(pagesAMetre(s)-pagesAMetre(other)) > rounding*pagesAMetre(s):
		return "density", "give them densities in the proportion of their sizes"
	}
	return "", ""
}
