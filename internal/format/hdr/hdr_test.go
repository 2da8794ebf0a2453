package hdr

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestMain(m *testing.M) { imagetest.Main(m) }

const (
	front = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"
	// orange is 1, 0.5, 0.
	orange = "\x80\x40\x00\x81"
	// orangeInRuns is a scanline of eight such pixels in the newer encoding.
	orangeInRuns = "\x02\x02\x00\x08" + "\x88\x80" + "\x02\x40\x40\x86\x40" + "\x88\x00" + "\x88\x81"
)

func decoded(t imagetest.Failer, file string) *pixels.Image {
	t.Helper()
	image, err := Decode([]byte(file))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return image
}

func checkAgainstOpenImageIO(t *testing.T, path string) {
	t.Helper()
	imagetest.Compare(t, decoded(t, string(imagetest.Load(t, path))), imagetest.Read(t, path), 0)
}

func TestPicturesFromOpenImageIO(t *testing.T) {
	for _, size := range []string{"5x9", "300x20", "33000x2"} { // Only the second can have runs.
		t.Run(size, func(t *testing.T) {
			checkAgainstOpenImageIO(t, imagetest.Make(t, ".hdr", "--pattern", "noise:type=uniform:min=0:max=50", size, "3",
				"--powc", "3", "--fill:color=0.5,0,7", "200x5+3+1"))
		})
	}
}

func TestPublicSamples(t *testing.T) {
	for _, sample := range []string{"noon_grass_1k.hdr", "venice.hdr"} {
		t.Run(sample, func(t *testing.T) { checkAgainstOpenImageIO(t, outside.Shared(t, "data/skies/"+sample)) })
	}
}

var uniformPictures = map[string]struct {
	file          string
	width, height int
	colour        [3]float32
}{
	"flat":            {front + "-Y 1 +X 2\n" + orange + orange, 2, 1, [3]float32{1, 0.5, 0}},
	"zero exponent":   {front + "-Y 1 +X 1\n\x80\x80\x80\x00", 1, 1, [3]float32{}},
	"old runs":        {front + "-Y 1 +X 517\n" + orange + "\x01\x01\x01\x02\x01\x01\x01\x02" + orange + "\x01\x01\x01\x01", 517, 1, [3]float32{1, 0.5, 0}},
	"mixed encodings": {front + "-Y 2 +X 8\n" + orange + "\x01\x01\x01\x07" + orangeInRuns, 8, 2, [3]float32{1, 0.5, 0}},
	"CRLF":            {"#?RGBE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n-Y 1 +X 1\r\n" + orange, 1, 1, [3]float32{1, 0.5, 0}},
	"pixel like CRLF": {front + "-Y 1 +X 1\n\r\n\x80\x88", 1, 1, [3]float32{13, 10, 128}},
	"exposures":       {"#?RADIANCE\nEXPOSURE= 2\n# EXPOSURE=9\nEXPOSURE=4e0\n\n-Y 1 +X 1\n" + orange, 1, 1, [3]float32{0.125, 0.0625, 0}},
	"correction":      {"#?RADIANCE\nCOLORCORR=2 0.5 1\n\n-Y 1 +X 1\n" + orange, 1, 1, [3]float32{0.5, 1, 0}},
	"white in XYZ":    {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\n\xbe\xc8\xda\x88", 1, 1, [3]float32{200, 200, 200}},
}

func TestEncodingsAndVariables(t *testing.T) {
	for name, test := range uniformPictures {
		t.Run(name, func(t *testing.T) {
			want := pixels.New(test.width, test.height, 3)
			for i := range want.Values {
				want.Values[i] = test.colour[i%3]
			}
			imagetest.Compare(t, decoded(t, test.file), want, 0.003)
		})
	}
}

func TestOrientations(t *testing.T) {
	// Each file holds the picture "abc" over "def".
	for resolution, order := range map[string]string{
		"-Y 2 +X 3": "abcdef", "-Y 2 -X 3": "cbafed", "+Y 2 +X 3": "defabc", "+Y 2 -X 3": "fedcba",
		"+X 3 -Y 2": "adbecf", "+X 3 +Y 2": "daebfc", "-X 3 -Y 2": "cfbead", "-X 3 +Y 2": "fcebda",
	} {
		file := []byte(front + resolution + "\n")
		want := pixels.New(3, 2, 3)
		for i := range order {
			file = append(file, order[i], 0, 0, 128+8)
			want.Values[3*i] = float32('a' + i)
		}
		t.Run(resolution, func(t *testing.T) { imagetest.Compare(t, decoded(t, string(file)), want, 0) })
	}
}

func checkRefused(t *testing.T, file, want string) {
	t.Helper()
	if _, err := Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got error %v, want one with %q", file, err, want)
	}
}

