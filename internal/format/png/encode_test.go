package png

import (
	"bytes"
	"hash/adler32"
	standard "image/png"
	"io"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestMain(m *testing.M) { imagetest.Main(m) }

// noise returns an image whose bytes follow from their place.
func noise(width, height, channels, size int) *pixels.Codes {
	fill := func(row []byte, y int) {
		for i := range row {
			row[i] = byte((i*i + 7*y*i) / 50)
		}
	}
	return &pixels.Codes{Rows: pixels.Rows[byte]{Width: width, Height: height, Channels: channels, Fill: fill}, Bytes: size}
}

func encoded(t rapid.TB, image *pixels.Codes, threads int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, image, threads); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestStandardLibraryReadsAnyImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 200)
		image := noise(side.Draw(t, "width"), side.Draw(t, "height"),
			rapid.SampledFrom([]int{1, 3, 4}).Draw(t, "channels"), rapid.IntRange(1, 2).Draw(t, "bytes"))
		read, err := Decode(encoded(t, image, 2))
		if err != nil {
			t.Fatal(err)
		}
		got, want := make([]byte, read.Stride()), make([]byte, image.Stride())
		for y := range image.Height {
			read.Fill(got, y)
			if image.Fill(want, y); !bytes.Equal(got, want) {
				t.Fatalf("row %d differs", y)
			}
		}
	})
}

func TestThreadsDoNotChangeTheBytes(t *testing.T) {
	image := noise(700, 1100, 3, 1) // more bands than one thread keeps waiting
	want := encoded(t, image, 1)
	if _, err := standard.Decode(bytes.NewReader(want)); err != nil {
		t.Fatal(err)
	}
	for _, threads := range []int{0, 2, 7} {
		if !bytes.Equal(encoded(t, image, threads), want) {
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
		"two channels": Write(io.Discard, noise(2, 2, 2, 1), 1),
		"no rows":      Write(io.Discard, noise(2, 0, 3, 1), 1),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
