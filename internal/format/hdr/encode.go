package hdr

import (
	"fmt"
	"io"

	"github.com/kiln-bake/kiln/internal/format/number"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// colours starts at an exponent of 0, which stands for black whatever the mantissas are.
var colours = number.Shared{Bits: 8, Bias: 128, Most: 255}

// Write writes an image of 1 or 3 channels as RGB. Negative values become zero.
func Write(w io.Writer, image pixels.Rows[float32], threads int) error {
	if image.Channels != 1 && image.Channels != 3 || min(image.Width, image.Height) < 1 || max(image.Width, image.Height) > maxSide {
		return fmt.Errorf("cannot write %d x %d pixels of %d channels as a Radiance picture", image.Width, image.Height, image.Channels)
	}
	if _, err := fmt.Fprintf(w, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n", image.Height, image.Width); err != nil {
		return err
	}
	return parallel.Write(w, threads, image.Bands(), func(out []byte, _, band int) ([]byte, error) {
		row, scanline := make([]float32, image.Width*image.Channels), make([]rgbe, image.Width)
		for y, bottom := image.Band(band); y < bottom; y++ {
			image.Fill(row, y)
			for x := range scanline {
				scanline[x] = rgbe{}
				if m, exponent := colours.Split(pixels.RGB(row, image.Channels, x)); exponent > 0 {
					scanline[x] = rgbe{byte(m[0]), byte(m[1]), byte(m[2]), byte(exponent)}
				}
			}
			out = appendScanline(out, scanline)
		}
		return out, nil
	})
}

func appendScanline(out []byte, scanline []rgbe) []byte {
	if !takesRuns(len(scanline)) {
		for _, pixel := range scanline {
			out = append(out, pixel[:]...)
		}
		return out
	}
	out = append(out, 2, 2, byte(len(scanline)>>8), byte(len(scanline)))
	for component := range len(rgbe{}) {
		out = appendRuns(out, scanline, component)
	}
	return out
}

// appendRuns writes one component as readComponents takes it.
func appendRuns(out []byte, scanline []rgbe, component int) []byte {
	const shortestRun, longestRun, mostLiterals = 4, 127, 128
	literals := 0
	for x := 0; x < len(scanline); {
		value, run := scanline[x][component], 1
		if ahead := x + shortestRun - 1; ahead < len(scanline) && scanline[ahead][component] == value {
			for run < longestRun && x+run < len(scanline) && scanline[x+run][component] == value {
				run++
			}
		}
		if run >= shortestRun {
			out, x, literals = append(out, byte(128+run), value), x+run, 0
			continue
		}
		if literals%mostLiterals == 0 {
			out, literals = append(out, 0), 0
		}
		out, x, literals = append(out, value), x+1, literals+1
		out[len(out)-1-literals] = byte(literals)
	}
	return out
}