func TestDamageIsExplained(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{"GIF89a", "not a Radiance picture"},
		{"#?RADIANCE\nFORMAT=ascii\n\n", `line 2 of the Radiance header, "FORMAT=ascii", names neither`},
		{"#?RADIANCE\nEXPOSURE=0\n\n", "not a positive number"},
		{"#?RADIANCE\nEXPOSURE=NaN\n\n", "not a positive number"},
		{"#?RADIANCE\nCOLORCORR=1 2\n\n", "lacks a number"},
		{front + "-Y 2 +Y 2\n", "not a resolution"},
		{front + "-Y 0 +X 2\n", "outside the limits"},
		{front + "-Y 60000 +X 60000\n", "outside the limits"},
		{front + "-Y 4294967296 +X 4294967296\n", "outside the limits"},
		{front + "-Y 16384 +X 16384\n" + orange, "scanline 1 of 16384 of the Radiance picture, at byte 53, is cut short"},
		{front + "-Y 1 +X 9\n" + orangeInRuns, "not as long as the header says"},
		{front + "-Y 1 +X 8\n\x02\x02\x00\x08\x89\x80", "a run that does not fit"},
		{front + "-Y 1 +X 2\n" + orange + "\x01\x01\x01\x02", "a run that does not fit"},
		{front + "-Y 1 +X 2\n\x01\x01\x01\x02", "a run that does not fit"},
	} {
		checkRefused(t, test.file, test.want)
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	for _, test := range uniformPictures {
		for length := len("#?"); length < len(test.file); length++ {
			checkRefused(t, test.file[:length], "cut short")
		}
	}
}

func TestAnyRunsMeanTheSameAsFlatPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var flat, old []byte
		var components [4][]byte
		for _, count := range rapid.SliceOfN(rapid.ByteRange(1, 127), 8, 20).Draw(t, "runs") {
			pixel := append([]byte{rapid.ByteMin(128).Draw(t, "red")}, rapid.SliceOfN(rapid.Byte(), 3, 3).Draw(t, "rest")...)
			flat = append(flat, strings.Repeat(string(pixel), int(count))...)
			old = append(append(old, pixel...), 1, 1, 1, count-1)
			for i, value := range pixel {
				components[i] = append(components[i], 128+count, value)
			}
		}
		width := len(flat) / 4
		start := fmt.Sprintf("%s-Y 1 +X %d\n", front, width)
		want := decoded(t, start+string(flat))
		imagetest.Compare(t, decoded(t, start+string(old)), want, 0)
		newer := fmt.Sprintf("\x02\x02%s%s%s%s%s", []byte{byte(width >> 8), byte(width)},
			components[0], components[1], components[2], components[3])
		imagetest.Compare(t, decoded(t, start+newer), want, 0)
	})
}

func FuzzDecode(f *testing.F) {
	for _, test := range uniformPictures {
		f.Add([]byte(test.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if image, err := Decode(file); err == nil && len(image.Values) != 3*image.Width*image.Height {
			t.Fatalf("%d values for %d x %d pixels", len(image.Values), image.Width, image.Height)
		}
	})
}
