package kiln

// The options of a part follow those of the bake that it goes into.

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/encode"
)

// shapesResults reports whether an option decides where values are stored or what they mean.
func (o option) shapesResults() bool {
	return slices.Contains([]string{"Atlas", "Files", "Maps", "Probes"}, o.Tag.Get("group")) && o.flag != "expression" && o.flag != "texcoord" || o.flag == "target"
}

// follow returns a layer for each earlier one that the maps of a picked job lie in, with that earlier layer. A job that
// names no maps takes all that its other options agree with.
func (r *bakeRun) follow(job *Job, anyMaps bool) (jobs []*Job, earlier []*Layer, err error) {
	missing := job.mapNames()
	var there, elsewhere []string
	for i := range r.earlier.Layers {
		layer := &r.earlier.Layers[i]
		if layer.Name != job.Name || layer.At != job.At {
			elsewhere = append(elsewhere, ifSet(layer.Name, "layer "+layer.Name+" ")+"at "+layer.At)
			continue
		}
		names, own := layer.Settings.mapNames(), job.without(func(name string) bool { return !slices.Contains(layer.Settings.mapNames(), name) })
		if there = append(there, names...); anyMaps {
			own.Maps, own.Expression = layer.Settings.Maps, layer.Settings.Expression
		}
		if len(own.mapNames()) == 0 {
			continue
		}
		missing = slices.DeleteFunc(missing, func(name string) bool { return slices.Contains(names, name) })
		if clash := r.adopt(own, layer); clash != nil {
			err = cmp.Or(err, clash)
		} else {
			jobs, earlier = append(jobs, own), append(earlier, layer)
		}
	}
	switch {
	case there == nil && elsewhere == nil:
		return nil, nil, r.unusable(resultFile, errors.New("it lists no layer"))
	case there == nil && job.Name == "" && slices.ContainsFunc(r.earlier.Layers, func(l Layer) bool { return l.At == job.At }):
		return nil, nil, r.refuse("at %s, %s holds only named layers; to put a part into them, name their job file in place of the scene", job.At, r.whole.Output)
	case there == nil:
		return nil, nil, r.refuse("%s holds nothing %sat %s to put a part into, only results %s; bake all of that first, or pick another with --at or --layer",
			r.whole.Output, ifSet(job.Name, "of layer "+job.Name+" "), job.At, strings.Join(slices.Compact(elsewhere), ", "))
	case anyMaps && jobs != nil:
		return jobs, earlier, nil
	case !anyMaps && len(missing) > 0:
		return nil, nil, &OptionError{"maps", fmt.Sprintf("%s holds %s, but no %s to put a part into; bake all of that map first", r.whole.Output, strings.Join(there, ", "), missing[0])}
	}
	return jobs, earlier, err
}

// adopt gives a job the options of an earlier layer that it leaves open, and refuses any that differ.
func (r *bakeRun) adopt(job *Job, layer *Layer) error {
	was := r.settingsHere(layer)
	r.takeLight(job, was, "")
	for _, o := range jobOptions() {
		given, had := o.in(job), o.in(was)
		switch {
		case !o.shapesResults() || reflect.DeepEqual(given.Interface(), had.Interface()):
		case !o.isChanged(given) || o.flag == "format" && r.isAllIn(layer, job.Format):
			given.Set(had)
		case o.flag != "points" && o.flag != "sh-bands": // the probes' places and the outputs are compared later
			return &OptionError{o.flag, fmt.Sprintf("%s was baked with %s, and a part must match it; leave the option out, or bake the whole scene again", r.whole.Output, spellValue(had))}
		}
	}
	if (was.At == "probes" || encode.HoldsLayers(was.Format)) && len(job.mapNames()) < len(was.mapNames()) {
		return &OptionError{"maps", fmt.Sprintf("%s share a file, so a part goes into all of them; name them all, or leave the option out", strings.Join(was.mapNames(), ", "))}
	}
	for _, expression := range job.Expression {
		if !slices.Contains(was.Expression, expression) {
			return &OptionError{"expression", fmt.Sprintf("%s was baked with another for %q; leave the option out, or bake the whole scene again", r.whole.Output, expressionName(expression))}
		}
	}
	if slices.ContainsFunc(layer.Attributes, func(a Attribute) bool {
		return isColors(a) && !slices.Contains(job.mapNames(), a.Map)
	}) {
		job.VertexColor = "" // it is one of the maps that stay as they are
	}
	if err := completeTable(reflect.ValueOf(job).Elem(), ""); err != nil {
		return err
	}
	return job.completeSites()
}

// isAllIn reports whether the images of an earlier layer have one format.
func (r *bakeRun) isAllIn(layer *Layer, format string) bool {
	return !slices.ContainsFunc(r.remnantOf(*layer).files, func(file File) bool { return file.Image != nil && file.Format != format })
}

func spellValue(value reflect.Value) string {
	if value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0 {
		return "its default"
	}
	return fmt.Sprint(reflect.Indirect(value))
}
