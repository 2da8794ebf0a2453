package kiln

// Putting a part into the earlier probes.

import (
	"context"
	"errors"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/probe"
	"github.com/kiln-bake/kiln/internal/scene"
)

// partProbes is the earlier probes of a layer, and those to measure again.
type partProbes struct {
	file *probe.File
	*probe.Part
}

func (l *layerRun) findPartProbes(ctx context.Context) error {
	if l.region.window != nil {
		return nil
	}
	name := l.job.layered(probesFile)
	data, err := l.readBack(name)
	var file *probe.File
	if err == nil {
		file, err = probe.ReadFile(data)
	}
	if err != nil {
		return l.unusable(name, err)
	}
	if !file.Holds(l.layer.Maps.ResolveRows(nil, nil)) {
		return l.unusable(name, errors.New("it holds other bands, groups or lights than this bake makes"))
	}
	var set *probe.Set
	if l.job.isGrid() && file.Grid != nil {
		set = file.Grid.Set() // wherever the objects now reach
	} else if set, err = l.takeProbes(ctx); err != nil {
		return err
	}
	if len(set.Probes) != len(file.Probes) || (set.Grid == nil) != (file.Grid == nil) {
		return l.unusable(name, errors.New("it has another number of probes than this bake"))
	}
	own := l.probesInRegion(set)
	for i := range own {
		if own[i] {
			l.report.Part++
		} else if set.Grid == nil && file.Differs(set, i) {
			return l.unusable(name, errors.New("some probes outside the part would now stand elsewhere"))
		}
	}
	l.probes, l.partProbes = nil, partProbes{file, set.Part(own)}
	return nil
}

// probesInRegion takes a probe to belong to the objects if it is within a spacing of the bounds of one.
func (l *layerRun) probesInRegion(set *probe.Set) (own []bool) {
	if l.region.objects != nil {
		var boxes []probe.Box
		alone := *l.source.Scene
		eachTarget(l.source.Scene, l.region.objects, func(i int) {
			alone.Instances = []scene.Instance{l.source.Scene.Instances[i]}
			box, _ := probe.Extent(&alone, nil)
			boxes = append(boxes, box)
		})
		own = set.Near(boxes, 1)
	}
	if l.region.box == nil {
		return own
	}
	inBox := set.Near([]probe.Box{*l.region.box}, 0)
	for i := range own {
		inBox[i] = inBox[i] && own[i]
	}
	return inBox
}

func (l *layerRun) rebakeProbes(ctx context.Context) error {
	file, part, name := l.partProbes.file, l.partProbes.Part, l.job.layered(probesFile)
	outputs, err := l.prepared.Probes(ctx, part.Set, remedies[l.job.Inside])
	if err != nil {
		return l.inScene(err)
	}
	l.watch.progress("write", 0, 0)
	file.Paste(part, outputs, l.prepared.Flat.Origin)
	counts := file.Count()
	l.report.Probes, outputs = &ProbeCounts{counts[probe.Moved], counts[probe.Filled], counts[probe.Kept]}, part.Scatter(outputs)
	if err = l.folder.Write(ctx, name, file.Write); err == nil {
		err = l.writeImages(ctx, l.images, func(output, _ int) (string, encode.Picture) { return volumeOf(part.Grid, outputs, output) })
	}
	l.result.Files = append(l.result.Files, File{Name: name, Layer: l.job.Name})
	return err
}
