package kiln

// Which instances take room in an atlas that is for textures alone.

import (
	"fmt"
	"math"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// only returns the source with some of its instances, and narrows the options to match.
func only(source *load.Source, options *atlas.Options, wanted func(instance int) bool) *load.Source {
	rest, remaining := *source, *source.Scene
	rest.Scene, rest.Nodes, remaining.Instances = &remaining, nil, nil
	var scales []float64
	for i, instance := range source.Scene.Instances {
		if wanted(i) {
			rest.Nodes, remaining.Instances = append(rest.Nodes, source.Nodes[i]), append(remaining.Instances, instance)
			if options.Scales != nil {
				scales = append(scales, options.Scales[i])
			}
		}
	}
	options.Scales = scales
	return &rest
}

// withoutTextured leaves out the instances that will keep their TEXCOORD_0.
func withoutTextured(source *load.Source, options *atlas.Options, job *Job, watch *stopwatch) (*load.Source, error) {
	var textured []int
	rest := only(source, options, func(i int) bool {
		if export.Textured(source, i) {
			textured = append(textured, i)
			return false
		}
		return true
	})
	switch {
	case textured == nil:
	case rest.Nodes == nil:
		return nil, fmt.Errorf("%s: new UVs in TEXCOORD_0 would break the textures of every object: %s; --texcoord 1 adds a second set",
			job.Scene, nameSome(source, textured))
	default:
		watch.warn(job.Scene+": ", "objects whose textures read TEXCOORD_0 are left alone: "+nameSome(source, textured))
	}
	return rest, nil
}

// oneOfEachMesh leaves, of the instances of each of the file's meshes, the one that needs the most texels.
func oneOfEachMesh(source *load.Source, options *atlas.Options) *load.Source {
	meshOf := func(instance int) int { return source.Document.Nodes[source.Nodes[instance]].Mesh }
	largest, sizes := make([]int, len(source.Document.Meshes)), make([]float64, len(source.Document.Meshes))
	for i := range source.Scene.Instances {
		size := math.SmallestNonzeroFloat64
		for _, row := range source.Scene.Instances[i].WorldFromObject {
			size = math.Hypot(size, scene.VecOf([3]float64(row[:3])).Length())
		}
		if options.Scales != nil {
			size *= options.Scales[i]
		}
		if mesh := meshOf(i); sizes[mesh] == 0 || size > sizes[mesh] {
			largest[mesh], sizes[mesh] = i, size
		}
	}
	return only(source, options, func(i int) bool { return largest[meshOf(i)] == i })
}

// withCopies lists every instance of the source, at the place of the one that stood for its mesh.
func withCopies(source *load.Source, placed []Instance) []Instance {
	nodes, byMesh := source.Document.Nodes, map[int]Instance{}
	for _, instance := range placed {
		byMesh[nodes[instance.Node].Mesh] = instance
	}
	all := make([]Instance, len(source.Nodes))
	for i, node := range source.Nodes {
		all[i] = byMesh[nodes[node].Mesh]
		all[i].Name, all[i].Node = source.Scene.Instances[i].Name, node
	}
	return all
}
