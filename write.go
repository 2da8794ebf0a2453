package kiln

// The files of a whole bake.

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/state"
)

func (r *bakeRun) commit(ctx context.Context) error {
	r.watch.progress("write", 0, 0)
	if !r.writesScene() {
		r.result.StateChecksum = r.earlier.StateChecksum
	} else if !r.sceneWritten {
		if err := r.writeScene(ctx); err != nil {
			return err
		}
	}
	r.sumUp()
	r.retireStalePages()
	r.watch.lap()
	if err := r.folder.Write(ctx, resultFile, r.result.WriteJSON); err != nil {
		return err
	}
	return r.folder.Commit()
}

// writeScene writes scene.glb, and what a later bake needs in order to write it again.
func (r *bakeRun) writeScene(ctx context.Context) error {
	r.sceneWritten = true
	gains := state.State{Objects: state.ObjectsOf(r.prepared.Scene, r.shapes), Sheets: r.sheets, Attributes: slices.Concat(r.keptTangents(), r.attributes)}
	var lightmaps []export.Lightmap
	var attributes []export.Attribute
	for _, sheet := range gains.Sheets {
		for _, shown := range sheet.Copies {
			lightmaps = append(lightmaps, shown.Lightmap)
		}
	}
	for _, a := range gains.Attributes {
		attributes = append(attributes, a.Attribute)
	}
	return r.abreast(ctx, 2, func(index, _ int) error {
		if index == 0 {
			return r.folder.Write(ctx, sceneFile, func(w io.Writer) error { return export.GLB(w, r.source, r.prepared.Layout, lightmaps, attributes) })
		}
		return r.folder.Write(ctx, stateFile, func(w io.Writer) (err error) {
			r.result.StateChecksum, err = gains.Write(w)
			return err
		})
	})
}

// sumUp completes the result.
func (r *bakeRun) sumUp() {
	result := r.result
	result.Settings, result.Warnings, result.Seconds, result.Rays = *r.whole, r.watch.warnings, r.watch.seconds, r.prepared.Rays()
	r.noteDevice()
	places := map[string]int{}
	for i, l := range r.layers {
		if places[l.job.Name] = i + 1; r.isPicked(l) {
			result.Layers = append(result.Layers, l.summary())
		}
	}
	for _, m := range r.kept {
		result.Layers, result.Files = append(result.Layers, m.Layer), append(result.Files, m.files...)
	}
	if wasListed := slices.ContainsFunc(r.earlier.Files, func(file File) bool { return file.Name == sceneFile }); r.sceneWritten || wasListed && r.exists(sceneFile) {
		result.Files = append(result.Files, File{Name: sceneFile, Kept: !r.sceneWritten})
	}
	// The layers keep the order of the job, whichever were baked.
	slices.SortStableFunc(result.Layers, func(a, b Layer) int {
		return cmp.Or(places[a.Name], len(r.layers)+1) - cmp.Or(places[b.Name], len(r.layers)+1)
	})
	result.Instances = []Instance{}
	for i := range result.Layers {
		layer := &result.Layers[i]
		if !layer.Kept {
			result.Paths += layer.Paths
		}
		if layer.At == "texels" && result.Pages == 0 {
			result.Atlas = *layer.Atlas
		}
		if layer.At == "texels" && !layer.Kept {
			result.Texels += layer.Sites
		}
		if layer.Settings == r.whole {
			layer.Settings, layer.Atlas = nil, nil
		}
	}
}

func (l *layerRun) summary() Layer {
	report := l.report
	report.Settings, report.Sites, report.Paths, report.Sheet, report.Geometry = l.job, l.layer.Sites, l.layer.Paths, l.sheet+1, l.geometry
	if l.base != nil {
		report.Sites = l.base.Sites
	}
	return report
}

// WriteJSON writes the result as bake.json has it.
func (r *Result) WriteJSON(w io.Writer) error { return writeJSON(w, r) }

func writeJSON(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
