package kiln

// Checking a scene for what would spoil its bake.

import (
	"context"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/check"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Check reports what would spoil the bake of a job, and writes pictures of the lightmap UVs. Faults in the scene are
// findings, not errors. Errors and progress are as for Bake, with the stages load, check and write.
func Check(ctx context.Context, job Job, progress func(Progress)) (*Report, error) {
	return watched(ctx, job, progress, runCheck)
}

func runCheck(ctx context.Context, job Job, watch *stopwatch) (*Report, error) {
	if err := job.complete("check"); err != nil {
		return nil, err
	}
	settings, skyFile, err := job.settings()
	if err != nil {
		return nil, err
	}
	watch.progress("load", 0, 0)
	source, inputs, err := job.loadInputs(skyFile, &settings, watch)
	if err != nil {
		return nil, err
	}
	// A lost image is a finding, which names its objects.
	lost := map[string]bool{}
	for _, image := range source.Lost {
		lost[image.Warning] = true
	}
	watch.warn("", slices.DeleteFunc(slices.Clone(source.Warnings), func(warning string) bool { return lost[warning] })...)
	if settings.Atlases, _, err = job.planSheets(source, []*Job{&job}, [][]bool{nil}, watch); err != nil {
		return nil, err
	}

	watch.progress("check", 0, 0)
	prepare := func(ctx context.Context, options atlas.Options) (*check.Prepared, error) {
		settings.Atlases = []atlas.Options{options}
		b, err := bake.Prepare(ctx, source.Scene, settings)
		if err != nil {
			return nil, err
		}
		return &check.Prepared{World: b.World, Layout: b.Layout}, nil
	}
	findings, pictures, err := check.Thorough(ctx, job.subject(source, &settings), settings.Kernel, prepare)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", job.Scene, err)
	}

	watch.progress("write", 0, 0)
	report := &Report{Version: ReportVersion, Scene: job.Scene, Findings: findingsOf(source, findings), Folder: job.Output, Warnings: watch.warnings}
	for _, picture := range pictures {
		report.Pictures = append(report.Pictures, picture.Name)
	}
	folder, err := output.Open(job.Output, report.Pictures, inputs)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	err = parallel.For(ctx, job.Threads, len(pictures), func(_, i int) error {
		return folder.Write(ctx, pictures[i].Name, pictures[i].WritePNG)
	})
	if err == nil {
		err = folder.Commit()
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

func (j *Job) subject(source *load.Source, settings *bake.Settings) check.Subject {
	subject := check.Subject{Source: source, Sky: settings.Sky, BlenderUnits: j.Units == "blender", Threads: j.Threads}
	// The checks of kept UVs are for an atlas of the whole scene.
	if len(settings.Atlases) > 0 && settings.Atlases[0].Targets == nil {
		subject.Atlas = settings.Atlases[0]
	}
	if settings.Daylight {
		daylight, _ := settings.Weather.Daylight()
		subject.Sky = &daylight
	}
	return subject
}

// seriousFaults returns a bake's warnings of what Check would call serious.
func (j *Job) seriousFaults(ctx context.Context, source *load.Source, prepared *bake.Bake, lit bool) ([]string, error) {
	const mostOfAKind = 3
	findings, err := check.Quick(ctx, j.subject(source, &prepared.Settings), &check.Prepared{World: prepared.World, Layout: prepared.Layout}, lit)
	// How an object faces does not matter if it is not baked.
	findings = slices.DeleteFunc(findings, func(f check.Finding) bool {
		return len(f.Instances) > 0 && !slices.ContainsFunc(f.Instances, func(i int) bool {
			return slices.ContainsFunc(prepared.Sheets, func(sheet *atlas.Layout) bool { return sheet.Instances[i].Placed() })
		})
	})
	var warnings []string
	for _, f := range abridge(findingsOf(source, findings), mostOfAKind, "kiln check lists them") {
		warnings = append(warnings, f.text())
	}
	return warnings, err
}
