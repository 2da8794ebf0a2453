package kiln

// Unwrapping: a scene's UVs with no bake, and the baking of such a scene.

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
)

// Unwrapped describes a finished unwrap.
type Unwrapped struct {
	Version int    `json:"version"`
	File    string `json:"file"`
	// Size is the side of a page, in texels.
	Size int `json:"size"`
	Atlas
	Warnings []string `json:"warnings"`
	// Seconds is the time of each stage: load, unwrap and write.
	Seconds map[string]float64 `json:"seconds"`
}

// WriteJSON writes the result as kiln unwrap --json prints it.
func (u *Unwrapped) WriteJSON(w io.Writer) error { return writeJSON(w, u) }

// Unwrap writes a scene with the UVs of an atlas that will suit any light. Job.Output names the file, which appears
// once it is whole. Errors and progress are as for Bake.
func Unwrap(ctx context.Context, job Job, progress func(Progress)) (*Unwrapped, error) {
	result, err := unwrap(ctx, job, &stopwatch{report: progress, seconds: map[string]float64{}, warnings: []string{}})
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, err
}

func unwrap(ctx context.Context, job Job, watch *stopwatch) (*Unwrapped, error) {
	settings, err := job.unwrapSettings()
	if err != nil {
		return nil, err
	}
	settings.Progress = watch.progress
	watch.progress("load", 0, 0)
	source, err := load.File(job.Scene)
	if err != nil {
		return nil, err
	}
	watch.warn("", source.Warnings...)
	name := filepath.Base(job.Output)
	folder, err := output.Open(filepath.Dir(job.Output), []string{name}, source.Files)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if settings.Atlas, err = job.atlasOptions(source.Scene); err != nil {
		return nil, err
	}
	sets := export.Sets{Lightmap: job.Texcoord != "0", Texture: job.Texcoord != "1"}
	if !sets.Lightmap {
		if source, err = withoutTextured(source, &settings.Atlas, &job, watch); err != nil {
			return nil, err
		}
	}

	watch.progress("unwrap", 0, 0)
	layout, warnings, err := bake.LayOut(ctx, source.Scene, settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", job.Scene, err)
	}
	watch.warn(job.Scene+": ", warnings...)

	watch.progress("write", 0, 0)
	var changes export.Changes
	err = folder.Write(ctx, name, func(w io.Writer) (err error) {
		changes, err = export.UVs(w, source, layout, sets)
		return err
	})
	if err != nil {
		return nil, err
	}
	watch.warn(job.Scene+": ", describeChanges(source, changes)...)
	result := &Unwrapped{ResultVersion, job.Output, layout.Size, atlasOf(source, layout), watch.warnings, watch.seconds}
	watch.lap()
	if err := folder.Commit(); err != nil {
		return nil, err
	}
	return result, nil
}

func (j *Job) unwrapSettings() (bake.Settings, error) {
	if err := j.complete("unwrap"); err != nil {
		return bake.Settings{}, err
	}
	if j.UV == "keep" {
		return bake.Settings{}, &OptionError{"uv", "keep would leave nothing to unwrap; auto repacks the UVs that are sound"}
	}
	if !strings.EqualFold(filepath.Ext(j.Output), ".glb") {
		return bake.Settings{}, &OptionError{"output", fmt.Sprintf("%q does not end in .glb; unwrap writes one file of that format", j.Output)}
	}
	settings, _, err := j.settings()
	settings.AnyLight = true
	return settings, err
}

// withoutTextured leaves out the instances that will keep their TEXCOORD_0, so that they take no room on the pages.
func withoutTextured(source *load.Source, options *atlas.Options, job *Job, watch *stopwatch) (*load.Source, error) {
	rest, remaining := *source, *source.Scene
	rest.Scene, rest.Nodes, remaining.Instances = &remaining, nil, nil
	scales := options.Scales
	options.Scales = nil
	var textured []int
	for i, instance := range source.Scene.Instances {
		if export.Textured(source, i) {
			textured = append(textured, i)
			continue
		}
		rest.Nodes, remaining.Instances = append(rest.Nodes, source.Nodes[i]), append(remaining.Instances, instance)
		if scales != nil {
			options.Scales = append(options.Scales, scales[i])
		}
	}
	switch {
	case textured == nil:
	case rest.Nodes == nil:
		return nil, fmt.Errorf("%s: new UVs in TEXCOORD_0 would break the textures of every object: %s; --texcoord 1 adds a second set",
			job.Scene, nameSome(source, textured))
	default:
		watch.warn(job.Scene+": ", "objects whose textures read TEXCOORD_0 are left alone: "+nameSome(source, textured))
	}
	return &rest, nil
}

func describeChanges(source *load.Source, changes export.Changes) (warnings []string) {
	describe := func(instances []int, what string) {
		if instances != nil {
			warnings = append(warnings, what+": "+nameSome(source, instances))
		}
	}
	describe(changes.Textured, "primitives whose textures read TEXCOORD_0 keep that set as it was")
	describe(changes.Displaced, "a texture reads TEXCOORD_1, so the lightmap UVs are in a later set")
	describe(changes.LostTangents, "tangents that followed the old TEXCOORD_0 are dropped")
	describe(changes.LostLightmap, "the lightmap of an earlier bake is dropped, since it fits only the old UVs")
	return warnings
}

// nameSome names the first few of the instances.
func nameSome(source *load.Source, instances []int) string {
	const most = 5
	var names []string
	for _, instance := range instances[:min(len(instances), most)] {
		names = append(names, strconv.Quote(source.Scene.Instances[instance].Name))
	}
	if len(instances) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(instances)-most)
	}
	return strings.Join(names, ", ")
}

// adoptAtlas fits --uv keep to a scene that Kiln has unwrapped, or says why it cannot.
func (j *Job) adoptAtlas(source *load.Source) error {
	if j.UV != "keep" {
		return nil
	}
	switch record := export.RecordOf(source); {
	case record.Pages > 1:
		return fmt.Errorf("%s: its lightmap UVs lie on %d pages, and --uv keep would pile them on one; bake with --uv auto and --density, or unwrap without --density",
			j.Scene, record.Pages)
	case record.Displaced != nil:
		return fmt.Errorf("%s: --uv keep reads TEXCOORD_1, but that set is for a texture in %s; bake with --uv auto", j.Scene, nameSome(source, record.Displaced))
	case (&Job{Scene: j.Scene, Size: record.Size}).complete("bake") == nil: // the size is one that --size would take
		j.Size = cmp.Or(j.Size, record.Size)
	}
	return nil
}
