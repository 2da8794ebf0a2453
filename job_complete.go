package kiln

// Filling in a job's defaults, and checking its options.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/spell"
)

// outputSuffixes follow the scene's name in a command's default output.
var outputSuffixes = map[string]string{"bake": "-baked", "probes": "-baked", "unwrap": "-unwrapped.glb", "check": "-check"}

// complete fills in the defaults and checks the options, those of the layers too.
func (j *Job) complete(command string) error {
	if j.Scene == "" {
		return &OptionError{"scene", "no scene is named"}
	}
	if err := j.fitTo(command); err != nil {
		return err
	}
	if err := completeTable(reflect.ValueOf(j).Elem(), ""); err != nil {
		return err
	}
	if j.Bounces != nil {
		j.Method = "path" // the cache holds all the bounces together
	}
	name := filepath.Base(j.Scene)
	j.Output = cmp.Or(j.Output, filepath.Join(j.origin.folder(), strings.TrimSuffix(name, filepath.Ext(name))+outputSuffixes[command]))
	j.Threads = cmp.Or(j.Threads, runtime.GOMAXPROCS(0))
	if j.Unset != nil {
		return &OptionError{"unset", "it belongs in a layer"}
	}
	if len(j.Layers) > 0 {
		return j.checkLayers()
	}
	if err := j.checkPicks(); err != nil || command == "unwrap" || command == "check" {
		return err
	}
	return j.completeSites()
}

// completeTable fills in and checks all but the layers. Names in its errors start with the prefix.
func completeTable(table reflect.Value, prefix string) error {
	for _, o := range optionsOf(table.Type()) {
		switch value := table.FieldByIndex(o.Index); {
		case o.isLayers():
		case o.table() != nil:
			if err := completeTables(value, prefix+o.key); err != nil {
				return err
			}
		case value.IsZero():
			value.Set(o.preset())
		default:
			if value.Kind() == reflect.String {
				value.SetString(cmp.Or(o.choiceFor("synonyms", value.String()), value.String()))
			}
			if problem := o.problemWith(value); problem != "" {
				return &OptionError{prefix + o.flag, problem}
			}
		}
	}
	return nil
}

// completeTables works on copies, since the caller of Bake shares what a job points to.
func completeTables(value reflect.Value, path string) error {
	switch {
	case value.Kind() == reflect.Struct:
		return completeTable(value, path+".")
	case value.IsNil():
	case value.Kind() == reflect.Pointer:
		own := reflect.New(value.Type().Elem())
		own.Elem().Set(value.Elem())
		value.Set(own)
		return completeTables(own.Elem(), path)
	default:
		value.Set(reflect.AppendSlice(reflect.MakeSlice(value.Type(), 0, value.Len()), value))
		for i := range value.Len() {
			if err := completeTables(value.Index(i), itemPath(path, i)); err != nil {
				return err
			}
		}
	}
	return nil
}

// completeSites settles what depends on the kind of site, in a layer or in a job that has none.
func (j *Job) completeSites() error {
	for _, o := range jobOptions() {
		if !o.servesAt(j.At) && o.isChanged(o.in(j)) {
			return &OptionError{o.flag, fmt.Sprintf("%s have no use for it; leave it out, or bake with --at %s", j.At, strings.Split(o.Tag.Get("at"), ",")[0])}
		}
	}
	if j.At != "texels" && j.Denoise == "oidn" {
		if j.origin.layer == 0 {
			return &OptionError{"denoise", "oidn filters images, so it is for texels; leave it out"}
		}
		j.Denoise = "on"
	}
	for i, object := range j.Objects {
		if object.Name == "" {
			return tableError("object", i, "name", `it is missing; say which objects, as in name = "Tree*"`)
		}
		if object == (Switches{Name: object.Name}) {
			return tableError("object", i, "name", "nothing is said about these objects; set cast, receive or bounce, or leave the table out")
		}
	}
	return j.completeMaps()
}

// MapNames lists the maps that a job may ask for.
func MapNames() []string { return maps.Names() }

func (j *Job) completeMaps() error {
	var names []string
	known := MapNames()
	for _, given := range j.Maps {
		switch name := strings.ToLower(strings.TrimSpace(given)); {
		case !slices.Contains(known, name):
			return &OptionError{"maps", fmt.Sprintf("no map is named %q%s", given, mapHint(name))}
		case !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	if j.Maps = names; names == nil && len(j.Expression) == 0 {
		j.Maps = []string{maps.Lightmap}
		if j.At == "probes" {
			j.Maps = []string{"sh"}
		}
	}
	return nil
}

// mapHint knows that some outputs are asked for by an option, and not as maps.
func mapHint(name string) string {
	known := MapNames()
	nearest := spell.Nearest(name, slices.Concat(known, keysOf(optionsOf(reflect.TypeFor[MapOptions]()))))
	if nearest != "" && !slices.Contains(known, nearest) {
		return fmt.Sprintf("; did you mean the option --%s?", nearest)
	}
	return spell.HintOrList(name, known)
}

// fitTo refuses the options that a command has no use for. A job file serves every command, so its own are dropped.
func (j *Job) fitTo(command string) error {
	var err error
	switch command {
	case "probes":
		return j.fitToProbes()
	case "unwrap", "check":
		err = j.becomeTexelLayer(command)
	}
	for _, o := range jobOptions() {
		if value := o.in(j); j.origin.isFromFile(o, value) && command != "bake" && (o.flag == "output" || !Takes(command, o.Tag)) {
			value.SetZero()
		} else if err == nil && !Takes(command, o.Tag) && o.isChanged(value) {
			err = &OptionError{o.flag, command + " has no use for it"}
		}
	}
	return err
}

// fitToProbes picks the layers at probes. A job with no layers is measured there.
func (j *Job) fitToProbes() error {
	if len(j.Layers) == 0 {
		if j.At == "vertices" && j.origin.file == nil {
			return &OptionError{"at", "probes has no use for it"}
		}
		j.moveTo("probes")
		return nil
	}
	layers, err := j.pickedAt("probes")
	j.Layer = nil
	for _, layer := range layers {
		if len(j.Layers) > 1 {
			j.Layer = append(j.Layer, layer.Name)
		}
	}
	return err
}

// moveTo changes the sites, and drops what a job file says that only others have a use for.
func (j *Job) moveTo(sites string) {
	if sites == cmp.Or(j.At, "texels") {
		return
	}
	j.At = sites
	for _, o := range jobOptions() {
		if value := o.in(j); !o.servesAt(sites) && j.origin.isFromFile(o, value) {
			value.SetZero()
		}
	}
}

// becomeTexelLayer replaces a job that has layers with the one whose atlas a command is to make.
func (j *Job) becomeTexelLayer(command string) error {
	if len(j.Layers) == 0 {
		if j.origin.file != nil {
			j.moveTo("texels")
		}
		return nil
	}
	layers, err := j.pickedAt("texels")
	if err != nil {
		return err
	}
	for _, o := range jobOptions() {
		for _, other := range layers[1:] {
			if Takes(command, o.Tag) && !reflect.DeepEqual(o.in(layers[0]).Interface(), o.in(other).Interface()) {
				return &OptionError{"layer", fmt.Sprintf("%q and %q differ in %s; name the layer to %s", layers[0].Name, other.Name, o.key, command)}
			}
		}
		if Takes(command, o.Tag) {
			o.in(j).Set(o.in(layers[0]))
		}
	}
	j.Layers, j.Layer = nil, nil
	return nil
}
