package kiln

// Whether an earlier atlas can serve the picked layers.

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/state"
)

// hold is how firmly results depend on an earlier sheet.
type hold int

const (
	byOtherMaps hold = iota
	// byShownLight is for a lightmap that scene.glb would go on showing in place of one for fewer objects.
	byShownLight
	byUnpickedLayer
	byPart
)

func (r *bakeRun) holdOn(was int, remnants []remnant, part bool) hold {
	if part {
		return byPart
	}
	firmest := byOtherMaps
	for _, m := range remnants {
		switch {
		case m.Sheet != was+1:
		case slices.ContainsFunc(r.layers, func(l *layerRun) bool { return l.job.Name == m.Name && !r.isPicked(l) }):
			return byUnpickedLayer
		case slices.Contains(m.Settings.Maps, maps.Lightmap):
			firmest = byShownLight
		}
	}
	return firmest
}

// suits reports whether an earlier sheet can stand for one of the job's.
func (r *bakeRun) suits(sheet *state.Sheet, asked *atlas.Options, number int, held hold) bool {
	had := &sheet.Options
	anyLayer := func(test func(*layerRun) bool) bool {
		return slices.ContainsFunc(r.layers, func(l *layerRun) bool { return l.sheet == number && r.isPicked(l) && test(l) })
	}
	differs := asked.Mode != had.Mode || asked.Size != had.Size && asked.Size != sheet.Size || asked.Density != had.Density ||
		asked.Mips > had.Mips || !slices.Equal(asked.Scales, had.Scales)
	// Where the two sides of a wall were lit alike, the charts run on under it.
	mayLeak := sheet.Light != 0 && sheet.Light != r.lightDigest() && had.Mode != atlas.Keep && anyLayer((*layerRun).isLit)
	const kept, cure = "the atlas is kept for the layers that are not picked, but ", "; bake all layers to lay it out again"
	switch {
	case held == byPart:
	case held == byShownLight && !covers(asked.Targets, had.Targets) && anyLayer(func(l *layerRun) bool { return slices.Contains(l.job.Maps, maps.Lightmap) }):
		return false
	case held != byUnpickedLayer:
		return !differs && !mayLeak && sheet.Geometry == r.geometry
	case asked.Size == 0 && sheet.Size%atlas.Alignment(asked.Mips) != 0:
		return false
	case differs:
		r.watch.warn(r.whole.Output+": ", kept+"it was made for other Atlas options, so only the size and mips of the images follow these, and charts may bleed"+cure)
	case mayLeak:
		r.watch.warn(r.whole.Output+": ", kept+"it was made for other light, which may now leak under walls"+cure)
	}
	return true
}

// crossesTiles reports whether an instance that must stay as it is would have to be divided between UDIM tiles.
func crossesTiles(ctx context.Context, s *scene.Scene, atlases []atlas.Options, pinned []bool) bool {
	for _, options := range atlases {
		if options.Mode != atlas.Given || !slices.Contains(pinned, true) {
			continue
		}
		plan, err := atlas.NewPlan(ctx, s, options) // any error comes again when the scene is prepared
		for i := 0; i < len(pinned) && err == nil; i++ {
			if pinned[i] && plan.Borders(i) != nil {
				return true
			}
		}
	}
	return false
}

// lightDigest is never 0.
func (r *bakeRun) lightDigest() uint32 {
	digest, s := crc32.NewIEEE(), r.source.Scene
	lights, glows := slices.Clone(s.Lights), map[int]any{}
	for i := range lights {
		lights[i].Profile = nil
	}
	for i := range s.Materials {
		if emission := s.Materials[i].Emission; emission != [3]float32{} {
			glows[i] = emission
		}
	}
	_ = json.NewEncoder(digest).Encode([]any{r.whole.Sky, r.whole.LightOptions, lights, glows}) // they are all plain values
	return digest.Sum32() | 1
}

// warnOfUnburied names the objects that a move has laid open where a kept atlas gives them next to no texels.
func (r *bakeRun) warnOfUnburied(ctx context.Context) error {
	var opened []int
	for _, l := range r.picks() {
		if l.sheet < 0 || r.sheets[l.sheet].Geometry == r.geometry {
			continue
		}
		own, err := r.prepared.Unburied(ctx, l.layer, l.sheet, medianDensity(r.prepared.Sheets[l.sheet]))
		if opened = append(opened, own...); err != nil {
			return err
		}
	}
	if slices.Sort(opened); opened != nil {
		r.watch.warn(r.whole.Scene+": ", fmt.Sprintf("some of %s was buried when the atlas was laid out, and has too few texels now that it lies open; "+
			"bake the whole scene again, without --region, --only and --layer", nameSome(r.source, slices.Compact(opened))))
	}
	return nil
}
