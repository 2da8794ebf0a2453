package kiln

// A layer at probes, and its files.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/probe"
)

const (
	probesFile = "probes.json"
	// probesPage stands for the page in the names of a grid's images, which keeps them apart from those of texels.
	probesPage   = "probes"
	volumeFormat = "ktx2"
	ambientCube  = "ambient-cube"
)

var (
	bevyVolume  = maps.Output{Name: "bevy-volume", Channels: 3, Kind: maps.Light}
	remedies    = map[string]probe.State{"move": probe.Moved, "fill": probe.Filled, "keep": probe.Kept}
	errNoProbes = errors.New("the targets have no area, so there is nowhere to put probes")
)

// ProbeCounts says how many of a layer's probes stand inside a wall or a solid, by what was done about it.
type ProbeCounts struct {
	Moved  int `json:"moved"`
	Filled int `json:"filled"`
	Kept   int `json:"kept"`
}

// Probes is Bake with At set to probes. Of a job with layers, it bakes those that are at probes.
func Probes(ctx context.Context, job Job, progress func(Progress)) (*Result, error) {
	return watched(ctx, job, progress, func(ctx context.Context, job Job, watch *stopwatch) (*Result, error) {
		return runBake(ctx, job, "probes", watch)
	})
}

// listVolumes adds the images of a grid.
func (l *layerRun) listVolumes() error {
	if !l.job.isGrid() {
		return nil
	}
	format := cmp.Or(l.job.Format, volumeFormat)
	stacked := 1
	if slices.Contains(l.job.Maps, ambientCube) {
		stacked = 6
		name := l.job.imageName(bevyVolume.Name, probesPage, 0, format)
		l.images = append(l.images, imageFile{name: name, format: format, outputs: []int{len(l.layer.Maps.Outputs())}})
	}
	if l.probes != nil {
		counts := l.probes.Grid.Counts
		if err := encode.RefusesSize(format, counts[0], stacked*counts[1]*counts[2]); err != nil {
			return &OptionError{"format", err.Error() + "; use --format ktx2, or a coarser grid"}
		}
	}
	return l.listPage(0, probesPage, format)
}

// takeProbes hands over those that were found, or spreads them now.
func (l *layerRun) takeProbes(ctx context.Context) (*probe.Set, error) {
	if set := l.probes; set != nil {
		l.probes = nil
		return set, nil
	}
	return probe.Spread(ctx, l.prepared.Flat, l.layer.Targets, l.job.Surface, l.whole.Seed)
}

func (l *layerRun) bakeProbes(ctx context.Context) error {
	l.watch.progress("place", 0, 0)
	set, err := l.takeProbes(ctx)
	if err != nil {
		return err
	}
	if len(set.Probes) == 0 {
		return l.inScene(errNoProbes)
	}
	outputs, err := l.prepared.Probes(ctx, set, remedies[l.job.Inside])
	if err != nil {
		return l.inScene(err)
	}
	l.report.Probes = &ProbeCounts{set.Count(probe.Moved), set.Count(probe.Filled), set.Count(probe.Kept)}
	l.warnOfProbes(set, outputs)

	l.watch.progress("write", 0, 0)
	name := l.job.layered(probesFile)
	err = l.folder.Write(ctx, name, func(w io.Writer) error {
		return set.WriteJSON(ctx, w, outputs, l.prepared.Flat.Origin, l.whole.Threads)
	})
	if err == nil {
		err = l.writeImages(ctx, l.images, func(output, _ int) (string, encode.Picture) { return volumeOf(set.Grid, outputs, output) })
	}
	l.result.Files = append(l.result.Files, File{Name: name, Layer: l.job.Name})
	return err
}

func (l *layerRun) warnOfProbes(set *probe.Set, outputs []maps.Values) {
	light := slices.IndexFunc(outputs, func(v maps.Values) bool { return v.Map == "sh" || v.Map == maps.Lightmap })
	switch {
	case set.Count(probe.Kept) == len(set.Probes) && l.job.Inside != "keep":
		l.warn(fmt.Sprintf("every probe (%d in all) is inside a solid or behind single-sided faces, and was measured there; check their places, with Y up", len(set.Probes)))
	case light >= 0 && isBlack([]*pixels.Image{{Values: outputs[light].Values}}):
		l.warn("no light reaches any probe, so they are black; --sky sun adds daylight")
	}
}

// volumeOf returns one of the outputs as a 3D texture or, for the number after the last, Bevy's.
func volumeOf(grid *probe.Grid, outputs []maps.Values, number int) (name string, picture encode.Picture) {
	picture.Levels = make([]*pixels.Image, 1)
	if number < len(outputs) {
		picture.Output = outputs[number].Output
		picture.Levels[0], picture.Depth = grid.Volume(outputs[number])
		return outputs[number].Map, picture
	}
	picture.Output = bevyVolume
	picture.Levels[0], picture.Depth = grid.BevyVolume(slices.DeleteFunc(slices.Clone(outputs), func(v maps.Values) bool { return v.Map != ambientCube }))
	return ambientCube, picture
}
