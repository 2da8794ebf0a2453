// Pictures in Radiance files.

package encode

import (
	"io"

	"github.com/kiln-bake/kiln/internal/format/hdr"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func writeHDR(w io.Writer, pictures []Picture, codings []Coding, threads int) error {
	return hdr.Write(w, codings[0].rows(pictures[0].Levels[0]), threads)
}

func readHDR(data []byte, pictures []Picture, _ []Coding) error {
	image, err := hdr.Decode(data)
	if err != nil {
		return err
	}
	if pictures[0].Output.Channels == 1 {
		grey := pixels.New(image.Width, image.Height, 1)
		for i := range grey.Values {
			grey.Values[i] = image.Values[3*i]
		}
		image = grey
	}
	pictures[0].Levels = []*pixels.Image{image}
	return nil
}
