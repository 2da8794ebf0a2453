package encode

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/x448/float16"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// byTheManual decodes stored values as docs/formats.md tells a user to.
func byTheManual(stored *pixels.Image, c Coding, channels int) *pixels.Image {
	image := pixels.New(stored.Width, stored.Height, channels)
	for i := range image.Values {
		texel, channel := stored.Values[i/channels*stored.Channels:], i%channels
		x := float64(texel[channel])
		switch {
		case c.Encoding == "rgbm":
			x *= float64(texel[3])
		case c.Encoding == "srgb" && channel < 3:
			x = pixels.FromSRGB(x)
		}
		image.Values[i] = float32(float64(c.Bias) + float64(c.Scale)*x)
	}
	return image
}

func TestOpenImageIOReadsTheSameValues(t *testing.T) {
	for _, format := range allFormats {
		for channels, kind := range map[int]maps.Kind{1: maps.Signed, 3: maps.Light, 4: maps.Vector} {
			p := sample(kind, 301, 90, channels, 40)
			if Extension(format) == "ktx2" || Refuses(format, p.Output) != nil {
				continue
			}
			t.Run(fmt.Sprint(format, " with ", channels), func(t *testing.T) {
				t.Parallel()
				c := Fit(format, p)
				path := imagetest.Save(t, "."+Extension(format), written(t, format, p, c))
				// OpenImageIO multiplies a straight fourth channel into the others unless it is told not to.
				stored := imagetest.Read(t, "--no-autopremult", path)
				checkWithinStep(t, format, c, byTheManual(stored, c, channels), p)
			})
		}
	}
}

func TestOpenImageIOFindsEachLayerByName(t *testing.T) {
	const format, long = "exr-layers", "a light group whose name is long"
	pictures := []Picture{sample(maps.Precise, 70, 40, 3, 1), sample(maps.Share, 70, 40, 1, 1), sample(maps.Vector, 70, 40, 4, 1), sample(maps.Light, 70, 40, 3, 1e6)}
	var outputs []maps.Output
	var codings []Coding
	for i, name := range []string{"sh.G", "ao", "sh", long} { // The first sorts among the third's channels.
		pictures[i].Output.Name = name
		outputs, codings = append(outputs, pictures[i].Output), append(codings, Fit(format, pictures[i]))
	}
	var file bytes.Buffer
	if err := Write(&file, format, pictures, codings, 2); err != nil {
		t.Fatal(err)
	}
	read, err := Read(file.Bytes(), format, outputs, codings)
	if err != nil {
		t.Fatal(err)
	}
	path := imagetest.Save(t, ".exr", file.Bytes())
	for i, channels := range []string{"@.R,@.G,@.B", "@.Y", "@.R,@.G,@.B,@.A", "@.R,@.G,@.B"} {
		stored := imagetest.Read(t, path, "--ch", strings.ReplaceAll(channels, "@", outputs[i].Name))
		checkWithinStep(t, format, codings[i], byTheManual(stored, codings[i], stored.Channels), pictures[i])
		checkWithinStep(t, format, codings[i], read[i].Levels[0], pictures[i])
	}
	if info := outside.Run(t, "oiiotool", "--info", "-v", path); !strings.Contains(info, "ao.Y (half)") || !strings.Contains(info, long+".R (float)") {
		t.Errorf("the channels have the wrong types:\n%s", info)
	}
}

type parsedKTX struct {
	VkFormat, TypeSize, PixelWidth, PixelHeight, PixelDepth int
	Levels                                                  [][]byte
	KeyValue                                                map[string]any
	DataFormatDescriptor                                    []struct {
		ColorModel, ColorPrimaries, TransferFunction, Flags int
		TexelBlockDimension, BytesPlane                     []int
		Samples                                             []struct{ BitOffset, BitLength, ChannelType int }
	}
}

func parseKTX(t *testing.T, file []byte) parsedKTX {
	t.Helper()
	if _, err := os.Stat("testdata/ktx/node_modules/ktx-parse"); err != nil {
		outside.Missing(t, "ktx-parse (npm ci in internal/encode/testdata/ktx)")
	}
	var textures []parsedKTX
	if err := json.Unmarshal([]byte(outside.Run(t, "node", "testdata/ktx/read.js", imagetest.Save(t, ".ktx2", file))), &textures); err != nil {
		t.Fatal(err)
	}
	return textures[0]
}

