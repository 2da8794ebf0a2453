package kiln

// A part is lit as the rest was: it follows the options that it leaves out, and warns of those that differ.

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
)

func (o option) isLighting() bool { return o.Tag.Get("group") == "Lights" || o.flag == "bounces" }

// shapesValues reports whether an option changes what is measured, and not only its noise.
func (o option) shapesValues() bool {
	return o.isLighting() || slices.Contains([]string{"materials", "material", "occluders", "object", "buried"}, o.key)
}

// followLight gives a part the options of the whole job that the earlier bake had. Of several, that is the one that
// says most about the light.
func (r *bakeRun) followLight(anyMaps bool) error {
	job := r.whole
	var best *Layer
	for i, most := 0, 0; i < len(r.earlier.Layers) && r.region != nil; i++ {
		layer, said := &r.earlier.Layers[i], 0
		wanted := func(name string) bool { return anyMaps || slices.Contains(job.mapNames(), name) }
		for _, o := range jobOptions() {
			if o.shapesValues() && o.scope() == "job" && o.isChanged(o.in(layer.Settings)) {
				said++
			}
		}
		if layer.Name == job.Name && layer.At == job.At && slices.ContainsFunc(layer.Settings.mapNames(), wanted) && said > most {
			best, most = layer, said
		}
	}
	if best == nil {
		return nil
	}
	if r.takeLight(job, r.settingsHere(best), "job"); job.Bounces != nil {
		job.Method = "path"
	}
	return r.blameFollowed(completeTable(reflect.ValueOf(job).Elem(), ""))
}

// takeLight sets the options of a scope that were left out. A job file, and a job with layers, says all for itself.
func (r *bakeRun) takeLight(job, was *Job, scope string) {
	if r.given.origin.file != nil || len(r.given.Layers) > 0 {
		return
	}
	var settled []string
	for _, o := range jobOptions() {
		if value := o.in(r.given); !value.IsZero() {
			settled = append(append(settled, o.flag), rivalsOf(o.flag, value)...)
		}
	}
	for _, o := range jobOptions() {
		if o.shapesValues() && o.scope() == scope && !slices.Contains(settled, o.flag) && o.isChanged(o.in(was)) {
			o.in(job).Set(o.in(was))
			r.followed = append(r.followed, o)
		}
	}
}

// blameFollowed says where an option that is at fault has come from, since the user has not given it.
func (r *bakeRun) blameFollowed(err error) error {
	wrong, ok := errors.AsType[*OptionError](err)
	if ok && slices.ContainsFunc(r.followed, func(o option) bool { return wrong.Option == o.flag || strings.HasPrefix(wrong.Option, o.key+"[") }) {
		return fmt.Errorf("%s: the part follows an option there that no longer suits, so %s (%w)", r.pathOf(resultFile), bakeWhole, err)
	}
	return err
}

func (r *bakeRun) warnOfOtherLight() {
	var names []string
	for _, l := range r.picks() {
		now, was := l.job.withPaths(realPath), r.settingsHere(l.base).withPaths(realPath)
		for _, o := range jobOptions() {
			name, given, had := o.key, o.in(now), o.in(was)
			if o.table() != nil {
				name = "[[" + name + "]]"
			}
			matters := o.shapesValues() && (l.isLit() || !o.isLighting()) && (o.isChanged(given) || o.isChanged(had))
			if matters && !reflect.DeepEqual(given.Interface(), had.Interface()) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if names != nil {
		r.watch.warn(r.whole.Output+": ", fmt.Sprintf("this part differs from the earlier bake in %s, so its edge may show; to change all of it, %s", strings.Join(names, ", "), bakeWhole))
	}
}

// withPaths returns a copy with other paths for the files that a part may follow.
func (j *Job) withPaths(change func(string) string) *Job {
	own := *j
	own.Lights = slices.Clone(j.Lights)
	paths := []*string{&own.Points}
	if _, skyFile, _ := j.heavens(); skyFile != "" {
		paths = append(paths, &own.Sky)
	}
	for i := range own.Lights {
		paths = append(paths, &own.Lights[i].IES)
	}
	for _, path := range paths {
		if *path != "" {
			*path = change(*path)
		}
	}
	return &own
}

// startOfPaths returns a layer's From.
func (r *bakeRun) startOfPaths(job *Job) (from string) {
	job.withPaths(func(path string) string {
		if from == "" && !filepath.IsAbs(path) {
			from = filepath.ToSlash(wayTo(".", r.whole.Output))
		}
		return path
	})
	return from
}

// settingsHere returns those of an earlier layer, with paths that start from the current folder.
func (r *bakeRun) settingsHere(layer *Layer) *Job {
	start := filepath.FromSlash(layer.From)
	if !filepath.IsAbs(start) {
		start = filepath.Join(realPath(r.whole.Output), start)
	}
	return layer.Settings.withPaths(func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return wayTo(filepath.Join(start, path), ".")
	})
}

// wayTo is absolute if no relative path leads there.
func wayTo(path, from string) string {
	if way, err := filepath.Rel(realPath(from), realPath(path)); err == nil {
		return way
	}
	return realPath(path)
}

// realPath is absolute, and has no links if it exists.
func realPath(path string) string {
	if !filepath.IsAbs(path) {
		here, _ := filepath.Abs(".") // failing that, the path stays as it is
		here, _ = filepath.EvalSymlinks(here)
		path = filepath.Join(here, path)
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}
