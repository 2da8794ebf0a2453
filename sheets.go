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

// mostPlacements bounds the memory of the sheets, each of which has an entry for every object.
const mostPlacements = 10_000_000

// planSheets returns the atlases of a job's layers, and the number of each layer's, which is -1 if it is not at
// texels. Targets go by layer and instance, and nil is all. A layer whose Size stays 0 takes its sheet's.
func (j *Job) planSheets(source *load.Source, layers []*Job, targets [][]bool, watch *stopwatch) (atlases []atlas.Options, sheetOf []int, err error) {
	if err := checkSets(source.Scene, layers, targets); err != nil {
		return nil, nil, err
	}
	recordOf := sync.OnceValues(func() (export.Record, error) { return export.RecordOf(source) })
	sheetOf = slices.Repeat([]int{-1}, len(layers))
	groups := groupLayers(source.Scene, layers, targets)
	if objects := len(source.Scene.Instances); len(groups) > 1 && len(groups)*objects > mostPlacements {
		return nil, nil, fmt.Errorf("%s: the layers need %d atlases, and a scene of %d objects may have %d; put more targets in each layer",
			j.Scene, len(groups), objects, max(mostPlacements/objects, 1))
	}
	for sheet, members := range groups {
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
	replacers := make([]*Job, len(s.Instances))
	for number, layer := range layers {
		if layer.At == "texels" && layer.UVSet == nil && layer.UV != "keep" {
			eachTarget(s, targets[number], func(i int) { replacers[i] = layer })
		}
	}
	for number, layer := range layers {
		for i := 0; i < len(replacers) && layer.At == "texels" && layer.uvSet() == scene.LightmapSet; i++ {
			if other := replacers[i]; other != nil && (targets[number] == nil || targets[number][i]) {
				return layer.blame(&OptionError{"uv-set", fmt.Sprintf(`layer %q bakes into TEXCOORD_1 of %q, which layer %q replaces; give that one uv = "keep", or other targets`,
					layer.Name, s.Instances[i].Name, other.Name)})
			}
		}
	}
	return nil
}

func eachTarget(s *scene.Scene, targets []bool, visit func(instance int)) {
	for i := range s.Instances {
		if targets == nil || targets[i] {
			visit(i)
		}
	}
}

// uvSet returns the set that a layer takes as it is, or -1 if it has lightmap UVs.
func (j *Job) uvSet() int {
	if j.UVSet == nil {
		return -1
	}
	return *j.UVSet
}

// groupLayers joins the layers at texels that use the same UVs of some object, directly or through other layers.
func groupLayers(s *scene.Scene, layers []*Job, targets [][]bool) (groups [][]int) {
	firstOf := make([]int, len(layers)) // by layer: the first of its group
	users := map[int][]int{}            // by set and instance: the latest layer that uses it, or -1
	for number, layer := range layers {
		if firstOf[number] = number; layer.At != "texels" {
			continue
		}
		user := users[layer.uvSet()]
		if user == nil {
			user = slices.Repeat([]int{-1}, len(s.Instances))
			users[layer.uvSet()] = user
		}
		eachTarget(s, targets[number], func(i int) {
			if other := user[i]; other >= 0 && firstOf[other] != firstOf[number] {
				kept, joined := min(firstOf[other], firstOf[number]), max(firstOf[other], firstOf[number])
				for k := range number + 1 {
					if firstOf[k] == joined {
						firstOf[k] = kept
					}
				}
			}
			user[i] = number
		})
	}
	groups = make([][]int, len(layers))
	for number, layer := range layers {
		if layer.At == "texels" {
			groups[firstOf[number]] = append(groups[firstOf[number]], number)
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
}