// texelsOf decodes a level without Kiln's code.
func texelsOf(t *testing.T, vkFormat int, level []byte, width, height, depth int) *pixels.Image {
	image := pixels.New(width, height*depth, 4)
	if vkFormat >= 143 {
		image = pixels.New(width, 0, 3)
		for slice := range slices.Chunk(level, len(level)/depth) {
			image.Values = append(image.Values, imagetest.ReadBC6H(t, slice, width, height, vkFormat == 144).Values...)
			image.Height += height
		}
		return image
	}
	for i := range image.Values {
		switch vkFormat {
		case 97:
			image.Values[i] = float16.Frombits(binary.LittleEndian.Uint16(level[2*i:])).Float32()
		case 109:
			image.Values[i] = math.Float32frombits(binary.LittleEndian.Uint32(level[4*i:]))
		case 123:
			word := binary.LittleEndian.Uint32(level[i/4*4:])
			image.Values[i] = float32(math.Ldexp(float64(word>>(i%4*9)&511), int(word>>27)-24))
		}
	}
	return image
}

func TestKTXParseReadsTheSameTexture(t *testing.T) {
	for _, test := range []struct {
		format          string
		kind            maps.Kind
		channels, depth int
		// Vulkan format, type size, depth, orientation; model, primaries, transfer, flags, block, bytes, samples.
		want string
	}{
		{"ktx2", maps.Light, 4, 1, "97 2 0 rd; 1 1 1 0 [0 0 0 0] 8 [{0 15 192} {16 15 193} {32 15 194} {48 15 207}]"},
		{"ktx2", maps.Precise, 1, 5, "109 4 5 rdi; 1 0 1 0 [0 0 0 0] 16 [{0 31 192} {32 31 193} {64 31 194} {96 31 207}]"},
		{"ktx2-rgb9e5", maps.Signed, 3, 2, "123 4 2 rdi; 1 0 1 0 [0 0 0 0] 4 [{0 8 0} {27 4 32} {9 8 1} {27 4 33} {18 8 2} {27 4 34}]"},
		{"ktx2-bc6h", maps.Light, 3, 1, "143 1 0 rd; 133 1 1 0 [3 3 0 0] 16 [{0 127 128}]"},
		{"ktx2-bc6h", maps.Signed, 3, 2, "144 1 2 rdi; 133 0 1 0 [3 3 0 0] 16 [{0 127 192}]"},
	} {
		t.Run(test.want[:3], func(t *testing.T) {
			t.Parallel()
			p := sample(test.kind, 22, 9*test.depth, test.channels, 1)
			p.Depth = test.depth
			p.Levels = append(p.Levels, sample(test.kind, 11, 4*max(test.depth/2, 1), test.channels, 3).Levels...)
			c := Fit(test.format, p)
			file := written(t, test.format, p, c)
			k, own := parseKTX(t, file), readBack(t, file, test.format, p.Output, c)
			d := k.DataFormatDescriptor[0]
			got := fmt.Sprintf("%d %d %d %v; %d %d %d %d %v %d %v", k.VkFormat, k.TypeSize, k.PixelDepth, k.KeyValue["KTXorientation"],
				d.ColorModel, d.ColorPrimaries, d.TransferFunction, d.Flags, d.TexelBlockDimension, d.BytesPlane[0], d.Samples)
			if got != test.want || len(k.Levels) != 2 || own.Depth != test.depth {
				t.Fatalf("got %s with %d levels and depth %d, want %s", got, len(k.Levels), own.Depth, test.want)
			}
			for i, level := range k.Levels {
				stored := texelsOf(t, k.VkFormat, level, k.PixelWidth>>i, k.PixelHeight>>i, max(k.PixelDepth>>i, 1))
				values := byTheManual(stored, c, test.channels)
				imagetest.Compare(t, own.Levels[i], values, 0)
				if test.format != "ktx2-bc6h" {
					checkWithinStep(t, test.format, c, values, pictureOf(test.kind, p.Levels[i]))
				} else if off := imagetest.RelativeError(values, p.Levels[i]); off > 0.15 {
					t.Errorf("level %d is off by %.3f", i, off)
				}
				if offset := bytes.Index(file, level); offset%d.BytesPlane[0] != 0 || i == 0 && offset+len(level) != len(file) {
					t.Errorf("level %d starts at byte %d of %d", i, offset, len(file))
				}
			}
		})
	}
}
