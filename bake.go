package kiln

import (
	"context"
	"fmt"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/oidn"
	"github.com/kiln-bake/kiln/internal/output"
)

// Bake runs a job and writes its results. They appear together once all are whole: if the bake fails, or ctx ends
// first, the output folder is left as it was. An error is one line that names the file at fault, an *OptionError,
// or the context's own.
//
// The progress function may be nil. It is called one call at a time, from any goroutine, and should return quickly.
func Bake(ctx context.Context, job Job, progress func(Progress)) (*Result, error) {
	return watched(ctx, job, progress, runBake)
}

func runBake(ctx context.Context, job Job, watch *stopwatch) (*Result, error) {
	if err := job.complete("bake"); err != nil {
		return nil, err
	}
	settings, skyFile, err := job.settings()
	if err != nil {
		return nil, err
	}
	settings.Progress = watch.progress
	if job.Denoise == "oidn" {
		filter, err := oidn.Open(job.Threads)
		if err != nil {
			return nil, err
		}
		defer filter.Close()
		settings.PageFilter = filter.Denoise
	}

	watch.progress("load", 0, 0)
	source, inputs, err := job.loadInputs(skyFile, &settings, watch)
	if err != nil {
		return nil, err
	}
	watch.warn("", source.Warnings...)
	targets, err := selectObjects(source.Scene, "target", job.Targets)
	if err != nil {
		return nil, err
	}
	if settings.Atlases, _, err = job.planSheets(source, []*Job{&job}, [][]bool{targets}, watch); err != nil {
		return nil, err
	}
	watch.progress("prepare", 0, 0)
	prepared, err := bake.Prepare(ctx, source.Scene, settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", job.Scene, err)
	}
	folder, err := output.Open(job.Output, fileNames(&job, prepared.Layout.Pages), inputs)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	watch.warn(job.Scene+": ", prepared.Warnings...)
	faults, err := job.seriousFaults(ctx, source, prepared)
	if err != nil {
		return nil, err
	}
	watch.warn(job.Scene+": ", faults...)
	lightmap, err := prepared.Lightmap(ctx)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", job.Scene, err)
	}

	if lightmap.IsBlack() {
		watch.warn(job.Scene+": ", "no light reaches any surface, so the lightmap is black; --sky sun adds daylight")
	}

	watch.progress("write", 0, 0)
	job.Size = prepared.Layout.Size
	result := &Result{
		Version: ResultVersion, Settings: job, Kernel: settings.Kernel.Name,
		Atlas: atlasOf(source, prepared.Layout), Warnings: watch.warnings,
		Texels: lightmap.Sites, Paths: lightmap.Paths, Rays: prepared.Rays(), Seconds: watch.seconds,
	}
	if result.Files, err = writeResults(ctx, folder, &job, source, prepared.Layout, lightmap.Pages, lightmap.Mips); err != nil {
		return nil, err
	}
	watch.lap()
	if err := folder.Write(ctx, resultFile, result.WriteJSON); err != nil {
		return nil, err
	}
	if err := folder.Commit(); err != nil {
		return nil, err
	}
	return result, nil
}
