package kiln

// Which layers share an atlas.

import (
	"fmt"
	"slices"
	"sync"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// planSheets returns the atlases of a job's layers, and the number of each layer's, which is -1 if it is not at
// texels. Targets go by layer and instance, and nil is all. A layer whose Size stays 0 takes its sheet's.
func (j *Job) planSheets(source *load.Source, layers []*Job, targets [][]bool, watch *stopwatch) (atlases []atlas.Options, sheetOf []int, err error) {
	if err := checkSets(source.Scene, layers, targets); err != nil {
		return nil, nil, err
	}
	recordOf := sync.OnceValues(func() (export.Record, error) { return export.RecordOf(source) })
	sheetOf = slices.Repeat([]int{-1}, len(layers))
	for sheet, members := range groupLayers(layers, targets) {
		var sharers []sharer
		for _, number := range members {
			s := sharer{Job: layers[number], targets: targets[number]}
			if s.options, err = s.adoptAtlas(source, recordOf); err != nil {
				return nil, nil, s.blame(err)
			}
			sharers, sheetOf[number] = append(sharers, s), sheet
		}
		options, err := sharedAtlas(sharers)
		if err != nil {
			return nil, nil, err
		}
		if options.Threads = j.Threads; options.Mode == atlas.Given {
			source.Scene.TakeInUVSet(options.Set)
		}
		atlases = append(atlases, options)
	}
	if slices.ContainsFunc(atlases, func(o atlas.Options) bool { return o.Mode == atlas.Auto }) && export.HasRecipe(source) {
		if record, _ := recordOf(); record.Recipe == nil && record.Displaced == nil {
			watch.warn(j.Scene+": ", "it has been edited since Kiln made its atlas, so its lightmap UVs may be moved or replaced; --uv keep takes them as they are")
		}
	}
	return atlases, sheetOf, nil
}

// checkSets refuses a layer that bakes into the UVs that another replaces.
func checkSets(s *scene.Scene, layers []*Job, targets [][]bool) error {
	for i, layer := range layers {
		if layer.At != "texels" || layer.uvSet() != scene.LightmapSet {
			continue
		}
		for k, other := range layers {
			if other.At != "texels" || other.UVSet != nil || other.UV == "keep" {
				continue
			}
			if shared := sharedTarget(targets[i], targets[k]); shared >= 0 && shared < len(s.Instances) {
				return layer.blame(&OptionError{"uv-set", fmt.Sprintf(`layer %q bakes into TEXCOORD_1 of %q, which layer %q replaces; give that one uv = "keep", or other targets`,
					layer.Name, s.Instances[shared].Name, other.Name)})
			}
		}
	}
	return nil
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
