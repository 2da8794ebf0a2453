package kiln

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/png"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	lightmapName = "lightmap"
	sceneFile    = "scene.glb"
	resultFile   = "bake.json"
)

func imageFile(page, level int, format string) string {
	if level > 0 {
		return fmt.Sprintf("%s_%d_mip%d.%s", lightmapName, page, level, format)
	}
	return fmt.Sprintf("%s_%d.%s", lightmapName, page, format)
}

// fileNames ends with bake.json, so that a program that waits for it finds the rest in place.
func fileNames(job *Job, pages int) []string {
	var names []string
	for page := range pages {
		for level := range job.Mips + 1 {
			names = append(names, imageFile(page, level, job.Format))
		}
	}
	return append(names, sceneFile, resultFile)
}

// earlierImages returns those that the bake.json in a folder lists, if they have the names that Kiln gives them.
func earlierImages(folder string) (names []string) {
	var earlier struct{ Files []File }
	data, err := gltf.OnDisk(filepath.Join(folder, resultFile))
	if err != nil {
		return nil
	}
	if text, err := data.Head(data.Size); err != nil || json.Unmarshal(text, &earlier) != nil {
		return nil
	}
	for _, file := range earlier.Files {
		if file.Image != nil && (file.Name == imageFile(file.Page, file.Level, "exr") || file.Name == imageFile(file.Page, file.Level, "png")) {
			names = append(names, file.Name)
		}
	}
	return names
}

// writeResults writes the pages, their mips and the scene. Mips go by page, then level from 1, and may be nil.
func writeResults(ctx context.Context, folder *output.Folder, job *Job, source *load.Source, layout *atlas.Layout,
	pages []*pixels.Image, mips [][]*pixels.Image,
) ([]File, error) {
	folder.Retire(earlierImages(job.Output)...)
	files, images := listImages(job, pages, mips)
	// The pages go side by side and share the threads, so few are being compressed at any time.
	abreast := min(job.Threads, len(pages))
	threads := (job.Threads + abreast - 1) / abreast
	embedded, err := embed(ctx, pages, abreast, threads)
	if err != nil {
		return nil, err
	}
	var writers errgroup.Group
	writers.Go(func() error {
		return folder.Write(ctx, sceneFile, func(w io.Writer) error { return export.GLB(w, source, layout, embedded, nil) })
	})
	writers.Go(func() error {
		return parallel.For(ctx, abreast, len(files), func(_, i int) error {
			return folder.Write(ctx, files[i].Name, func(w io.Writer) error {
				if job.Format == "exr" {
					return exr.Encode(w, images[i], threads)
				}
				return writePNG(w, files[i].Image, images[i], embedded[files[i].Page], threads)
			})
		})
	})
	return append(files, File{Name: sceneFile}), writers.Wait()
}

// embed makes the 8-bit copies of the pages for the scene.
func embed(ctx context.Context, pages []*pixels.Image, abreast, threads int) ([]export.Lightmap, error) {
	embedded := make([]export.Lightmap, len(pages))
	return embedded, parallel.For(ctx, abreast, len(pages), func(_, page int) error {
		var encoded bytes.Buffer
		white := finish.White(pages[page])
		err := png.Encode(&encoded, pages[page], white, threads)
		embedded[page] = export.Lightmap{PNG: bytes.Clone(encoded.Bytes()), Intensity: float64(white)} // without the slack
		return err
	})
}

func listImages(job *Job, pages []*pixels.Image, mips [][]*pixels.Image) (files []File, images []*pixels.Image) {
	for page, image := range pages {
		levels := []*pixels.Image{image}
		if mips != nil {
			levels = append(levels, mips[page]...)
		}
		for level := range levels {
			files = append(files, File{imageFile(page, level, job.Format), &Image{Map: lightmapName, Page: page, Level: level, Encoding: "linear", Scale: 1}})
		}
		images = append(images, levels...)
	}
	return files, images
}

// writePNG notes the encoding in the file's description. All the levels of a page share its scale.
func writePNG(w io.Writer, file *Image, image *pixels.Image, page export.Lightmap, threads int) error {
	file.Encoding, file.Scale = "srgb", float32(page.Intensity)
	if file.Level > 0 {
		return png.Encode(w, image, file.Scale, threads)
	}
	_, err := w.Write(page.PNG)
	return err
}

// WriteJSON writes the result as bake.json has it.
func (r *Result) WriteJSON(w io.Writer) error { return writeJSON(w, r) }

func writeJSON(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
