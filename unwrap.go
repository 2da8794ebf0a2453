package kiln

// Unwrapping: a scene's UVs with no bake.

import (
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
	"github.com/kiln-bake/kiln/internal/scene"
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
	return watched(ctx, job, progress, runUnwrap)
}

func runUnwrap(ctx context.Context, job Job, watch *stopwatch) (*Unwrapped, error) {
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
	folder, err := output.Open(filepath.Dir(job.Output), []string{name}, append(job.files(), source.Files...))
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	options, err := job.atlasOptions(source.Scene)
	if err != nil {
		return nil, err
	}
	sets := export.Sets{Lightmap: job.Texcoord != "0", Texture: job.Texcoord != "1"}
	if options.ForTextures = sets.Texture; sets.Texture && export.HasRecipe(source) {
		options.Mode = atlas.New // a lightmap's charts may be collapsed or shrunken
	}
	var all *load.Source
	if sets.Shared = !sets.Lightmap; sets.Shared {
		if all, err = withoutTextured(source, &options, &job, watch); err != nil {
			return nil, err
		}
		source = oneOfEachMesh(all, &options)
	}

	watch.progress("unwrap", 0, 0)
	settings.Atlases = []atlas.Options{options}
	layout, warnings, err := layOut(ctx, source.Scene, settings, sets)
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
	if sets.Shared {
		result.Instances = withCopies(all, result.Instances)
	}
	watch.lap()
	if err := folder.Commit(); err != nil {
		return nil, err
	}
	return result, nil
}

// layOut leaves the triangles as they are unless there is a lightmap, to which alone walls matter.
func layOut(ctx context.Context, s *scene.Scene, settings bake.Settings, sets export.Sets) (*atlas.Layout, []string, error) {
	if sets.Lightmap {
		return bake.LayOut(ctx, s, settings)
	}
	if _, err := s.CountTriangles(); err != nil {
		return nil, nil, err
	}
	layout, err := atlas.Build(ctx, s, settings.Atlases[0])
	if err != nil {
		return nil, nil, err
	}
	return layout, layout.Warnings, nil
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
	settings.AnyLight, settings.Unlit = true, true
	return settings, err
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
