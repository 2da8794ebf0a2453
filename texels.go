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
	if err := l.embed(ctx, pages); err != nil {
		return err
	}
	defer func() { l.copies = nil }() // which would hold the pages through the next layer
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

// embed makes the 8-bit copies of the pages for the scene. It takes them from the first layer of a sheet that has
// them for all its objects.
func (l *layerRun) embed(ctx context.Context, pages *bake.Pages) error {
	sheet, name := l.prepared.Sheets[l.sheet], l.job.Name
	if sheet.For(l.layer.Targets, 0) != sheet {
		return nil
	}
	light, occlusion := pictureOf(pages, maps.Lightmap), pictureOf(pages, occlusionMap)
	l.copies = make([]pngCopy, sheet.Pages)
	return l.abreast(ctx, sheet.Pages, func(page, threads int) (err error) {
		into := &l.sheets[l.sheet].Copies[page]
		// A whole bake fills an empty place, and a part goes into what its layer put there.
		takes := func(picture *bake.Picture, data []byte, owner string) bool {
			return picture != nil && picture.Pages[page] != nil && (l.base == nil && data == nil || l.base != nil && data != nil && owner == name)
		}
		switch {
		case takes(light, into.PNG, into.LightLayer):
			coding := encode.Coding{Encoding: "srgb", Scale: float32(into.Intensity)}
			into.PNG, coding, err = l.asPNG(light, page, into.PNG, coding, threads)
			into.Intensity, into.LightLayer = float64(coding.Scale), name
		case into.PNG == nil && takes(occlusion, into.Occlusion, into.OcclusionLayer):
			into.Occlusion, _, err = l.asPNG(occlusion, page, into.Occlusion, encode.Coding{Encoding: "linear", Scale: 1}, threads)
			into.OcclusionLayer = name
		}
		return err
	})
}

// pngCopy is a page that has been encoded for the scene, which spares doing so again for its own file.
type pngCopy struct {
	of   *pixels.Image
	data []byte
}

// asPNG takes the copy that a part goes into and its coding, or nil.
func (l *layerRun) asPNG(picture *bake.Picture, page int, earlier []byte, coding encode.Coding, threads int) ([]byte, encode.Coding, error) {
	single := encode.Picture{Output: picture.Output, Levels: picture.Pages[page : page+1]}
	if earlier != nil {
		return pastePNG(earlier, coding, single, threads)
	}
	var encoded bytes.Buffer
	coding = encode.Fit("png", single)
	err := encode.Write(&encoded, "png", []encode.Picture{single}, []encode.Coding{coding}, threads)
	l.copies[page] = pngCopy{picture.Pages[page], bytes.Clone(encoded.Bytes())} // without the slack
	return l.copies[page].data, coding, err
}
