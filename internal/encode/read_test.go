package encode

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func smallFile(t imagetest.Failer, format string) (file []byte, read func([]byte) error) {
	p := sample(maps.Signed, 9, 6, 3, 1)
	if HoldsMips(format) {
		p.Levels = append(p.Levels, imagetest.Lightmap(4, 3, 3))
	}
	c := Fit(format, p)
	return written(t, format, p, c), func(file []byte) error {
		_, err := Read(file, format, []maps.Output{p.Output}, []Coding{c})
		return err
	}
}

func TestAFileCutShortOrOfAnotherFormatIsRefused(t *testing.T) {
	for _, format := range allFormats {
		file, read := smallFile(t, format)
		needed := len(file)
		if format == "tga" {
			needed = 18 + 9*6*3
		}
		for length := range needed {
			if read(file[:length]) == nil {
				t.Fatalf("%s: %d bytes of %d were read", format, length, len(file))
			}
		}
		for _, other := range allFormats {
			alike := Extension(format) == "exr" && Extension(other) == "exr" && HoldsLayers(format) == HoldsLayers(other)
			if file, _ := smallFile(t, other); (read(file) == nil) != (other == format || alike) {
				t.Errorf("reading %s as %s gives %v", other, format, read(file))
			}
		}
	}
}

func TestChangedBytesNeverPanic(t *testing.T) {
	for _, format := range allFormats {
		sound, read := smallFile(t, format)
		rapid.Check(t, func(t *rapid.T) {
			file := bytes.Clone(sound)
			for _, place := range rapid.SliceOfN(rapid.IntRange(0, len(file)-1), 1, 4).Draw(t, "places") {
				file[place] = rapid.Byte().Draw(t, "byte")
			}
			_ = read(file)
		})
	}
}

func FuzzRead(f *testing.F) {
	var readers []func([]byte) error
	for i, format := range allFormats {
		file, read := smallFile(f, format)
		readers = append(readers, read)
		f.Add(file, uint8(i))
	}
	f.Fuzz(func(_ *testing.T, file []byte, format uint8) { _ = readers[int(format)%len(readers)](file) })
}

func TestRebakingATexelChangesOnlyItsBlock(t *testing.T) {
	const format = "ktx2-bc6h"
	p := sample(maps.Light, 32, 32, 3, 1)
	c := Fit(format, p)
	file := written(t, format, p, c)
	before, changed := readBack(t, file, format, p.Output, c).Levels[0], readBack(t, file, format, p.Output, c)
	copy(changed.Levels[0].At(9, 5), []float32{9, 9, 9})
	after := readBack(t, written(t, format, changed, c), format, p.Output, c).Levels[0]
	for i := range 32 * 32 {
		if x, y := i%32, i/32; (x/4 != 2 || y/4 != 1) && !slices.Equal(after.At(x, y), before.At(x, y)) {
			t.Fatalf("texel %d, %d has changed", x, y)
		}
	}
	if got := after.At(9, 5)[1]; got < 7 || got > 11 {
		t.Errorf("the new texel is %g, want about 9", got)
	}
}

func TestEveryCodeSurvivesBeingReadAndWritten(t *testing.T) {
	ramp := pixels.New(4096, 64, 1)
	for i := range ramp.Values {
		x := float32(i) / float32(len(ramp.Values)-1)
		ramp.Values[i] = 3.3 * x * x
	}
	for _, format := range []string{"png", "png16", "rgbm", "hdr", "ktx2-rgb9e5"} {
		p := pictureOf(maps.Light, ramp)
		c := Fit(format, p)
		file := written(t, format, p, c)
		read := readBack(t, file, format, p.Output, c)
		checkWithinStep(t, format, c, read.Levels[0], p)
		if !bytes.Equal(written(t, format, read, c), file) {
			t.Errorf("%s has changed", format)
		}
	}
}
