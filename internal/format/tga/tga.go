// Package tga writes uncompressed Truevision TGA 2.0 images, and reads those that it writes.
package tga

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	headerSize    = 18
	extensionSize = 495
	signature     = "TRUEVISION-XFILE.\x00"
	topRowFirst   = 1 << 5
	// straightAlpha says of a fourth channel that it is of use, and is not multiplied into the others.
	straightAlpha = 3
)

var littleEndian = binary.LittleEndian

// imageTypes gives TGA's image type for a number of channels.
var imageTypes = map[int]byte{1: 3, 3: 2, 4: 2}

func header(width, height, channels int) []byte {
	h := make([]byte, headerSize)
	h[2] = imageTypes[channels]
	littleEndian.PutUint16(h[12:], uint16(width))
	littleEndian.PutUint16(h[14:], uint16(height))
	h[16], h[17] = byte(8*channels), topRowFirst
	if channels == 4 {
		h[17] |= 8 // the bits of the fourth
	}
	return h
}

// trailer returns the extension area, which is to start at the given offset, and the footer.
func trailer(offset, channels int) []byte {
	area := make([]byte, extensionSize)
	littleEndian.PutUint16(area, extensionSize)
	if channels == 4 {
		area[extensionSize-1] = straightAlpha
	}
	return append(littleEndian.AppendUint64(area, uint64(offset)), signature...) // The high half: no developer area.
}

// swapRedAndBlue turns RGB into the file's order, or back.
func swapRedAndBlue(row []byte, channels int) {
	for i := 0; channels > 1 && i < len(row); i += channels {
		row[i], row[i+2] = row[i+2], row[i]
	}
}

// Write writes an 8-bit image of 1 (grey), 3 (RGB) or 4 channels.
func Write(w io.Writer, image *pixels.Codes, threads int) error {
	width, height, stride := image.Width, image.Height, image.Stride()
	if imageTypes[image.Channels] == 0 || image.Bytes != 1 || min(width, height) < 1 || max(width, height) > math.MaxUint16 {
		return fmt.Errorf("cannot write %d x %d pixels of %d channels of %d bits as TGA", width, height, image.Channels, 8*image.Bytes)
	}
	if _, err := w.Write(header(width, height, image.Channels)); err != nil {
		return err
	}
	err := parallel.Write(w, threads, image.Bands(), func(out []byte, _, band int) ([]byte, error) {
		top, bottom := image.Band(band)
		out = slices.Grow(out, (bottom-top)*stride)[:(bottom-top)*stride]
		for y := top; y < bottom; y++ {
			image.Fill(out[(y-top)*stride:][:stride], y)
		}
		swapRedAndBlue(out, image.Channels)
		return out, nil
	})
	if err != nil {
		return err
	}
	_, err = w.Write(trailer(headerSize+height*stride, image.Channels))
	return err
}

// Decode returns the codes of a file that is laid out as Write does it. They refer to data.
func Decode(data []byte) (*pixels.Codes, error) {
	if len(data) < headerSize {
		return nil, errors.New("TGA is cut short in its header")
	}
	width, height, channels := int(littleEndian.Uint16(data[12:])), int(littleEndian.Uint16(data[14:])), int(data[16]/8)
	if imageTypes[channels] == 0 || min(width, height) < 1 || !slices.Equal(data[:headerSize], header(width, height, channels)) {
		return nil, errors.New("not a TGA as Kiln writes it: uncompressed, with 8 bits a channel and the top row first")
	}
	stride := width * channels
	if len(data) < headerSize+height*stride {
		return nil, fmt.Errorf("TGA is cut short at byte %d, before the end of its %d x %d pixels", len(data), width, height)
	}
	fill := func(row []byte, y int) {
		copy(row, data[headerSize+y*stride:][:stride])
		swapRedAndBlue(row, channels)
	}
	return &pixels.Codes{Rows: pixels.Rows[byte]{Width: width, Height: height, Channels: channels, Fill: fill}, Bytes: 1}, nil
}
