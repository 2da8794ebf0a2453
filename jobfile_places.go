package kiln

// Finding the place in a job file of a mistake that shows only later.

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kiln-bake/kiln/internal/spell"
)

// origin is where a job or a layer comes from.
type origin struct {
	file    *jobFile
	layer   int // counted from 1
	objects int // how many of its Objects a layer has from the job
}

func (o origin) folder() string {
	if o.file == nil {
		return ""
	}
	return filepath.Dir(o.file.path)
}

// isFromFile reports whether a job still has an option from its file.
func (o origin) isFromFile(option option, value reflect.Value) bool {
	if o.file == nil || o.file.places[option.key] == nil {
		return false
	}
	return option.key != "output" || o.file.named[value.String()] != ""
}

func (f *jobFile) isOverridden(o option) bool {
	if f == nil {
		return false
	}
	e, known := f.places[o.key]
	return known && e == nil
}

// files lists the job file, if there is one. It is an input like any other.
func (j *Job) files() []string {
	if j.origin.file == nil {
		return nil
	}
	return []string{j.origin.file.path}
}

func (f *jobFile) mistake(at int, key, problem string) *PlacedError {
	before := f.text[:at]
	return &PlacedError{
		File: f.path, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
		Err: &OptionError{key, problem},
	}
}

// blame gives the OptionError of a job or a layer its place. Other errors, and nil, pass through.
func (j *Job) blame(err error) error {
	if _, placed := errors.AsType[*PlacedError](err); placed || err == nil {
		return err
	}
	wrong, ok := errors.AsType[*OptionError](err)
	if !ok {
		return j.origin.file.blameMissingFile(err)
	}
	layer, own := j.Name, ""
	if j.origin.layer > 0 {
		own = itemPath("layer", j.origin.layer-1)
		if layer == "" {
			layer = strconv.Itoa(j.origin.layer)
		}
	}
	if key, at, found := j.locate(wrong, own); found {
		placed := j.origin.file.mistake(at, key, wrong.Problem)
		if own != "" && !strings.HasPrefix(key, own) {
			placed.Layer = layer
		}
		placed.Err.Problem = withKeys(wrong.Problem)
		return placed
	}
	if own != "" {
		return &PlacedError{Layer: layer, Err: wrong}
	}
	return err
}

var (
	indices    = regexp.MustCompile(`\[\d+\]`)
	optionPath = regexp.MustCompile(`(?s)^([^.\[]*)(?:\[(\d+)\])?(.*)$`)
	quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	flagInText = regexp.MustCompile(quotedText.String() + `|--([a-z-]+)(?: ([\w.-]*\w))?`)
)

func withoutIndices(path string) string { return indices.ReplaceAllString(path, "") }

// locate returns the key that is at fault, and its offset. Own is the path of the layer that j is, or empty.
func (j *Job) locate(wrong *OptionError, own string) (key string, at int, found bool) {
	parts := optionPath.FindStringSubmatch(wrong.Option)
	o, known := optionNamed(jobOptions(), parts[1])
	f := j.origin.file
	if f == nil || !known || wrong.Option == "layer" { // that is the flag
		return "", 0, false
	}
	key = o.key
	candidates := []string{own + "." + key, key}
	for i := range j.Layers {
		candidates = append(candidates, itemPath("layer", i)+"."+key)
	}
	if index, err := strconv.Atoi(parts[2]); err == nil {
		if key == "object" && own != "" && index >= j.origin.objects {
			key, index = own+"."+key, index-j.origin.objects
		}
		key = itemPath(key, index)
		candidates = []string{key + parts[3], key}
	}
	if f.isOverridden(o) {
		return "", 0, false
	}
	candidates = slices.DeleteFunc(candidates, func(key string) bool { return f.places[key] == nil })
	if own != "" {
		candidates = candidates[:min(len(candidates), 1)]
	}
	quoted, _ := strconv.Unquote(quotedText.FindString(wrong.Problem))
	for _, same := range []func(a, b string) bool{strings.EqualFold, strings.Contains} {
		for _, candidate := range candidates {
			for _, item := range f.places[candidate].asList() {
				if quoted != "" && same(item.text, quoted) {
					return candidate, item.at, true
				}
			}
		}
	}
	switch {
	case len(candidates) > 0 && parts[2] != "":
		return key + parts[3], f.places[candidates[0]].at, true
	case len(candidates) > 0:
		return candidates[0], f.places[candidates[0]].at, true
	case f.places[own] != nil:
		return own + "." + key, f.places[own].at, true
	}
	return key, 0, !o.isChanged(o.in(j)) // the file lacks it, unless a program has set it since
}

// withKeys rewords the flags that a message names as a job file has them.
func withKeys(problem string) string {
	return flagInText.ReplaceAllStringFunc(problem, func(text string) string {
		parts := flagInText.FindStringSubmatch(text)
		o, known := optionNamed(jobOptions(), parts[1])
		_, notNumber := strconv.ParseFloat(parts[2], 64)
		switch {
		case !known || o.table() != nil:
			return text
		case notNumber == nil:
			return o.key + " = " + parts[2]
		case slices.Contains(o.choices(), parts[2]) || o.key == "sky" && parts[2] == "sun":
			return o.key + " = " + strconv.Quote(parts[2])
		}
		return strings.TrimSpace(strconv.Quote(o.key) + " " + parts[2])
	})
}

// blameMissingFile places an error that is about a file which the job names and which is not there.
func (f *jobFile) blameMissingFile(err error) error {
	if f == nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(f.named)) {
		key := f.named[path]
		if key == "output" || f.places[key] == nil || !strings.Contains(err.Error(), path+": ") {
			continue
		}
		if _, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) {
			beside, _ := os.ReadDir(filepath.Dir(path))
			var names []string
			for _, file := range beside {
				names = append(names, file.Name())
			}
			hint := spell.Hint(filepath.Base(path), names)
			if hint == "" {
				hint = "; a path starts from the job file's folder"
			}
			return f.mistake(f.places[key].at, key, "there is no file "+strconv.Quote(path)+hint)
		}
	}
	return err
}
