package exr

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"testing"

	"github.com/x448/float16"
	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// writeOne writes one image, in half unless it NeedsFloat.
func writeOne(w io.Writer, image *pixels.Image, threads int) error {
	return Write(w, []Layer{{Rows: image.Rows(), Float: NeedsFloat(image, threads)}}, threads)
}

func TestMain(m *testing.M) { imagetest.Main(m) }

func encoded(t imagetest.Failer, image *pixels.Image, threads int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := writeOne(&file, image, threads); err != nil {
		t.Fatalf("%v", err)
	}
	return file.Bytes()
}

func mapped(image *pixels.Image, change func(float32) float32) *pixels.Image {
	changed := pixels.New(image.Width, image.Height, image.Channels)
	for i, value := range image.Values {
		changed.Values[i] = change(value)
	}
	return changed
}

func toHalf(value float32) float32 { return float16.Fromfloat32(value).Float32() }

func TestOpenImageIOReadsWhatIsWritten(t *testing.T) {
	for _, channels := range []int{1, 3, 4} {
		t.Run(fmt.Sprint(channels, " channels"), func(t *testing.T) {
			image := imagetest.Lightmap(211, 70, channels)
			imagetest.Compare(t, imagetest.Read(t, imagetest.Save(t, ".exr", encoded(t, image, 2))), mapped(image, toHalf), 0)
			image.Values[0] = 1e6
			imagetest.Compare(t, imagetest.Read(t, imagetest.Save(t, ".exr", encoded(t, image, 2))), image, 0)
		})
	}
	t.Run("too small to compress", func(t *testing.T) {
		image := imagetest.Lightmap(1, 1, 3)
		imagetest.Compare(t, imagetest.Read(t, imagetest.Save(t, ".exr", encoded(t, image, 1))), mapped(image, toHalf), 0)
	})
}

func TestFloatIsUsedOnlyWhenNeeded(t *testing.T) {
	infinity, nan := float32(math.Inf(1)), float32(math.NaN())
	for name, test := range map[string]struct {
		pixel []float32
		want  bool
	}{
		"black":                   {[]float32{0, 0, 0}, false},
		"the largest half":        {[]float32{65504, 1, 1}, false},
		"past the largest half":   {[]float32{65505, 1, 1}, true},
		"large and negative":      {[]float32{-1e5, 1, 1}, true},
		"not finite":              {[]float32{infinity, nan, 1}, false},
		"dark corners in the sun": {[]float32{3, 1e-7, 1e-7}, false},
		"dim all over":            {[]float32{1e-4, 1e-5, 0}, true},
		"dim and opaque":          {[]float32{1e-4, 1e-5, 0, 1}, true},
	} {
		image := pixels.New(300, 300, len(test.pixel))
		copy(image.At(299, 299), test.pixel)
		if got := NeedsFloat(image, 2); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestAnyImageIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		image := pixels.New(rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height"), 3)
		limit := rapid.SampledFrom([]float32{1e-6, 10, 1e30}).Draw(t, "limit")
		pattern := rapid.SliceOfN(rapid.Float32Range(-limit, limit), 1, 50).Draw(t, "pattern")
		for i := range image.Values {
			image.Values[i] = pattern[i%len(pattern)]
		}
		file := encoded(t, image, 2)
		if !NeedsFloat(image, 1) {
			image = mapped(image, toHalf)
		}
		imagetest.Compare(t, decoded(t, file), image, 0)
	})
}

func TestThreadsDoNotChangeTheBytes(t *testing.T) {
	image := imagetest.Lightmap(500, 300, 3)
	want := encoded(t, image, 1)
	for _, threads := range []int{0, 2, 7} {
		if !bytes.Equal(encoded(t, image, threads), want) {
			t.Errorf("%d threads give other bytes than one", threads)
		}
	}
}

func TestUnwritableImagesAreRefused(t *testing.T) {
	for _, image := range []*pixels.Image{pixels.New(2, 2, 2), pixels.New(0, 2, 3)} {
		if writeOne(io.Discard, image, 1) == nil {
			t.Errorf("no error for %+v", image)
		}
	}
}

func TestFullDiskIsReported(t *testing.T) {
	if err := writeOne(&imagetest.Disk{Room: 1000}, imagetest.Lightmap(64, 64, 3), 1); !errors.Is(err, imagetest.ErrFull) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkEncode(b *testing.B) {
	for _, side := range []int{512, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			image := imagetest.Lightmap(side, side, 3)
			b.ReportAllocs()
			for b.Loop() {
				if err := writeOne(io.Discard, image, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestGreyAndEmptyPagesShrink(t *testing.T) {
	noise, grey := imagetest.Lightmap(256, 64, 1), pixels.New(256, 64, 3)
	for _, gain := range []float32{0, 1, 1e6} {
		for i := range grey.Values {
			grey.Values[i] = gain * noise.Values[i/3]
		}
		one := len(encoded(t, mapped(noise, func(value float32) float32 { return gain * value }), 1))
		if three := len(encoded(t, grey, 1)); three > 3*one/2 || gain == 0 && three > 1000 {
			t.Errorf("with a gain of %g, three like channels take %d bytes, and one takes %d", gain, three, one)
		}
	}
}
