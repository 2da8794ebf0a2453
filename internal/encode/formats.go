// The table of formats.

package encode

import (
	"io"

	"github.com/kiln-bake/kiln/internal/format/png"
	"github.com/kiln-bake/kiln/internal/format/tga"
)

type imageFormat struct {
	extension    string
	numbers      numbers
	mips, layers bool
	// side is the most texels across or down, or 0 if no picture could have too many.
	side int
	// forFour is the format to suggest for four channels, if this one holds only three.
	forFour string
	write   writer
	read    reader
}

type writer func(w io.Writer, pictures []Picture, codings []Coding, threads int) error

// reader gives each picture its levels, with the encoding undone but not the scale and bias.
type reader func(data []byte, pictures []Picture, codings []Coding) error

// numbers is what a format stores a value as.
type numbers struct {
	// steps is the highest code of an integer format, and 0 in a float one.
	steps int
	// multiplied integers have a fourth channel that multiplies the others.
	multiplied bool
	// narrow floats have the range of a half, unless the format widens them for Precise values.
	narrow, widens bool
	unsigned       bool
}

var formats = map[string]imageFormat{
	"exr":        {extension: "exr", write: writeEXR(floatIfNeeded, false), read: readEXR(false)},
	"exr-half":   {extension: "exr", numbers: numbers{narrow: true}, write: writeEXR(neverFloat, false), read: readEXR(false)},
	"exr-float":  {extension: "exr", write: writeEXR(alwaysFloat, false), read: readEXR(false)},
	"exr-layers": {extension: "exr", layers: true, write: writeEXR(floatIfNeeded, true), read: readEXR(true)},
	"png":        {extension: "png", numbers: numbers{steps: 255}, write: writeCodes(png.Write, 1), read: readCodes(png.Decode, 1)},
	"png16":      {extension: "png", numbers: numbers{steps: 65535}, write: writeCodes(png.Write, 2), read: readCodes(png.Decode, 2)},
	"tga":        {extension: "tga", side: 1<<16 - 1, numbers: numbers{steps: 255}, write: writeCodes(tga.Write, 1), read: readCodes(tga.Decode, 1)},
	"hdr":        {extension: "hdr", side: 1 << 16, numbers: numbers{unsigned: true}, forFour: "exr", write: writeHDR, read: readHDR},
	"ktx2":       {extension: "ktx2", numbers: numbers{narrow: true, widens: true}, mips: true, write: writeKTX2(rgbaTexels), read: readKTX2(rgbaTexels)},
	"ktx2-rgb9e5": {
		extension: "ktx2", numbers: numbers{narrow: true, unsigned: true}, mips: true, forFour: "ktx2",
		write: writeKTX2(rgb9e5Texels), read: readKTX2(rgb9e5Texels),
	},
	"ktx2-bc6h": {
		extension: "ktx2", numbers: numbers{narrow: true}, mips: true, forFour: "ktx2",
		write: writeKTX2(bc6hTexels), read: readKTX2(bc6hTexels),
	},
	"rgbm": {
		extension: "png", numbers: numbers{steps: 255, multiplied: true}, forFour: "png16",
		write: writeRGBM, read: readRGBM,
	},
}
