package imagetest

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// ReadBC6H returns the pixels that OpenImageIO finds in rows of blocks, when given them as a DDS file.
func ReadBC6H(t testing.TB, blocks []byte, width, height int, signed bool) *pixels.Image {
	t.Helper()
	format := uint32(95)
	if signed {
		format++
	}
	text := func(name string) uint32 { return binary.LittleEndian.Uint32([]byte(name)) }
	header, err := binary.Append(nil, binary.LittleEndian, [37]uint32{
		text("DDS "), 124, 0x81007, uint32(height), uint32(width), uint32(len(blocks)),
		19: 32, 4, text("DX10"), 27: 0x1000, 32: format, 3, 0, 1,
	})
	if err != nil {
		t.Fatal(err)
	}
	return Read(t, Save(t, ".dds", append(header, blocks...)))
}

// RelativeError returns the root mean square of the differences, over that of the values.
func RelativeError(got, want *pixels.Image) float64 {
	var differences, values float64
	for i, value := range want.Values {
		difference := float64(got.Values[i] - value)
		differences, values = differences+difference*difference, values+float64(value)*float64(value)
	}
	return math.Sqrt(differences / values)
}
