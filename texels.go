package kiln

// A layer at texels: its images, and what scene.glb shows of them.

import (
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const blackLightmap = "no light reaches any surface, so the lightmap is black; --sky sun adds daylight"

func (l *layerRun) bakeTexels(ctx context.Context, last bool) error {
	l.addTangents()
	pages, err := l.prepared.Texels(ctx, last)
	if err != nil {
		return l.inScene(err)
	}
	if light := pictureOf(pages, maps.Lightmap); light != nil && isBlack(light.Pages) {
		l.warn(blackLightmap)
	}
	l.watch.progress("write", 0, 0)
	l.report.Atlas = new(atlasOf(l.source, l.layer.View))
	if err := l.embed(ctx, pages); err != nil {
		return err
	}
	return l.writeImages(ctx, l.images, func(output, page int) (string, encode.Picture) {
		picture := pages.Pictures[output]
		return picture.Map, encode.Picture{Output: picture.Output, Levels: slices.Concat(picture.Pages[page:page+1], picture.Mips[page])}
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
				l.attributes = append(l.attributes, export.Attribute{Name: "TANGENT", Instance: i, Part: part, Width: 4, Values: values, Corners: corners})
			}
		}
	}
}

// abreast runs some jobs side by side, and shares the threads among them.
func (l *layerRun) abreast(ctx context.Context, jobs int, do func(index, threads int) error) error {
	abreast := max(min(l.whole.Threads, jobs), 1)
	return parallel.For(ctx, abreast, jobs, func(_, index int) error { return do(index, (l.whole.Threads+abreast-1)/abreast) })
}

// embed makes the 8-bit copies of the pages for the scene. It takes them from the first layer of a sheet that has
// them for all its objects.
func (l *layerRun) embed(ctx context.Context, pages *bake.Pages) error {
	sheet, firstPage := l.prepared.Sheets[l.sheet], 0
	for _, earlier := range l.prepared.Sheets[:l.sheet] {
		firstPage += earlier.Pages
	}
	if sheet.For(l.layer.Targets, 0) != sheet {
		return nil
	}
	light, occlusion := pictureOf(pages, maps.Lightmap), pictureOf(pages, "ao")
	return l.abreast(ctx, sheet.Pages, func(page, threads int) (err error) {
		into := &l.lightmaps[firstPage+page]
		switch {
		case into.PNG != nil:
		case light != nil:
			into.PNG, into.Intensity, err = asPNG(light, page, threads)
		case occlusion != nil && into.Occlusion == nil:
			into.Occlusion, _, err = asPNG(occlusion, page, threads)
		}
		return err
	})
}

func asPNG(picture *bake.Picture, page, threads int) (data []byte, scale float64, err error) {
	var encoded bytes.Buffer
	single := encode.Picture{Output: picture.Output, Levels: picture.Pages[page : page+1]}
	coding := encode.Fit("png", single)
	err = encode.Write(&encoded, "png", []encode.Picture{single}, []encode.Coding{coding}, threads)
	return bytes.Clone(encoded.Bytes()), float64(coding.Scale), err // without the slack
}

// writeImages writes some files whose names are claimed, and lists them in the result.
func (l *layerRun) writeImages(ctx context.Context, files []imageFile, pictureAt func(output, page int) (name string, picture encode.Picture)) error {
	listed := make([][]File, len(files))
	err := l.abreast(ctx, len(files), func(index, threads int) error {
		file := &files[index]
		var pictures []encode.Picture
		var codings []encode.Coding
		for _, output := range file.outputs {
			name, picture := pictureAt(output, file.page)
			coding := encode.Fit(file.format, picture)
			if !encode.HoldsMips(file.format) {
				picture.Levels = picture.Levels[file.level : file.level+1]
			}
			pictures, codings = append(pictures, picture), append(codings, coding)
			listed[index] = append(listed[index], File{file.name, l.job.Name, &Image{
				Map: name, Output: picture.Output.Name, Page: file.page, Level: file.level, Format: file.format, Channels: picture.Output.Channels,
				Encoding: coding.Encoding, Scale: coding.Scale, Bias: coding.Bias, Labels: picture.Output.Labels, Slices: picture.Depth,
			}})
		}
		return l.folder.Write(ctx, file.name, func(w io.Writer) error { return encode.Write(w, file.format, pictures, codings, threads) })
	})
	l.result.Files = append(l.result.Files, slices.Concat(listed...)...)
	return err
}
