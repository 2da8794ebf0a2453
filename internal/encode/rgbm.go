// Pictures as RGBM: 8-bit colour, and in the fourth channel what to multiply it by.

package encode

import (
	"io"

	"github.com/kiln-bake/kiln/internal/format/png"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// putRGBM takes values from 0 to 1. It uses the least multiplier that reaches what the codes will stand for, so
// that coding those values again changes nothing.
func putRGBM(codes []byte, r, g, b float32) {
	largest := 255 * max(r, g, b)
	multiplier := max(int(largest+0.999), 1) // Rounding may have put it just above a whole number.
	if multiplier > 1 && int(largest*(255/float32(multiplier))+0.5)*multiplier <= 255*(multiplier-1) {
		multiplier--
	}
	gain := 255 / float32(multiplier)
	for i, value := range [3]float32{r, g, b} {
		codes[i] = byte(min(int(255*value*gain+0.5), 255))
	}
	codes[3] = byte(multiplier)
}

func writeRGBM(w io.Writer, pictures []Picture, codings []Coding, threads int) error {
	image, c := pictures[0].Levels[0], codings[0]
	rows := pixels.Rows[byte]{Width: image.Width, Height: image.Height, Channels: 4}
	rows.Fill = func(row []byte, y int) {
		values := image.Row(y)
		for x := range image.Width {
			rgb := pixels.RGB(values, image.Channels, x)
			putRGBM(row[4*x:], unit(c.reduce(rgb[0])), unit(c.reduce(rgb[1])), unit(c.reduce(rgb[2])))
		}
	}
	return png.Write(w, &pixels.Codes{Rows: rows, Bytes: 1}, threads)
}

func readRGBM(data []byte, pictures []Picture, _ []Coding) error {
	codes, err := png.Decode(data)
	if err != nil {
		return err
	}
	if err := checkCodes(codes, 4, 1); err != nil {
		return err
	}
	image, row := pixels.New(codes.Width, codes.Height, pictures[0].Output.Channels), make([]byte, codes.Stride())
	for y := range image.Height {
		codes.Fill(row, y)
		for x := range image.Width {
			for channel := range image.Channels {
				image.At(x, y)[channel] = float32(row[4*x+channel]) * float32(row[4*x+3]) / (255 * 255)
			}
		}
	}
	pictures[0].Levels = []*pixels.Image{image}
	return nil
}
