package kiln

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/format/png"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	lightmapName = "lightmap"
	sceneFile    = "scene.glb"
	resultFile   = "bake.json"
)

func pageFile(job *Job, page int) string {
	return fmt.Sprintf("%s_%d.%s", lightmapName, page, job.Format)
}

// fileNames ends with bake.json, so that a program that waits for it finds the rest in place.
func fileNames(job *Job, pages int) []string {
	var names []string
	for page := range pages {
		names = append(names, pageFile(job, page))
	}
	return append(names, sceneFile, resultFile)
}

// writeResults writes the pages and the scene.
func writeResults(ctx context.Context, folder *output.Folder, job *Job, source *load.Source, layout *atlas.Layout, pages []*pixels.Image) ([]File, error) {
	var files []File
	var embedded []export.Lightmap
	var writers errgroup.Group
	var err error
	for page := 0; page < len(pages) && err == nil; page++ {
		image := &Image{Map: lightmapName, Page: page, Encoding: "linear", Scale: 1}
		files = append(files, File{pageFile(job, page), image})
		write := func(content func(io.Writer) error) {
			writers.Go(func() error { return folder.Write(ctx, pageFile(job, page), content) })
		}
		if job.Format == "exr" {
			write(func(w io.Writer) error { return exr.Encode(w, pages[page], job.Threads) })
		}
		var encoded bytes.Buffer
		white := finish.White(pages[page])
		err = png.Encode(&encoded, pages[page], white, job.Threads)
		embedded = append(embedded, export.Lightmap{PNG: encoded.Bytes(), Intensity: float64(white)})
		if job.Format == "png" {
			image.Encoding, image.Scale = "srgb", white
			write(func(w io.Writer) error {
				_, err := w.Write(encoded.Bytes())
				return err
			})
		}
	}
	writers.Go(func() error {
		if err != nil {
			return err
		}
		return folder.Write(ctx, sceneFile, func(w io.Writer) error { return export.GLB(w, source, layout, embedded) })
	})
	return append(files, File{Name: sceneFile}), writers.Wait()
}

// WriteJSON writes the result as bake.json has it.
func (r *Result) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
