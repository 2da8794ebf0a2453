// Package imagetest holds what the tests of the image formats share: a test image, and OpenImageIO as a judge.
package imagetest

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Main runs a package's tests with a fixed seed for rapid's properties, which -rapid.seed overrides.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// Lightmap returns an image like a baked page: charts of smooth light under 10% noise, with black between them.
func Lightmap(width, height, channels int) *pixels.Image {
	image := pixels.New(width, height, channels)
	random := rand.New(rand.NewPCG(1, 2))
	for y := range height {
		for x := range width {
			if (x/50+y/37)%4 == 3 {
				continue
			}
			grain := random.NormFloat64()
			for channel := range channels {
				light := 1.2 + math.Sin(float64(x+20*channel)/40)*math.Cos(float64(y)/30)
				image.At(x, y)[channel] = float32(light * (1 + 0.1*grain + 0.03*random.NormFloat64()))
			}
		}
	}
	return image
}

// Make has oiiotool write a file with the given extension after the given steps, and returns its path.
func Make(t testing.TB, extension string, steps ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "made"+extension)
	outside.Run(t, "oiiotool", append(steps, "-o", path)...)
	return path
}

// Save writes a temporary file and returns its path.
func Save(t testing.TB, extension string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved"+extension)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Load returns a file's bytes.
func Load(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Read returns a file's pixels as OpenImageIO reads them, after any further oiiotool steps.
func Read(t testing.TB, path string, steps ...string) *pixels.Image {
	t.Helper()
	plain := filepath.Join(t.TempDir(), "plain.tif")
	arguments := append([]string{path}, steps...)
	arguments = append(arguments, "--origin", "+0+0", "--echo", "{TOP.width} {TOP.height} {TOP.nchannels}",
		"-d", "float", "--scanline", "--planarconfig", "contig", "--compression", "none",
		"--attrib", "tiff:RowsPerStrip", "1000000", "-o", plain)
	printed := outside.Run(t, "oiiotool", arguments...)
	var width, height, channels int
	if _, err := fmt.Sscan(printed, &width, &height, &channels); err != nil {
		t.Fatalf("oiiotool printed %q: %v", printed, err)
	}
	image := pixels.New(width, height, channels)
	if _, err := binary.Decode(onlyStrip(Load(t, plain)), binary.NativeEndian, image.Values); err != nil {
		t.Fatal(err)
	}
	return image
}

// onlyStrip returns the samples of a TIFF that this machine wrote as a single strip, and whatever follows them.
func onlyStrip(tiff []byte) []byte {
	const stripOffsetTag, entrySize = 273, 12
	order := binary.NativeEndian
	entries := tiff[order.Uint32(tiff[4:])+2:]
	for order.Uint16(entries) != stripOffsetTag {
		entries = entries[entrySize:]
	}
	return tiff[order.Uint32(entries[8:]):]
}

// Failer is the part of testing.T that rapid.T has too.
type Failer interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

// Compare fails the test unless the images have one shape and each value is within a relative tolerance.
func Compare(t Failer, got, want *pixels.Image, tolerance float64) {
	t.Helper()
	if got.Width != want.Width || got.Height != want.Height || got.Channels != want.Channels {
		t.Fatalf("got %d x %d x %d values, want %d x %d x %d",
			got.Width, got.Height, got.Channels, want.Width, want.Height, want.Channels)
	}
	for i, value := range want.Values {
		a, b := float64(got.Values[i]), float64(value)
		if a == b || math.Abs(a/b-1) <= tolerance || math.IsNaN(a) && math.IsNaN(b) {
			continue
		}
		pixel := i / want.Channels
		t.Fatalf("channel %d of pixel %d, %d is %g, want %g", i%want.Channels, pixel%want.Width, pixel/want.Width, a, b)
	}
}

// ErrFull is the error of a Disk with no room left.
var ErrFull = errors.New("the disk is full")

// Disk is a writer that fails after Room bytes.
type Disk struct{ Room int }

func (d *Disk) Write(data []byte) (int, error) {
	written := min(len(data), d.Room)
	d.Room -= written
	if written < len(data) {
		return written, ErrFull
	}
	return written, nil
}
