package kiln

// Writing a layer's images, and listing them.

import (
	"context"
	"io"
	"slices"

	"github.com/kiln-bake/kiln/internal/encode"
)

// pictureFinder returns one page of an output, and the name of its map.
type pictureFinder func(output, page int) (name string, picture encode.Picture)

// storedPicture is a picture of some map, with its coding.
type storedPicture struct {
	name string
	encode.Picture
	coding encode.Coding
}

// writeImages writes some files whose names are claimed, and lists them in the result.
func (l *layerRun) writeImages(ctx context.Context, files []imageFile, pictureAt pictureFinder) error {
	// The levels of a picture share a coding, so a part goes into all of them at once.
	var batches [][]imageFile
	for _, file := range files {
		if l.base == nil || file.level == 0 {
			batches = append(batches, nil)
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], file)
	}
	listed := make([][]File, len(batches))
	err := l.abreast(ctx, len(batches), func(index, threads int) (err error) {
		if l.base != nil {
			listed[index], err = l.pasteImages(ctx, batches[index], pictureAt, threads)
			return err
		}
		file := &batches[index][0]
		listed[index], err = l.writeImage(ctx, file, func(output int) storedPicture {
			name, picture := pictureAt(output, file.page)
			return storedPicture{name, picture, encode.Fit(file.format, picture)}
		}, threads)
		return err
	})
	l.result.Files = append(l.result.Files, slices.Concat(listed...)...)
	return err
}

func (l *layerRun) writeImage(ctx context.Context, file *imageFile, pictureOf func(output int) storedPicture, threads int) (listed []File, err error) {
	var pictures []encode.Picture
	var codings []encode.Coding
	for _, output := range file.outputs {
		p := pictureOf(output)
		if !encode.HoldsMips(file.format) {
			p.Levels = p.Levels[file.level : file.level+1]
		}
		image := &Image{
			Map: p.name, Output: p.Output.Name, Page: file.page, Level: file.level, Format: file.format, Channels: p.Output.Channels,
			Encoding: p.coding.Encoding, Scale: p.coding.Scale, Bias: p.coding.Bias, Labels: p.Output.Labels, Slices: p.Depth,
		}
		if l.sheet >= 0 && l.layer.View.Tiles != nil {
			image.UDIM = l.layer.View.Tiles[file.page]
		}
		pictures, codings, listed = append(pictures, p.Picture), append(codings, p.coding), append(listed, File{Name: file.name, Layer: l.job.Name, Image: image})
	}
	return listed, l.folder.Write(ctx, file.name, func(w io.Writer) error {
		if l.copies != nil && file.format == "png" && l.copies[file.page].of == pictures[0].Levels[0] {
			_, err := w.Write(l.copies[file.page].data)
			return err
		}
		return encode.Write(w, file.format, pictures, codings, threads)
	})
}
