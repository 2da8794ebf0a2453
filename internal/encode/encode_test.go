package encode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestMain(m *testing.M) { imagetest.Main(m) }

var (
	allFormats = strings.Fields("exr exr-half exr-float exr-layers png png16 tga hdr rgbm ktx2 ktx2-rgb9e5 ktx2-bc6h")
	allKinds   = []maps.Kind{maps.Light, maps.Signed, maps.Precise, maps.Share, maps.Colour, maps.Vector}
)

// sample returns a page with values of a kind. The gain applies to those that have no bounds.
func sample(kind maps.Kind, width, height, channels int, gain float32) Picture {
	image := imagetest.Lightmap(width, height, channels)
	for i, value := range image.Values {
		switch {
		case value == 0:
		case kind == maps.Light:
			image.Values[i] = gain * value
		case !bounded(kind):
			image.Values[i] = gain * (value - 1.1)
		case kind == maps.Vector:
			image.Values[i] = min(value-1.1, 1)
		default:
			image.Values[i] = min(value/2, 1)
		}
	}
	return pictureOf(kind, image)
}

func pictureOf(kind maps.Kind, levels ...*pixels.Image) Picture {
	return Picture{Output: maps.Output{Name: "map", Channels: levels[0].Channels, Kind: kind}, Levels: levels}
}

func written(t imagetest.Failer, format string, p Picture, c Coding) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, format, []Picture{p}, []Coding{c}, 2); err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return file.Bytes()
}

func readBack(t imagetest.Failer, file []byte, format string, output maps.Output, c Coding) Picture {
	t.Helper()
	pictures, err := Read(file, format, []maps.Output{output}, []Coding{c})
	if err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return pictures[0]
}

// allowed returns half a format's step at a value, beside channels up to largest. Neither has the bias.
func allowed(format string, kind maps.Kind, c Coding, value, largest float64) float64 {
	scale, n := float64(c.Scale), formats[format].numbers
	switch {
	case c.Encoding == rgbm:
		return (largest + scale/255) / 510
	case c.Encoding == srgb:
		return scale * 1.2 * (math.Pow(value/scale, 0.58) + 0.04) / float64(n.steps)
	case n.steps > 0:
		return scale / float64(2*n.steps)
	case format == "hdr":
		return largest / 255
	case format == "ktx2-rgb9e5":
		return largest/511 + scale/(1<<25)
	case format == "exr-float" || kind == maps.Precise && format != "exr-half":
		return 0
	}
	return value/2048 + scale/(1<<25)
}

func checkWithinStep(t imagetest.Failer, format string, c Coding, got *pixels.Image, want Picture) {
	t.Helper()
	image := want.Levels[0]
	if got.Width != image.Width || got.Height != image.Height || got.Channels != image.Channels {
		t.Fatalf("%s: got %d x %d x %d values", format, got.Width, got.Height, got.Channels)
	}
	for i, value := range image.Values {
		above := math.Abs(float64(value - c.Bias))
		largest := float64(slices.Max(image.Values[i-i%image.Channels:][:image.Channels]) - c.Bias)
		own := c
		if isFourth(i, image.Channels) {
			own.Encoding = linear
		}
		rounding := 4e-7 * (above + math.Abs(float64(c.Bias)))
		if !(math.Abs(float64(got.Values[i]-value)) <= 1.01*allowed(format, want.Output.Kind, own, above, largest)+rounding) {
			t.Fatalf("%s with %+v: value %d of %+v is %g, want %g", format, c, i, want.Output, got.Values[i], value)
		}
	}
}

func TestEveryKindComesBackFromEveryFormatAndIsThenStoredTheSame(t *testing.T) {
	for _, format := range allFormats {
		rapid.Check(t, func(t *rapid.T) {
			side := rapid.IntRange(1, 70)
			p := sample(rapid.SampledFrom(allKinds).Draw(t, "kind"), side.Draw(t, "width"), side.Draw(t, "height"),
				rapid.SampledFrom([]int{1, 3, 4}).Draw(t, "channels"), rapid.SampledFrom([]float32{1, 1e-7, 300, 1e9}).Draw(t, "gain"))
			if Refuses(format, p.Output) != nil {
				return
			}
			c := Fit(format, p)
			file := written(t, format, p, c)
			read := readBack(t, file, format, p.Output, c)
			if format != "ktx2-bc6h" {
				checkWithinStep(t, format, c, read.Levels[0], p)
			}
			if !bytes.Equal(written(t, format, read, c), file) {
				t.Fatalf("%s with %+v: writing what was read gives another file", format, c)
			}
		})
	}
}

func TestCodingsOfEachKind(t *testing.T) {
	image := &pixels.Image{Width: 3, Height: 1, Channels: 1, Values: []float32{0, 0.5, 0.75}}
	for _, test := range []struct {
		format string
		kind   maps.Kind
		want   Coding
	}{
		{"exr", maps.Light, Coding{linear, 1, 0}},
		{"exr", maps.Colour, Coding{linear, 1, 0}},
		{"exr", maps.Vector, Coding{linear, 2, -1}},
		{"ktx2-bc6h", maps.Signed, Coding{linear, 1, 0}},
		{"png", maps.Light, Coding{srgb, 0.75, 0}},
		{"png16", maps.Colour, Coding{srgb, 1, 0}},
		{"png", maps.Share, Coding{linear, 1, 0}},
		{"tga", maps.Vector, Coding{linear, 2, -1}},
		{"tga", maps.Signed, Coding{linear, 0.75, 0}},
		{"rgbm", maps.Light, Coding{rgbm, 0.75, 0}},
	} {
		p := pictureOf(test.kind, image)
		if got := Fit(test.format, p); got != test.want {
			t.Errorf("kind %d in %s has %+v, want %+v", test.kind, test.format, got, test.want)
		}
		if Extension(test.format) == "png" && bytes.Contains(written(t, test.format, p, test.want), []byte("sRGB")) != (test.want.Encoding == srgb) {
			t.Errorf("kind %d in %s is tagged wrongly", test.kind, test.format)
		}
	}
	for kind, want := range []string{"exr", "exr", "exr", "png", "png", "png"} {
		if got := Default(allKinds[kind]); got != want {
			t.Errorf("kind %d goes to %s, want %s", kind, got, want)
		}
	}
}

