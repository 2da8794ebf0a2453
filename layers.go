package kiln

// The layers of a job, and what they take from it.

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/spell"
)

const mostLayers = 1024

var layerName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_-]{0,63}$`)

// layers returns all the layers of a completed job, each complete, or the job itself if it has none.
func (j *Job) layers() ([]*Job, error) {
	if len(j.Layers) == 0 {
		return []*Job{j}, nil
	}
	if len(j.Layers) > mostLayers {
		return nil, tableError("layer", mostLayers, "name", fmt.Sprintf("a job may have %d layers at most", mostLayers))
	}
	layers, taken := make([]*Job, len(j.Layers)), map[string]bool{}
	for i, layer := range j.Layers {
		layer.origin = origin{file: j.origin.file, layer: i + 1}
		name := strings.ToLower(layer.Name) // as some file systems have it
		var err error
		switch {
		case name == "" && len(layers) > 1:
			err = &OptionError{"name", fmt.Sprintf(`each of several layers needs one, as in name = "layer%d"`, i+1)}
		case name != "" && !layerName.MatchString(name):
			err = &OptionError{"name", fmt.Sprintf("%q would be part of file names; use up to 64 letters, digits, - and _, and do not start with -", layer.Name)}
		case taken[name]:
			err = &OptionError{"name", fmt.Sprintf("an earlier layer is named %q; give each its own name", layer.Name)}
		default:
			err = layer.inherit(j)
		}
		if err != nil {
			return nil, layer.blame(err)
		}
		layers[i], taken[name] = &layer, true
	}
	return layers, j.checkPicks()
}

// checkLayers also refuses a flag that means nothing to any of the layers that are to be baked.
func (j *Job) checkLayers() error {
	layers, err := j.layers()
	if err != nil {
		return err
	}
	for _, o := range jobOptions() {
		serves := func(layer *Job) bool { return j.picked(layer) && o.servesAt(layer.At) }
		if j.origin.file.isOverridden(o) && o.isChanged(o.in(j)) && !slices.ContainsFunc(layers, serves) {
			return &OptionError{o.flag, fmt.Sprintf("it is for %s, and no layer to be baked is there", strings.ReplaceAll(o.Tag.Get("at"), ",", " and "))}
		}
	}
	return nil
}

// picked reports whether a layer is among those asked for.
func (j *Job) picked(layer *Job) bool {
	return len(j.Layer) == 0 || slices.Contains(j.Layer, layer.Name)
}

func (j *Job) checkPicks() error {
	var names []string
	for _, layer := range j.Layers {
		if layer.Name != "" {
			names = append(names, layer.Name)
		}
	}
	for _, name := range j.Layer {
		if names == nil {
			return &OptionError{"layer", "the job has no named layers; a job file declares them with [[layer]]"}
		}
		if !slices.Contains(names, name) {
			return &OptionError{"layer", fmt.Sprintf("no layer is named %q%s", name, spell.HintOrList(name, names))}
		}
	}
	return nil
}

// pickedAt returns the picked layers at one kind of site, of which there must be some.
func (j *Job) pickedAt(sites string) ([]*Job, error) {
	layers, err := j.layers()
	if err != nil {
		return nil, err
	}
	var found []*Job
	for _, layer := range layers {
		if j.picked(layer) && layer.At == sites {
			found = append(found, layer)
		} else if slices.Contains(j.Layer, layer.Name) {
			return nil, &OptionError{"layer", fmt.Sprintf("%q is at %s, not at %s; kiln bake takes it", layer.Name, layer.At, sites)}
		}
	}
	if found == nil {
		return nil, layers[0].blame(&OptionError{"at", fmt.Sprintf("no layer is at %s; add one with at = %[1]q", sites)})
	}
	return found, nil
}

// inherit gives a layer each option of its job that it does not set, and completes it.
func (j *Job) inherit(job *Job) error {
	own := *j
	withheld := map[string]bool{}
	for _, name := range own.Unset {
		o, ok := optionNamed(jobOptions(), name)
		if !ok {
			return &OptionError{"unset", fmt.Sprintf("no option is named %q%s", name, spell.Hint(name, keysOf(jobOptions())))}
		}
		if o.scope() != "" {
			return &OptionError{"unset", fmt.Sprintf("%q is not an option that a layer may change", name)}
		}
		withheld[o.flag] = true
	}
	for _, o := range jobOptions() {
		if value := o.in(&own); !value.IsZero() {
			if o.scope() == "job" {
				return &OptionError{o.flag, "it holds for the whole job, so a layer cannot set it"}
			}
			for _, rival := range rivalsOf(o.flag, value) {
				withheld[rival] = true
			}
		}
	}
	if !withheld["at"] {
		j.At = cmp.Or(j.At, job.At)
	}
	for _, o := range jobOptions() {
		if value := o.in(j); value.IsZero() && o.scope() != "layer" && !withheld[o.flag] && o.servesAt(cmp.Or(j.At, "texels")) {
			value.Set(o.in(job))
		}
	}
	if !withheld["objects"] {
		j.Objects, j.origin.objects = slices.Concat(job.Objects, own.Objects), len(job.Objects)
	}
	j.Layers, j.Unset = nil, nil
	if err := completeTable(reflect.ValueOf(j).Elem(), ""); err != nil {
		return err
	}
	return j.completeSites()
}

// rivals are, for an option, the others that would overrule it or clash with it.
var rivals = map[string][]string{
	"quality": {"samples"},
	"method":  {"bounces"},
	"uv":      {"uv-set"},
	"uv-set":  {"uv", "density", "texel-scale"},
	"grid":    {"points", "surface"},
	"points":  {"grid", "bounds", "surface"},
	"surface": {"grid", "bounds", "points"},
	"sun":     {"sky", "place", "time"},
	"place":   {"sky", "sun"},
}

// rivalsOf returns the options that give way when a layer or the command line sets this one.
func rivalsOf(flag string, value reflect.Value) []string {
	switch {
	case flag == "uv" && value.String() == "keep":
		return []string{"uv-set", "density", "texel-scale"}
	case flag == "sky" && !strings.EqualFold(value.String(), "sun"):
		return []string{"sun", "place", "time", "north", "turbidity", "ground", "real-lux"}
	}
	return rivals[flag]
}
