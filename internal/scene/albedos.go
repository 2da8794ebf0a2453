package scene

// The table of what rough facets reflect, which glossy materials read.

import (
	"sync"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func (f *Flat) addGloss() {
	f.Albedos = albedos()
	for i := range f.Materials {
		f.Materials[i].PBR.Dull = f.Dull(&f.Materials[i])
	}
}

var albedos = sync.OnceValue(func() []kernel.Albedo {
	const steps, facets = kernel.AlbedoSteps, 377
	table := make([]kernel.Albedo, (steps+1)*kernel.AlbedoRow)
	for step := range steps + 1 {
		row := table[step*kernel.AlbedoRow:][:kernel.AlbedoRow]
		var mean kernel.Albedo
		var total float32
		for column := range steps + 1 {
			root := float32(column) / steps
			row[column] = kernel.MeasureAlbedo(max(root*root, 1e-4), float32(step)/steps, facets)
			// The trapezoid rule, over views weighted by their cosine.
			weight := root * root * root
			if column == steps {
				weight /= 2
			}
			mean.Facing, mean.Grazing, total = mean.Facing+weight*row[column].Facing, mean.Grazing+weight*row[column].Grazing, total+weight
		}
		row[steps+1] = kernel.Albedo{Facing: mean.Facing / total, Grazing: mean.Grazing / total}
	}
	return table
})