func TestSignedValuesKeepZeroAndTheirExtremesInAnyLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := func(name string) float32 { return float32(math.Exp2(rapid.Float64Range(-30, 30).Draw(t, name))) }
		page := &pixels.Image{Width: 2, Height: 1, Channels: 1, Values: []float32{0, size("high")}}
		mip := &pixels.Image{Width: 1, Height: 1, Channels: 1, Values: []float32{-size("low")}}
		for _, format := range []string{"png", "png16", "tga", "rgbm", "hdr", "ktx2-rgb9e5"} {
			c := Fit(format, pictureOf(maps.Signed, page, mip))
			for _, p := range []Picture{pictureOf(maps.Signed, page), pictureOf(maps.Signed, mip)} {
				got := readBack(t, written(t, format, p, c), format, p.Output, c).Levels[0]
				checkWithinStep(t, format, c, got, p)
				if p.Levels[0] == page && got.Values[0] != 0 {
					t.Fatalf("%s with %+v turns zero into %g", format, c, got.Values[0])
				}
			}
		}
	})
}

func TestLightPastAnEarlierCodingIsClamped(t *testing.T) {
	for _, format := range allFormats {
		p := sample(maps.Light, 4, 4, 3, 1)
		c, top := Fit(format, p), slices.Max(p.Levels[0].Values)
		p.Levels[0].Values = slices.Repeat([]float32{1e30}, 48)
		if got := readBack(t, written(t, format, p, c), format, p.Output, c).Levels[0].Values[0]; !(got >= top && got < 1.01e30) {
			t.Errorf("%s turns 1e30 into %g", format, got)
		}
	}
}

func TestValuesThatAreNotFiniteSpoilNoOtherBlock(t *testing.T) {
	for _, format := range allFormats {
		for _, kind := range allKinds {
			p := sample(kind, 8, 4, 3, 1)
			copy(p.Levels[0].Values, []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1))})
			c := Fit(format, p)
			got, want := readBack(t, written(t, format, p, c), format, p.Output, c).Levels[0].At(7, 3)[1], p.Levels[0].At(7, 3)[1]
			if !(math.Abs(float64(got-want)) < 0.2) {
				t.Errorf("kind %d in %s: got %g, want %g", kind, format, got, want)
			}
		}
	}
}

func TestThreadsDoNotChangeTheBytes(t *testing.T) {
	p := sample(maps.Signed, 300, 260, 3, 1)
	for _, format := range allFormats {
		c := Fit(format, p)
		want := written(t, format, p, c)
		for _, threads := range []int{0, 7} {
			var file bytes.Buffer
			if err := Write(&file, format, []Picture{p}, []Coding{c}, threads); err != nil || !bytes.Equal(file.Bytes(), want) {
				t.Errorf("%s differs with %d threads (%v)", format, threads, err)
			}
		}
	}
}

func TestFullDiskIsReported(t *testing.T) {
	p := sample(maps.Light, 32, 32, 3, 1)
	for _, format := range allFormats {
		c := Fit(format, p)
		for _, room := range []int{0, 500, len(written(t, format, p, c)) - 1} {
			if err := Write(&imagetest.Disk{Room: room}, format, []Picture{p}, []Coding{c}, 1); !errors.Is(err, imagetest.ErrFull) {
				t.Errorf("%s with room for %d bytes: %v", format, room, err)
			}
		}
	}
}

func TestWhatAFormatCannotHoldIsRefused(t *testing.T) {
	write := func(format string, c Coding, pictures ...Picture) error {
		return Write(io.Discard, format, pictures, slices.Repeat([]Coding{c}, len(pictures)), 1)
	}
	plain, p, small := Coding{linear, 1, 0}, sample(maps.Light, 4, 4, 3, 1), sample(maps.Light, 3, 3, 3, 1)
	mipped := pictureOf(maps.Light, p.Levels[0], small.Levels[0])
	small.Output.Name = "small"
	for want, err := range map[string]error{
		"holds only 3; use --format exr": write("hdr", plain, sample(maps.Share, 4, 4, 4, 1)),
		`no image format "gif"`:          write("gif", plain, p),
		"cannot hold 2 maps":             write("exr", plain, p, p),
		"cannot hold 2 levels":           write("png", plain, mipped),
		"KTX2 needs 2 x 2":               write("ktx2", plain, mipped),
		`two EXR layers are named "map"`: write("exr-layers", plain, p, p),
		"differ in size":                 write("exr-layers", plain, p, small),
		`encoding "srgb"`:                write("exr", Coding{srgb, 1, 0}, p),
		"scale 0":                        write("png", Coding{srgb, 0, 0}, p),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, format := range allFormats {
		for name, kind := range map[string]maps.Kind{"light": maps.Light, "signed": maps.Signed} {
			b.Run(fmt.Sprint(format, "/", name), func(b *testing.B) {
				p := sample(kind, 1024, 1024, 3, 1)
				for b.Loop() {
					if err := Write(io.Discard, format, []Picture{p}, []Coding{Fit(format, p)}, 1); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
