// Package bc6h compresses colours to 16 bytes for each 4 x 4 texels, after the BPTC chapter of the Khronos Data Format
// Specification.
//
// A block has one or two regions, each with a line of colours to choose from. The line runs between the bits of
// half floats, here called levels, so its steps are about even in the logarithm. The encoder fits lines to levels, and
// judges them by the error of each texel relative to its own brightness. Two regions are tried only where one does
// badly, as at the border of two charts.
package bc6h

import "github.com/kiln-bake/kiln/internal/pixels"

const blockSize = 16

// EncodeRow fills out with the blocks of a strip of up to four rows, which has 1 (grey) or 3 channels. Unless signed,
// negative values become zero. If earlier is not nil it is a row of blocks, and those that have the strip's very
// values are kept.
func EncodeRow(out []byte, strip *pixels.Image, signed bool, earlier []byte) {
	e := encoder{signed: signed}
	for left := 0; left < strip.Width; left += 4 {
		var texels [16]vector
		for i := range texels {
			// Past the edges, repeats need no colours of their own.
			texels[i] = pixels.RGB(strip.Row(min(i/4, strip.Height-1)), strip.Channels, min(left+i%4, strip.Width-1))
		}
		at := left / 4 * blockSize
		if earlier != nil && holds(earlier[at:], signed, &texels, strip.Width-left, strip.Height) {
			copy(out[at:], earlier[at:][:blockSize])
			continue
		}
		e.encode(&texels).pack(out[at:])
	}
}

func holds(data []byte, signed bool, texels *[16]vector, width, height int) bool {
	for i, colour := range decode(data, signed) {
		if i%4 < width && i/4 < height && colour != texels[i] {
			return false
		}
	}
	return true
}

// DecodeRow undoes EncodeRow.
func DecodeRow(strip *pixels.Image, blocks []byte, signed bool) {
	for left := 0; left < strip.Width; left += 4 {
		for i, colour := range decode(blocks[left/4*blockSize:], signed) {
			if x, y := left+i%4, i/4; x < strip.Width && y < strip.Height {
				copy(strip.At(x, y), colour[:])
			}
		}
	}
}

// decode gives black for a reserved mode, as a GPU does.
func decode(data []byte, signed bool) (texels [16]vector) {
	m := findMode(data[0])
	if m == nil {
		return texels
	}
	b := unpack(data, m, signed)
	var palettes [2][16]vector
	for region := range m.regions {
		b.palette(&palettes[region], region, signed)
	}
	for i, index := range b.indices {
		texels[i] = palettes[b.second()>>i&1][index]
	}
	return texels
}
