package kiln

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestMipsShareTheScaleOfTheirPage(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	flat := func(side int, value float32) *pixels.Image {
		return &pixels.Image{Width: side, Height: side, Channels: 3, Values: slices.Repeat([]float32{value}, 3*side*side)}
	}
	b := gltftest.New()
	b.Show(b.Quad(2))
	source, err := load.File(gltftest.Save(t, t.TempDir(), "wall.glb", b.GLB()))
	check(err)
	layout, err := atlas.Build(t.Context(), source.Scene, atlas.Options{Mode: atlas.Keep, Size: 4, Threads: 1})
	check(err)
	layout.Pages = 2
	job := &Job{Output: t.TempDir(), Format: "png", Mips: 3, Threads: 3}
	folder, err := output.Open(job.Output, fileNames(job, 2), nil)
	check(err)
	files, err := writeResults(t.Context(), folder, job, source, layout,
		[]*pixels.Image{flat(4, 2), flat(4, 8)}, [][]*pixels.Image{{flat(2, 1), flat(1, 1)}, {flat(2, 4), flat(1, 4)}})
	check(err)
	check(folder.Commit())
	folder.Close()

	if entries, _ := os.ReadDir(job.Output); len(entries) != 7 || len(files) != 7 {
		t.Fatalf("the folder holds %v, and %d files are listed", entries, len(files))
	}
	last := files[5]
	if want := (Image{Map: "lightmap", Page: 1, Level: 2, Encoding: "srgb", Scale: 8}); last.Name != "lightmap_1_mip2.png" || *last.Image != want {
		t.Errorf("the last level is %s: %+v", last.Name, last.Image)
	}
	file, err := os.Open(filepath.Join(job.Output, last.Name))
	check(err)
	defer file.Close()
	image, err := png.Decode(file)
	check(err)
	const half = 188 // in sRGB
	if red, _, _, _ := image.At(0, 0).RGBA(); red>>8 != half || image.Bounds().Dx() != 1 {
		t.Errorf("it holds %d, in %v", red>>8, image.Bounds())
	}
}
