package png

import (
	"bytes"
	"errors"
	"fmt"
	"hash/adler32"
	"image/color"
	standard "image/png"
	"io"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestMain(m *testing.M) { imagetest.Main(m) }

func exactCode(linear float32) byte {
	value := min(max(float64(linear), 0), 1)
	if value <= 0.0031308 {
		return byte(math.Round(255 * 12.92 * value))
	}
	return byte(math.Round(255 * (1.055*math.Pow(value, 1/2.4) - 0.055)))
}

func encoded(t rapid.TB, image *pixels.Image, scale float32, threads int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Encode(&file, image, scale, threads); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestCodesAreCorrectlyRounded(t *testing.T) {
	check := func(bits uint32) {
		value := math.Float32frombits(bits)
		if got, want := sharedSRGBTable().code(value), exactCode(value); got != want {
			t.Fatalf("%g has code %d, want %d", value, got, want)
		}
	}
	for code := uint32(1); code <= 255; code++ {
		check(firstBitsOf(code) - 1)
		check(firstBitsOf(code))
	}
	for bits := uint32(0); bits <= math.Float32bits(float32(math.Inf(1))); bits += 1 << 13 {
		check(bits)
		check(bits | 1<<31)
	}
	if nan := float32(math.NaN()); sharedSRGBTable().code(nan) != 0 || linearCode(nan) != 0 {
		t.Error("NaN is not black")
	}
}

func TestStandardLibraryReadsAnyImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		channels := rapid.SampledFrom([]int{1, 3, 4}).Draw(t, "channels")
		image := imagetest.Lightmap(rapid.IntRange(1, 200).Draw(t, "width"), rapid.IntRange(1, 200).Draw(t, "height"), channels)
		scale := rapid.Float32Range(0.5, 8).Draw(t, "scale")
		read, err := standard.Decode(bytes.NewReader(encoded(t, image, scale, 2)))
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < image.Width*image.Height; i += 1 + image.Width*image.Height/300 {
			x, y := i%image.Width, i/image.Width
			pixel := image.At(x, y)
			code := func(channel int) byte { return exactCode(pixel[channel%channels] / scale) }
			want := color.NRGBA{R: code(0), G: code(1), B: code(2), A: 255}
			if channels == 4 {
				want.A = byte(math.Round(255 * math.Min(math.Max(float64(pixel[3]), 0), 1)))
			}
			if got := color.NRGBAModel.Convert(read.At(x, y)); got != want {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got, want)
			}
		}
	})
}

func TestOpenImageIOReadsTheSameCodes(t *testing.T) {
	image := imagetest.Lightmap(301, 257, 3)
	path := imagetest.Save(t, ".png", encoded(t, image, 2, 2))
	for i, value := range image.Values {
		image.Values[i] = float32(exactCode(value/2)) / 255
	}
	imagetest.Compare(t, imagetest.Read(t, path), image, 1e-6)
}

func TestThreadsDoNotChangeTheBytes(t *testing.T) {
	image := imagetest.Lightmap(700, 1100, 3) // more bands than one thread keeps waiting
	want := encoded(t, image, 2, 1)
	if _, err := standard.Decode(bytes.NewReader(want)); err != nil {
		t.Fatal(err)
	}
	for _, threads := range []int{0, 2, 7} {
		if !bytes.Equal(encoded(t, image, 2, threads), want) {
			t.Errorf("%d threads give other bytes than one", threads)
		}
	}
}

func TestJoinedChecksumIsThatOfTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.Custom(func(t *rapid.T) []byte {
			return bytes.Repeat(rapid.SliceOf(rapid.Byte()).Draw(t, "word"), rapid.IntRange(0, 9000).Draw(t, "times"))
		})
		a, b := text.Draw(t, "first"), text.Draw(t, "second")
		if got, want := joinAdler32(adler32.Checksum(a), adler32.Checksum(b), len(b)), adler32.Checksum(append(a, b...)); got != want {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestUnwritableImagesAreRefused(t *testing.T) {
	for name, err := range map[string]error{
		"two channels": Encode(io.Discard, pixels.New(2, 2, 2), 1, 1),
		"no rows":      Encode(io.Discard, pixels.New(2, 0, 3), 1, 1),
		"zero scale":   Encode(io.Discard, pixels.New(2, 2, 3), 0, 1),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestFullDiskIsReported(t *testing.T) {
	image := imagetest.Lightmap(64, 64, 3)
	for _, room := range []int{0, 100, len(encoded(t, image, 1, 1)) - 1} {
		if err := Encode(&imagetest.Disk{Room: room}, image, 1, 1); !errors.Is(err, imagetest.ErrFull) {
			t.Errorf("with room for %d bytes: %v", room, err)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	for _, side := range []int{512, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			image := imagetest.Lightmap(side, side, 3)
			b.ReportAllocs()
			for b.Loop() {
				if err := Encode(io.Discard, image, 3, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
