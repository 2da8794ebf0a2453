package png

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	standard "image/png"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// bestRatio is the most that deflate can shrink by, which exposes sizes that a file only claims.
const bestRatio = 1032

// Decode returns the codes of a grey, RGB or RGBA image. It leaves SRGB unset.
func Decode(data []byte) (*pixels.Codes, error) {
	size, err := standard.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if size.Width > min(pixels.MaxPixels, bestRatio*len(data))/size.Height {
		return nil, fmt.Errorf("PNG claims %d x %d pixels in %d bytes", size.Width, size.Height, len(data))
	}
	decoded, err := standard.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var held []byte
	codes := &pixels.Codes{Rows: pixels.Rows[byte]{Width: size.Width, Height: size.Height}}
	switch m := decoded.(type) {
	case *image.Gray:
		held, codes.Channels, codes.Bytes = m.Pix, 1, 1
	case *image.Gray16:
		held, codes.Channels, codes.Bytes = m.Pix, 1, 2
	case *image.RGBA: // The library's type for a file without alpha.
		held, codes.Channels, codes.Bytes = m.Pix, 3, 1
	case *image.RGBA64:
		held, codes.Channels, codes.Bytes = m.Pix, 3, 2
	case *image.NRGBA:
		held, codes.Channels, codes.Bytes = m.Pix, 4, 1
	case *image.NRGBA64:
		held, codes.Channels, codes.Bytes = m.Pix, 4, 2
	default:
		return nil, errors.New("PNG with a palette is not supported")
	}
	heldSize, pixelSize := len(held)/(size.Width*size.Height), codes.Channels*codes.Bytes
	codes.Fill = func(row []byte, y int) {
		for x := range size.Width {
			copy(row[x*pixelSize:][:pixelSize], held[(y*size.Width+x)*heldSize:])
		}
	}
	return codes, nil
}
