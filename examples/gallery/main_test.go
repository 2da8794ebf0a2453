package main

import (
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryMapHasAPictureOnThePage(t *testing.T) {
	page, err := os.ReadFile("../../docs/maps.md")
	must(t, err)
	var shown, drawn []string
	for _, link := range regexp.MustCompile(`!\[[^\]]+\]\(maps/(.+?)\.jpg\)`).FindAllSubmatch(page, -1) {
		shown = append(shown, string(link[1]))
	}
	for _, name := range kiln.MapNames() {
		if !slices.ContainsFunc(shown, func(picture string) bool { return strings.Split(picture, "_")[0] == name }) {
			t.Errorf("docs/maps.md has no picture of %s", name)
		}
	}
	var size int64
	for _, p := range pictures {
		file, err := os.Stat("../../docs/maps/" + p.name + ".jpg")
		must(t, err)
		drawn, size = append(drawn, p.name), size+file.Size()
	}
	slices.Sort(shown)
	if slices.Sort(drawn); !slices.Equal(slices.Compact(shown), drawn) {
		t.Errorf("the page shows %q, but the gallery draws %q", shown, drawn)
	}
	if size > 600_000 {
		t.Errorf("the pictures take %d bytes", size)
	}
}

func TestASmallBakeGivesEveryPicture(t *testing.T) {
	folder := t.TempDir()
	job, err := setUp(folder)
	must(t, err)
	job.Override(kiln.Job{Size: 128, Samples: 2, Method: "path"}, "size", "samples", "method")
	result, err := kiln.Bake(t.Context(), job, nil)
	must(t, err)
	const width, height = 48, 32
	must(t, draw(t.Context(), result.Settings.Output, folder, width, height))
	for _, p := range pictures {
		file, err := os.Open(filepath.Join(folder, p.name+".jpg"))
		must(t, err)
		image, err := jpeg.Decode(file)
		file.Close()
		must(t, err)
		var brightest uint32
		for i := range width * height {
			r, g, b, _ := image.At(i%width, i/width).RGBA()
			brightest = max(brightest, r>>8, g>>8, b>>8)
		}
		if brightest < 80 {
			t.Errorf("%s has nothing brighter than %d", p.name, brightest)
		}
	}
}
