package exr

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func decoded(t imagetest.Failer, file []byte) *pixels.Image {
	t.Helper()
	image, err := Decode(file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return image
}

// made returns the path of an image from oiiotool: a gradient with flat patches, so that every method shrinks it.
func made(t testing.TB, size, steps string) string {
	t.Helper()
	return imagetest.Make(t, ".exr", strings.Fields(
		"--pattern fill:topleft=0,1,2,1:topright=9,0.1,0,1:bottomleft=0.3,40,1,0:bottomright=1,1,900,1 "+size+
			" 4 --fill:color=0.5,0,7,1 60x40+3+2 -d half "+steps)...)
}

func checkAgainstOpenImageIO(t *testing.T, path, channels string) {
	t.Helper()
	imagetest.Compare(t, decoded(t, imagetest.Load(t, path)), imagetest.Read(t, path, "--ch", channels), 0)
}

func TestEachCompressionOfScanlinesAndTiles(t *testing.T) {
	for _, method := range []string{"none", "rle", "zips", "zip", "piz"} {
		for _, layout := range []string{"-d half", "-d float --tile 48 32 --origin -7+11"} {
			t.Run(method+" "+layout, func(t *testing.T) {
				checkAgainstOpenImageIO(t, made(t, "131x75", layout+" --compression "+method), "R,G,B")
			})
		}
	}
}

func TestUnusualFiles(t *testing.T) {
	for name, test := range map[string]struct{ size, steps, channels string }{
		"window off the origin":   {"90x50", "--origin +5-21", "R,G,B"},
		"bottom row first":        {"90x50", "--attrib openexr:lineOrder decreasingY", "R,G,B"},
		"one pixel":               {"1x1", "--compression piz", "R,G,B"},
		"one column":              {"1x300", "--compression piz", "R,G,B"},
		"one row":                 {"900x1", "--compression piz", "R,G,B"},
		"black PIZ":               {"4000x40", "--mulc 0 --compression piz", "R,G,B"},
		"black ZIP":               {"4000x40", "--mulc 0 --compression zip", "R,G,B"},
		"black RLE":               {"4096x2", "--mulc 0 --compression rle", "R,G,B"},
		"PIZ of over 14 bits":     {"701x45", "-d float --compression piz", "R,G,B"},
		"mixed sample types":      {"90x50", "-d G=float -d A=float --compression piz", "R,G,B"},
		"luminance":               {"90x50", "--ch Y=G,A", "Y,Y,Y"},
		"one channel of any name": {"90x50", "--ch sky=G", "sky,sky,sky"},
		"a named layer":           {"90x50", "--chnames sky.red,sky.green,sky.blue,depth.Y", "sky.red,sky.green,sky.blue"},
		"passes of a render": {
			"90x50", "--ch v.AO.R=A,v.AO.G=A,v.AO.B=A,v.Combined.R=R,v.Combined.G=G,v.Combined.B=B",
			"v.Combined.R,v.Combined.G,v.Combined.B",
		},
		"RGB beside a layer": {"90x50", "--ch R,G,B,AO.R=A,AO.G=A,AO.B=A", "R,G,B"},
	} {
		t.Run(name, func(t *testing.T) { checkAgainstOpenImageIO(t, made(t, test.size, test.steps), test.channels) })
	}
}

func TestLargestLevelOfAMipMap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "levels.exr")
	outside.Run(t, "oiiotool", made(t, "128x80", ""), "-otex", path)
	checkAgainstOpenImageIO(t, path, "R,G,B")
}

