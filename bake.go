package kiln

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/oidn"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/probe"
	"github.com/kiln-bake/kiln/internal/state"
)

// Bake runs a job and writes its results. They appear together once all are whole: if the bake fails, or ctx ends
// first, the output folder is left as it was. An error is one line that names the file at fault, an *OptionError,
// or the context's own.
//
// Earlier results in the folder that it does not make again stay listed, if they still suit the scene's UVs. With
// Region or Only, it bakes a part into them.
//
// The progress function may be nil. It is called one call at a time, from any goroutine, and should return quickly.
func Bake(ctx context.Context, job Job, progress func(Progress)) (*Result, error) {
	return watched(ctx, job, progress, func(ctx context.Context, job Job, watch *stopwatch) (*Result, error) {
		return runBake(ctx, job, "bake", watch)
	})
}

// bakeRun is a bake under way.
type bakeRun struct {
	whole  *Job
	watch  *stopwatch
	layers []*layerRun // all of them, picked or not
	source *load.Source
	// prepared is set once the scene is, and folder once the names of the results are known.
	prepared *bake.Bake
	folder   *output.Folder
	result   *Result
	// With attributes, the sheets are what scene.glb gains.
	sheets       []state.Sheet
	attributes   []state.Attribute
	hasTangents  []bool // by instance
	sceneWritten bool
	// These are digests: of each instance's mesh, of those with their places, and of the light if the atlas depends on it.
	shapes          []uint32
	geometry, light uint32

	region *region // nil unless only a part is baked
	inheritance
}

// inheritance is what the folder holds from earlier bakes.
type inheritance struct {
	earlier *Result // empty for nothing
	// past is nil unless it is needed. Unchanged, by instance, is nil then too, or if there were other instances.
	past      *state.State
	unchanged []bool
	// sheetNow gives the number of each earlier sheet that stays.
	sheetNow map[int]int
	kept     []remnant
}

// layerRun is one of its layers.
type layerRun struct {
	*bakeRun
	job    *Job
	layer  *bake.Layer
	sheet  int // -1 unless it is at texels
	images []imageFile
	copies []pngCopy  // by page
	probes *probe.Set // nil unless they are known before the scene is prepared
	report Layer

	// The rest is for a part. Base is the layer that it goes into, and idle says that it has none of that layer's sites.
	base         *Layer
	idle         bool
	partProbes   partProbes
	partVertices partVertices
}

func runBake(ctx context.Context, job Job, command string, watch *stopwatch) (*Result, error) {
	anyMaps := len(job.Maps)+len(job.Expression)+len(job.Layers) == 0
	if err := job.complete(command); err != nil {
		return nil, err
	}
	r := &bakeRun{whole: &job, watch: watch}
	settings, skyFile, err := job.settings()
	if err == nil {
		r.region, err = job.region()
	}
	if err == nil {
		err = r.readEarlier()
	}
	if err == nil {
		err = r.listLayers(anyMaps)
	}
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(r.picks(), func(l *layerRun) bool { return l.job.Denoise == "oidn" }) {
		filter, err := oidn.Open(job.Threads)
		if err != nil {
			return nil, err
		}
		defer filter.Close()
		for _, l := range r.layers {
			if l.job.Denoise == "oidn" {
				l.layer.PageFilter = filter.Denoise
			}
		}
	}

	watch.progress("load", 0, 0)
	var inputs []string
	if r.source, inputs, err = job.loadInputs(skyFile, &settings, watch); err != nil {
		return nil, err
	}
	watch.warn("", r.source.Warnings...)
	if err := r.prepare(ctx, settings); err != nil {
		return nil, err
	}
	if r.folder, err = output.Open(job.Output, r.ownFiles(), slices.Concat(inputs, job.files(), r.pointFiles())); err != nil {
		return nil, err
	}
	defer r.folder.Close()
	if err := r.bakeLayers(ctx); err != nil {
		return nil, err
	}
	if err := r.commit(ctx); err != nil {
		return nil, err
	}
	return r.result, nil
}

func (r *bakeRun) isPicked(l *layerRun) bool { return r.whole.picked(l.job) && !l.idle }

// picks returns the layers to bake. Those that can share a world follow each other.
func (r *bakeRun) picks() (picked []*layerRun) {
	for _, l := range r.layers {
		if !r.isPicked(l) {
			continue
		}
		at := len(picked)
		for i, earlier := range picked {
			if slices.Equal(earlier.layer.Roles, l.layer.Roles) {
				at = i + 1
			}
		}
		picked = slices.Insert(picked, at, l)
	}
	return picked
}

func (r *bakeRun) bakeLayers(ctx context.Context) error {
	picked := r.picks()
	for _, l := range picked {
		if err := cmp.Or(l.nameImages(), l.checkAttributes()); err != nil {
			return l.job.blame(err)
		}
	}
	if err := r.warnOfScene(ctx); err != nil {
		return err
	}
	r.result = &Result{Version: ResultVersion, Kernel: r.prepared.Kernel.Name, Files: []File{}}
	r.hasTangents = make([]bool, len(r.source.Scene.Instances))
	r.keepRemnants()
	for i, l := range picked {
		if err := r.prepared.Enter(ctx, l.layer); err != nil {
			return r.inScene(err)
		}
		var err error
		switch l.job.At {
		case "probes":
			if l.base != nil {
				err = l.rebakeProbes(ctx)
				break
			}
			err = l.bakeProbes(ctx)
		case "texels":
			err = l.bakeTexels(ctx, i == len(picked)-1)
		case "vertices":
			err = l.bakeVertices(ctx)
		}
		if err != nil {
			return l.job.blame(err)
		}
	}
	return nil
}

// inScene names the scene in an error that it has caused.
func (r *bakeRun) inScene(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", r.whole.Scene, err)
}

// warn names the scene, and the layer if it has a name.
func (l *layerRun) warn(warnings ...string) {
	prefix := l.whole.Scene + ": "
	if l.job.Name != "" {
		prefix += "layer " + l.job.Name + ": "
	}
	l.watch.warn(prefix, warnings...)
}
