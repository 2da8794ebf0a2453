// Pictures as 8- and 16-bit codes.

package encode

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// unit clamps a value to 0..1. NaN is 0.
func unit(value float32) float32 {
	if value >= 1 {
		return 1
	}
	if value > 0 {
		return value
	}
	return 0
}

// nearestCode takes a value from 0 to 1.
func nearestCode(value float32, steps float64) uint16 { return uint16(float64(value)*steps + 0.5) }

func (c Coding) putBytes(codes []byte, values []float32, channels int) {
	firstLinear, step := 0, 1
	if c.Encoding == srgb {
		table := sharedSRGBTable()
		for i, value := range values {
			codes[i] = table.code(c.reduce(value))
		}
		if channels < 4 {
			return
		}
		firstLinear, step = 3, 4
	}
	for i := firstLinear; i < len(values); i += step {
		codes[i] = byte(nearestCode(unit(c.reduce(values[i])), 255))
	}
}

func (c Coding) putWords(codes []byte, values []float32, channels int) {
	table, curved := sharedFineSRGBTable(), c.Encoding == srgb
	for i, value := range values {
		value = unit(c.reduce(value))
		if curved && !isFourth(i, channels) {
			value = table.encoded(value)
		}
		binary.BigEndian.PutUint16(codes[2*i:], nearestCode(value, 65535))
	}
}

func isFourth(index, channels int) bool { return channels == 4 && index&3 == 3 }

func writeCodes(write func(io.Writer, *pixels.Codes, int) error, bytes int) writer {
	return func(w io.Writer, pictures []Picture, codings []Coding, threads int) error {
		image, put := pictures[0].Levels[0], codings[0].putBytes
		if bytes == 2 {
			put = codings[0].putWords
		}
		rows := pixels.Rows[byte]{Width: image.Width, Height: image.Height, Channels: image.Channels}
		rows.Fill = func(row []byte, y int) { put(row, image.Row(y), image.Channels) }
		return write(w, &pixels.Codes{Rows: rows, Bytes: bytes, SRGB: codings[0].Encoding == srgb}, threads)
	}
}

func readCodes(decode func([]byte) (*pixels.Codes, error), bytes int) reader {
	return func(data []byte, pictures []Picture, codings []Coding) error {
		codes, err := decode(data)
		if err != nil {
			return err
		}
		if err := checkCodes(codes, pictures[0].Output.Channels, bytes); err != nil {
			return err
		}
		steps := 1<<(8*bytes) - 1
		curve := make([]float32, steps+1)
		for code := range curve {
			curve[code] = float32(pixels.FromSRGB(float64(code) / float64(steps)))
		}
		image, row := pixels.New(codes.Width, codes.Height, codes.Channels), make([]byte, codes.Stride())
		curved := codings[0].Encoding == srgb
		for y := range image.Height {
			codes.Fill(row, y)
			values := image.Row(y)
			for i := range values {
				code := uint16(row[i])
				if bytes == 2 {
					code = binary.BigEndian.Uint16(row[2*i:])
				}
				values[i] = float32(code) / float32(steps)
				if curved && !isFourth(i, image.Channels) {
					values[i] = curve[code]
				}
			}
		}
		pictures[0].Levels = []*pixels.Image{image}
		return nil
	}
}

func checkCodes(codes *pixels.Codes, channels, bytes int) error {
	if codes.Channels != channels || codes.Bytes != bytes {
		return fmt.Errorf("the image has %d channels of %d bits, not %d of %d", codes.Channels, 8*codes.Bytes, channels, 8*bytes)
	}
	return nil
}
