package kiln

// A layer at texels: its images, and what scene.glb shows of them.

import (
	"bytes"
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/state"
)

const blackLightmap = "no light reaches any surface, so the lightmap is black; --sky sun adds daylight"

const occlusionMap = "ao"

func (l *layerRun) bakeTexels(ctx context.Context, last bool) error {
	l.addTangents()
	pages, err := l.prepared.Texels(ctx, last)
	if err != nil {
		return l.inScene(err)
	}
	if light := pictureOf(pages, maps.Lightmap); light != nil && l.base == nil && isBlack(light.Pages) {
		l.warn(blackLightmap)
	}
	l.watch.progress("write", 0, 0)
	l.report.Atlas = new(atlasOf(l.source, l.layer.View))
	l.onSurface = pages.OnSurface
	defer func() { l.copies, l.onSurface = nil, nil }() // which would hold their memory through the next layer
	if err := l.embed(ctx, pages); err != nil {
		return err
	}
	return l.abreast(ctx, 2, func(index, _ int) error {
		switch {
		case index == 0:
			return l.writeImages(ctx, l.images, func(output, page int) (string, encode.Picture) {
				picture := pages.Pictures[output]
				return picture.Map, encode.Picture{Output: picture.Output, Levels: slices.Concat(picture.Pages[page:page+1], picture.Mips[page])}
			})
		case last:
			return l.writeScene(ctx)
		}
		return nil
	})
}

func pictureOf(pages *bake.Pages, name string) *bake.Picture {
	if i := slices.IndexFunc(pages.Pictures, func(p *bake.Picture) bool { return p.Map == name }); i >= 0 {
		return pages.Pictures[i]
	}
	return nil
}

func isBlack(pages []*pixels.Image) bool {
	return !slices.ContainsFunc(pages, func(page *pixels.Image) bool {
		return slices.ContainsFunc(page.Values, func(value float32) bool { return value > 0 })
	})
}

// addTangents gives scene.glb those that the entered layer's maps depend on.
func (l *layerRun) addTangents() {
	s, frames := l.prepared.Scene, l.prepared.Tangents
	for i := 0; i < len(s.Instances) && frames != nil; i++ {
		if l.layer.Targets != nil && !l.layer.Targets[i] || l.hasTangents[i] {
			continue
		}
		l.hasTangents[i] = true
		for part := range s.Meshes[s.Instances[i].Mesh].Parts {
			if made, corners := frames.Made(i, part); made != nil {
				values := make([]float32, 0, 4*len(made))
				for _, tangent := range made {
					values = append(values, tangent[:]...)
				}
				l.attributes = append(l.attributes, state.Attribute{Attribute: export.Attribute{Name: "TANGENT", Instance: i, Part: part, Width: 4, Values: values, Corners: corners}})
			}
		}
	}
}

// abreast runs some jobs side by side, and shares the threads among them.
func (r *bakeRun) abreast(ctx context.Context, jobs int, do func(index, threads int) error) error {
	abreast := max(min(r.whole.Threads, jobs), 1)
	return parallel.For(ctx, abreast, jobs, func(_, index int) error { return do(index, (r.whole.Threads+abreast-1)/abreast) })
}

func (l *layerRun) fillsSheet() bool {
	sheet := l.prepared.Sheets[l.sheet]
	return sheet.For(l.layer.Targets, 0) == sheet
}

// embed makes the 8-bit copies of the pages for the scene. They are from the first layer of this bake that has them for
// all the objects of a sheet. A part goes into those that its layer has put there.
func (l *layerRun) embed(ctx context.Context, pages *bake.Pages) error {
	light, occlusion, name := pictureOf(pages, maps.Lightmap), pictureOf(pages, occlusionMap), l.job.Name
	if !l.fillsSheet() {
		l.warnOfUnshown(light != nil)
		return nil
	}
	copies := l.sheets[l.sheet].Copies
	if l.base == nil {
		light, occlusion = l.takePlace(light), l.takePlace(occlusion)
	}
	l.copies = make([]pngCopy, len(copies))
	return l.abreast(ctx, len(copies), func(page, threads int) (err error) {
		into := &copies[page]
		takes := func(picture *bake.Picture, data []byte, owner string) bool {
			return picture != nil && picture.Pages[page] != nil && (l.base == nil || data != nil && owner == name)
		}
		if takes(light, into.PNG, into.LightLayer) {
			coding := encode.Coding{Encoding: "srgb", Scale: float32(into.Intensity)}
			into.PNG, coding, err = l.asPNG(light, page, into.PNG, coding, threads)
			into.Intensity, into.LightLayer = float64(coding.Scale), name
		}
		if into.PNG != nil {
			into.Occlusion, into.OcclusionLayer = nil, ""
		} else if err == nil && takes(occlusion, into.Occlusion, into.OcclusionLayer) {
			into.Occlusion, _, err = l.asPNG(occlusion, page, into.Occlusion, encode.Coding{Encoding: "linear", Scale: 1}, threads)
			into.OcclusionLayer = name
		}
		return err
	})
}

// takePlace returns a picture unless another layer of this bake already shows that map on the sheet.
func (l *layerRun) takePlace(picture *bake.Picture) *bake.Picture {
	if picture == nil || l.shown[place{picture.Map, l.sheet}] {
		return nil
	}
	first := &l.sheets[l.sheet].Copies[0]
	data, owner := first.PNG, first.LightLayer
	if picture.Map == occlusionMap {
		data, owner = first.Occlusion, first.OcclusionLayer
	}
	// A layer that comes before it in the job keeps its place, as it would in a bake of them all.
	if data != nil && slices.ContainsFunc(l.layers[:slices.Index(l.layers, l)], func(other *layerRun) bool { return other.job.Name == owner }) {
		return nil
	}
	if l.shown[place{picture.Map, l.sheet}] = true; data != nil {
		l.warnOf(&remnant{Layer: Layer{Name: owner, At: "texels"}}, []string{picture.Map},
			" gives way to this bake's in "+sceneFile+", and stays listed until its files are deleted")
	}
	return picture
}

// warnOfUnshown is for a layer that has only some of its sheet's objects.
func (l *layerRun) warnOfUnshown(hasLight bool) {
	if hasLight && l.base == nil && !slices.ContainsFunc(l.layers, func(other *layerRun) bool {
		return other.sheet == l.sheet && slices.Contains(other.job.Maps, maps.Lightmap) && other.fillsSheet()
	}) {
		l.warn(sceneFile + " does not show this lightmap, since its atlas holds other objects too; bake a lightmap for all of them, or give the layers separate targets")
	}
}

// pngCopy is a page that has been encoded for the scene, which spares doing so again for its own file.
type pngCopy struct {
	of   *pixels.Image
	data []byte
}

// asPNG takes the earlier copy and its coding, which a part goes into.
func (l *layerRun) asPNG(picture *bake.Picture, page int, earlier []byte, coding encode.Coding, threads int) ([]byte, encode.Coding, error) {
	single := encode.Picture{Output: picture.Output, Levels: picture.Pages[page : page+1]}
	if l.base != nil {
		return l.pastePNG(earlier, coding, single, page, threads)
	}
	var encoded bytes.Buffer
	coding = encode.Fit("png", single)
	err := encode.Write(&encoded, "png", []encode.Picture{single}, []encode.Coding{coding}, threads)
	l.copies[page] = pngCopy{picture.Pages[page], bytes.Clone(encoded.Bytes())} // without the slack
	return l.copies[page].data, coding, err
}