func TestWholeNumbersKeepTheirValues(t *testing.T) {
	// OpenImageIO maps 0..1 to the whole range of a uint.
	path := imagetest.Make(t, ".exr", "--pattern", "constant:color=0,0.25,1", "40x40", "3", "-d", "uint32")
	if got, want := decoded(t, imagetest.Load(t, path)).At(39, 39), []float32{0, 1 << 30, 1 << 32}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPublicSamples(t *testing.T) {
	for sample, channels := range map[string]string{
		"exr/comp_piz.exr":             "R,G,B",
		"exr/comp_zip.exr":             "R,G,B",
		"exr/lineOrder_decreasing.exr": "R,G,B",
		"exr/v1.7.test.tiled.exr":      "R=0,G,B=0",
		"skies/OrientationLatLong.exr": "R,G,B",
	} {
		t.Run(sample, func(t *testing.T) { checkAgainstOpenImageIO(t, outside.Shared(t, "data/"+sample), channels) })
	}
}

func checkRefused(t *testing.T, file []byte, want string) {
	t.Helper()
	if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func TestUnsupportedFilesSayWhatToDo(t *testing.T) {
	for steps, want := range map[string]string{
		"--compression dwaa":  "DWAA compression is not supported; convert it with `oiiotool",
		"--compression pxr24": "PXR24",
		"--compression b44":   "B44",
		"--dup --siappend":    "several parts",
		"--chnames U,V,W,Z":   "none of the EXR's 4 channels",
		"--chnames Y,RY,BY,A": "chroma",
	} {
		t.Run(steps, func(t *testing.T) {
			checkRefused(t, imagetest.Load(t, made(t, "8x8", "--compression zips "+steps)), want)
		})
	}
}

func TestDamageIsExplained(t *testing.T) {
	image := imagetest.Lightmap(64, 32, 3)
	sound := encoded(t, image, 1)
	after := func(text string) int { return bytes.Index(sound, []byte(text)) + len(text) }
	window, table := after("dataWindow\x00box2i\x00")+4, after("screenWindowWidth\x00float\x00")+9
	for want, change := range map[string]struct {
		at    int
		bytes []byte
	}{
		"not an OpenEXR":             {0, []byte("GIF")},
		"unknown version":            {4, []byte{3}},
		"deep pixels":                {5, []byte{deepFlag >> 8}},
		"type 99 compression":        {after("compression\x00compression\x00") + 4, []byte{99}},
		`"dataWindow" is missing`:    {after("dataWin"), []byte("xxx")},
		`"tiles" is missing`:         {5, []byte{tiledFlag >> 8}},
		"unknown sample type":        {after("chlist\x00") + 6, []byte{7}},
		"is empty":                   {window, appendInts(nil, 70)},
		"the limit is":               {window, appendInts(nil, -1<<31, -1<<31, 1<<31-1, 1<<31-1)},
		"cannot be":                  {window, appendInts(nil, 0, 0, 1<<22, 31)},
		"table of its 262145 chunks": {window, appendInts(nil, 0, 0, 0, 1<<22)},
		"too many samples":           {window, appendInts(nil, 0, 0, 60, 31)},
		"never finished":             {table + 8, make([]byte, 8)},
		"labelled as another":        {table + 8, sound[table : table+8]},
		"ZIP data for the pixels from column 0, row 16": {len(sound) - 4, []byte("oops")},
	} {
		file := bytes.Clone(sound)
		copy(file[change.at:], change.bytes)
		checkRefused(t, file, want)
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	file := encoded(t, imagetest.Lightmap(9, 20, 3), 1)
	if !Recognises(file) || Recognises(file[:len(magic)-1]) {
		t.Error("a file is not recognised by its magic number")
	}
	for length := len(magic); length < len(file); length++ {
		checkRefused(t, file[:length], "cut short")
	}
}

func smallFiles(t testing.TB) (files [][]byte) {
	t.Helper()
	for _, steps := range []string{"--compression rle", "--compression piz", "--compression piz -d float --tile 32 32", ""} {
		files = append(files, imagetest.Load(t, made(t, "40x34", "--eraseattrib .* "+steps)))
	}
	return files
}

func checkImageOrError(t imagetest.Failer, file []byte) {
	t.Helper()
	if image, err := Decode(file); err == nil && len(image.Values) != 3*image.Width*image.Height {
		t.Fatalf("%d values for %d x %d pixels", len(image.Values), image.Width, image.Height)
	}
}

func TestChangedBytesNeverPanic(t *testing.T) {
	for _, sound := range smallFiles(t) {
		rapid.Check(t, func(t *rapid.T) {
			file := bytes.Clone(sound)
			for _, fromEnd := range rapid.SliceOfN(rapid.IntRange(1, len(file)), 1, 4).Draw(t, "places") {
				file[len(file)-fromEnd] = rapid.Byte().Draw(t, "byte")
			}
			checkImageOrError(t, file)
		})
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range smallFiles(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) { checkImageOrError(t, file) })
}

func BenchmarkDecode(b *testing.B) {
	for _, method := range []string{"zip", "piz"} {
		b.Run(method, func(b *testing.B) {
			source := imagetest.Save(b, ".exr", encoded(b, imagetest.Lightmap(2048, 1024, 3), 1))
			file := imagetest.Load(b, imagetest.Make(b, ".exr", source, "--compression", method))
			for b.Loop() {
				decoded(b, file)
			}
		})
	}
}
