package kiln

// The files of a whole bake.

import (
	"context"
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/format/gltf"
)

func (r *bakeRun) commit(ctx context.Context) error {
	r.watch.progress("write", 0, 0)
	if slices.Contains(r.ownFiles(), sceneFile) {
		err := r.folder.Write(ctx, sceneFile, func(w io.Writer) error {
			return export.GLB(w, r.source, r.prepared.Layout, r.lightmaps, r.attributes)
		})
		if err != nil {
			return err
		}
		r.result.Files = append(r.result.Files, File{Name: sceneFile})
	}
	r.sumUp()
	r.retireStalePages()
	r.watch.lap()
	if err := r.folder.Write(ctx, resultFile, r.result.WriteJSON); err != nil {
		return err
	}
	return r.folder.Commit()
}

// sumUp completes the result.
func (r *bakeRun) sumUp() {
	result := r.result
	result.Settings, result.Warnings, result.Seconds, result.Rays = *r.whole, r.watch.warnings, r.watch.seconds, r.prepared.Rays()
	result.Instances = []Instance{}
	for _, l := range r.layers {
		if !r.whole.picked(l.job) {
			continue
		}
		report := l.report
		report.Sites, report.Paths = l.layer.Sites, l.layer.Paths
		if result.Paths += report.Paths; l.sheet >= 0 {
			if result.Texels += report.Sites; result.Pages == 0 {
				result.Atlas = *report.Atlas
			}
		}
		if report.Settings = l.job; l.job == r.whole {
			report.Settings, report.Atlas = nil, nil
		}
		result.Layers = append(result.Layers, report)
	}
}

// retireStalePages removes the earlier pages and mips of the maps that have been baked again, if the earlier bake.json
// lists them and they have the names that this bake would give them.
func (r *bakeRun) retireStalePages() {
	var earlier struct{ Files []File }
	data, err := gltf.OnDisk(filepath.Join(r.whole.Output, resultFile))
	if err != nil {
		return
	}
	if text, err := data.Head(data.Size); err != nil || json.Unmarshal(text, &earlier) != nil {
		return
	}
	for _, l := range r.picks() {
		for _, file := range earlier.Files {
			if file.Image != nil && l.sheet >= 0 && file.Layer == l.job.Name && l.layer.Maps.Map(file.Map) != nil &&
				file.Name == l.job.imageName(file.Output, strconv.Itoa(file.Page), file.Level, file.Format) && filepath.IsLocal(file.Name) {
				r.folder.Retire(file.Name)
			}
		}
	}
}

// WriteJSON writes the result as bake.json has it.
func (r *Result) WriteJSON(w io.Writer) error { return writeJSON(w, r) }

func writeJSON(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
