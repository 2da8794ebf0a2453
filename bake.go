package kiln

import (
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
// Region or Only, it bakes a part into them. It refuses a folder that another bake is writing to.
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
	given  *Job // before its defaults were filled in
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
	hasTangents  []bool         // by instance
	shown        map[place]bool // the maps that this bake has copied into the scene, by sheet
	sceneWritten bool
	// These are digests: of each instance's mesh, of those with their places, and of the light if the atlas depends on it.
	shapes          []uint32
	geometry, light uint32

	region *region // nil unless only a part is baked
	inheritance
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
	// attributeNames goes by output.
	attributeNames map[string]string

	// The rest is for a part. Base is the layer that it goes into, and idle says that it has none of that layer's sites.
	base         *Layer
	idle         bool
	onSurface    func(page int) []bool
	partProbes   partProbes
	partVertices partVertices
}

func runBake(ctx context.Context, job Job, command string, watch *stopwatch) (_ *Result, err error) {
	given, anyMaps := job, len(job.Maps)+len(job.Expression)+len(job.Layers) == 0
	if err := job.complete(command); err != nil {
		return nil, err
	}
	r := &bakeRun{whole: &job, given: &given, watch: watch, shown: map[place]bool{}}
	if r.region, err = job.region(); err != nil {
		return nil, err
	}
	unlock, err := output.Lock(job.Output)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err = r.readEarlier(); err == nil {
		err = r.followLight(anyMaps)
	}
	if err != nil {
		return nil, err
	}
	defer func() { err = r.blameFollowed(err) }()
	settings, skyFile, err := job.settings()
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
	r.source, inputs, err = job.loadInputs(skyFile, &settings, watch)
	defer settings.Device.Close()
	if err != nil {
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
func (r *bakeRun) picks() []*layerRun {
	var worlds [][]*layerRun
	for _, l := range r.layers {
		if !r.isPicked(l) {
			continue
		}
		if at := slices.IndexFunc(worlds, func(world []*layerRun) bool { return slices.Equal(world[0].layer.Roles, l.layer.Roles) }); at >= 0 {
			worlds[at] = append(worlds[at], l)
		} else {
			worlds = append(worlds, []*layerRun{l})
		}
	}
	return slices.Concat(worlds...)
}

func (r *bakeRun) bakeLayers(ctx context.Context) error {
	picked := r.picks()
	if err := r.nameAttributes(); err != nil {
		return err
	}
	for _, l := range picked {
		if err := l.nameImages(); err != nil {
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
