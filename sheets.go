package kiln

// Which layers share an atlas, and what it is laid out for.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/load"
)

// planSheets returns the atlases of a job's layers, and the number of each layer's, which is -1 if it is not at
// texels. Targets go by layer and instance, and nil is all. A layer whose Size stays 0 takes its sheet's.
func (j *Job) planSheets(source *load.Source, layers []*Job, targets [][]bool, watch *stopwatch) (atlases []atlas.Options, sheetOf []int, err error) {
	sheetOf = slices.Repeat([]int{-1}, len(layers))
	for sheet, members := range groupLayers(layers, targets) {
		var sharers []sharer
		for _, number := range members {
			s := sharer{Job: layers[number], targets: targets[number]}
			if s.options, err = s.adoptAtlas(source, watch); err != nil {
				return nil, nil, err
			}
			sharers, sheetOf[number] = append(sharers, s), sheet
		}
		options, err := sharedAtlas(sharers)
		if err != nil {
			return nil, nil, err
		}
		options.Threads = j.Threads
		atlases = append(atlases, options)
	}
	return atlases, sheetOf, nil
}

// uvSet returns the set that a layer takes as it is, or -1 if it has lightmap UVs.
func (j *Job) uvSet() int {
	if j.UVSet == nil {
		return -1
	}
	return *j.UVSet
}

// groupLayers joins the layers at texels that use the same UVs of some object, directly or through other layers.
func groupLayers(layers []*Job, targets [][]bool) (groups [][]int) {
	grouped := make([]bool, len(layers))
	for first, layer := range layers {
		if grouped[first] || layer.At != "texels" {
			continue
		}
		group := []int{first}
		for next := 0; next < len(group); next++ {
			for other := first + 1; other < len(layers); other++ {
				if !grouped[other] && layers[other].At == "texels" && layers[other].uvSet() == layer.uvSet() &&
					sharedTarget(targets[group[next]], targets[other]) >= 0 {
					group, grouped[other] = append(group, other), true
				}
			}
		}
		slices.Sort(group)
		groups = append(groups, group)
	}
	return groups
}

// sharedTarget returns the first instance that is in both selections, or -1.
func sharedTarget(a, b []bool) int {
	for i := range max(len(a), len(b), 1) {
		if (a == nil || a[i]) && (b == nil || b[i]) {
			return i
		}
	}
	return -1
}

// sharer is a layer, with the atlas that it would have on its own.
type sharer struct {
	*Job
	targets []bool
	options atlas.Options
}

// sharedAtlas returns an atlas that suits all the layers.
func sharedAtlas(layers []sharer) (atlas.Options, error) {
	settleSizes(layers)
	first := slices.MinFunc(layers, func(a, b sharer) int { return cmp.Compare(a.Size, b.Size) })
	options := first.options
	options.Size, options.Targets = first.Size, slices.Clone(first.targets)
	for _, layer := range layers {
		if option, cure := first.conflictWith(layer); option != "" {
			return options, &OptionError{option, fmt.Sprintf("layers %q and %q share an atlas, since their targets overlap; %s", first.Name, layer.Name, cure)}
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
	return options, nil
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
func (a sharer) conflictWith(b sharer) (option, cure string) {
	switch {
	case a.UV != b.UV:
		return "uv", "give them the same"
	case a.Density*float64(max(b.Size, 1)) != b.Density*float64(max(a.Size, 1)):
		return "density", "give them the same, or densities in the proportion of their sizes"
	case !slices.Equal(a.options.Scales, b.options.Scales):
		return "texel-scale", "give them the same"
	}
	return "", ""
}
