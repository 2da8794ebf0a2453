package kiln

// Putting a part into the earlier images.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func (l *layerRun) findTexels(ctx context.Context) error {
	part, view := l.part(), l.layer.View
	if part.Window = l.region.window; l.region.page != "" {
		var names []string
		for page := range view.Pages {
			names = append(names, view.PageName(page))
		}
		if part.Page = slices.Index(names, l.region.page); part.Page < 0 && len(l.layers) == 1 {
			return &OptionError{"region", fmt.Sprintf("there is no page %q; the first is %s and the last %s", l.region.page, names[0], names[len(names)-1])}
		}
	}
	l.layer.Part = part
	sites, err := l.prepared.ChooseTexels(ctx, l.layer, l.base.Sites)
	l.report.Part = int64(sites)
	return err
}

// findImages sets the earlier entries of each of the layer's images, which must hold just what it would write.
func (l *layerRun) findImages() error {
	byName, outputs := map[string][]File{}, l.imageOutputs()
	for _, file := range l.remnantOf(*l.base).files {
		if file.Image != nil {
			byName[file.Name] = append(byName[file.Name], file)
		}
	}
	for i := range l.images {
		image := &l.images[i]
		if image.earlier = byName[image.name]; image.earlier != nil && !l.exists(image.name) {
			return l.unusable(image.name, fs.ErrNotExist)
		}
		delete(byName, image.name)
		if !slices.EqualFunc(image.outputs, image.earlier, func(number int, was File) bool {
			return was.Output == outputs[number].Name && was.Format == image.format && was.Channels == outputs[number].Channels && slices.Equal(was.Labels, outputs[number].Labels)
		}) {
			return l.unusable(image.name, errors.New("the earlier bake put other maps, groups or lights there, or none"))
		}
	}
	for _, file := range l.remnantOf(*l.base).files {
		if byName[file.Name] != nil && l.makerOf(&file) == l {
			return l.unusable(file.Name, errors.New("this bake does not make it, as its bands, groups or lights differ"))
		}
	}
	return nil
}

func codingOf(image *Image) encode.Coding {
	return encode.Coding{Encoding: image.Encoding, Scale: image.Scale, Bias: image.Bias}
}

// pasteImages takes the files of one page, and pictures that are NaN outside the part. A page that the part does not
// reach has no levels, and its files stay.
func (l *layerRun) pasteImages(ctx context.Context, files []imageFile, pictureAt pictureFinder, threads int) (listed []File, err error) {
	whole := map[int]*storedPicture{}
	for _, file := range files {
		if _, fresh := pictureAt(file.outputs[0], file.page); fresh.Levels[0] == nil {
			for _, entry := range file.earlier {
				entry.Kept, entry.Outdated = true, false
				listed = append(listed, entry)
			}
		} else if err := l.readImage(&file, whole); err != nil {
			return nil, l.unusable(file.name, err)
		}
	}
	if len(whole) == 0 {
		return listed, nil
	}
	for _, file := range files {
		for _, output := range file.outputs {
			if stored := whole[output]; file.level == 0 {
				var fresh encode.Picture
				if stored.name, fresh = pictureAt(output, file.page); !slices.EqualFunc(stored.Levels, fresh.Levels, sameSize) {
					return nil, l.unusable(file.name, errors.New("it, or one of its mips, does not have the size that it was baked at"))
				}
				stored.Depth, stored.coding = fresh.Depth, encode.Paste(file.format, &stored.Picture, stored.coding, fresh.Levels, l.surfaceOn(file.page))
			}
		}
		entries, err := l.writeImage(ctx, &file, func(output int) storedPicture { return *whole[output] }, threads)
		if listed = append(listed, entries...); err != nil {
			return nil, err
		}
	}
	return listed, nil
}

// surfaceOn tells the texels of a page that lie on a surface. It is nil at probes.
func (l *layerRun) surfaceOn(page int) func() []bool {
	if l.onSurface == nil {
		return nil
	}
	return func() []bool { return l.onSurface(page) }
}

func sameSize(a, b *pixels.Image) bool {
	return a.Width == b.Width && a.Height == b.Height && a.Channels == b.Channels
}

// readImage adds the levels in a file to the pictures of its outputs.
func (l *layerRun) readImage(file *imageFile, pictures map[int]*storedPicture) error {
	data, err := l.readBack(file.name)
	if err != nil {
		return err
	}
	all, codings := l.imageOutputs(), make([]encode.Coding, len(file.outputs))
	outputs := slices.Clone(all[:len(file.outputs)])
	for i, number := range file.outputs {
		outputs[i], codings[i] = all[number], codingOf(file.earlier[i].Image)
	}
	read, err := encode.Read(data, file.format, outputs, codings)
	for i, picture := range read {
		if stored := pictures[file.outputs[i]]; stored != nil {
			stored.Levels = append(stored.Levels, picture.Levels...)
		} else {
			pictures[file.outputs[i]] = &storedPicture{Picture: picture, coding: codings[i]}
		}
	}
	return err
}

// pastePNG puts a part into one of the copies in scene.glb.
func (l *layerRun) pastePNG(data []byte, coding encode.Coding, fresh encode.Picture, page, threads int) ([]byte, encode.Coding, error) {
	read, err := encode.Read(data, "png", []maps.Output{fresh.Output}, []encode.Coding{coding})
	if err == nil && !sameSize(read[0].Levels[0], fresh.Levels[0]) {
		err = errors.New("the copy of a page has another size")
	}
	if err != nil {
		return nil, coding, err
	}
	var encoded bytes.Buffer
	coding = encode.Paste("png", &read[0], coding, fresh.Levels, l.surfaceOn(page))
	err = encode.Write(&encoded, "png", read, []encode.Coding{coding}, threads)
	return encoded.Bytes(), coding, err
}
