package kiln

// Reading a job from a TOML file, and overriding it.

import (
	"fmt"
	"io"
	"maps"
	"os"
	"reflect"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kiln-bake/kiln/internal/output"
)

// JobVersion is the latest version of job files that ReadJob reads.
const JobVersion = 1

const largestJobFile = 16 << 20

// jobFile is what a job remembers of its file, so that a mistake found later has a place.
type jobFile struct {
	path, text string
	// places has each value by a path of keys, such as layer[1].size. One that was overridden is there as nil.
	places map[string]*entry
	// named has the key of each file that the job names, by its path from the current folder.
	named map[string]string
}

// ReadJob reads a job file. Its paths are relative to the file; the job's are relative to the current folder.
// A mistake in an option is a *PlacedError, whether it is found here or by the command that takes the job.
func ReadJob(path string) (Job, error) {
	file, err := os.Open(path)
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, largestJobFile+1))
	}
	if err != nil {
		return Job{}, fmt.Errorf("%s: %w", path, output.Cause(err))
	}
	return parseJob(path, data)
}

func parseJob(path string, data []byte) (Job, error) {
	if len(data) > largestJobFile {
		return Job{}, fmt.Errorf("%s: a job file may hold %d MiB at most", path, largestJobFile>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return Job{}, fmt.Errorf("%s: %w", path, err)
	}
	f := &jobFile{path: path, text: forwardSlashes(string(data)), places: map[string]*entry{}, named: map[string]string{}}
	root, err := f.parse()
	if err == nil {
		err = f.takeVersion(root)
	}
	job := Job{origin: origin{file: f}}
	if err == nil {
		err = f.readTable(root, reflect.ValueOf(&job).Elem(), "")
	}
	if err == nil && job.Scene == "" {
		err = f.mistake(0, "scene", `it is missing; name the scene at the top, as in scene = "level.glb"`)
	}
	if err != nil {
		return Job{}, err
	}
	return job, nil
}

// takeVersion comes first, since the keys of a later version would be taken for mistakes.
func (f *jobFile) takeVersion(root *entry) error {
	version := root.byKey["version"]
	if version == nil {
		return nil
	}
	root.items = slices.DeleteFunc(root.items, func(e *entry) bool { return e == version })
	switch number, ok := version.number(); {
	case !ok || number < 1 || number != float64(int(number)):
		return f.mistake(version.at, "version", fmt.Sprintf("%s is not a version; write version = %d", version, JobVersion))
	case number > JobVersion:
		return f.mistake(version.at, "version", fmt.Sprintf("the file is of version %v, and this Kiln reads version %d; use a later Kiln", number, JobVersion))
	}
	return nil
}

// Override gives the job and all its layers some options from another job, as flags do to a job file.
// The options are named as the command spells them, without dashes. Other names are ignored.
func (j *Job) Override(from Job, options ...string) {
	j.Layers = slices.Clone(j.Layers)
	if j.origin.file != nil {
		own := *j.origin.file
		own.places = maps.Clone(own.places)
		j.origin.file = &own
	}
	given := slices.DeleteFunc(slices.Clone(jobOptions()), func(o option) bool { return !slices.Contains(options, o.flag) })
	for _, o := range given {
		for _, other := range jobOptions() {
			if other.flag == o.flag || slices.Contains(rivalsOf(o.flag, o.in(&from)), other.flag) {
				j.forget(other)
			}
		}
	}
	if slices.Contains(options, "at") {
		j.moveTo(from.At)
		for i := range j.Layers {
			for _, o := range jobOptions() {
				if !o.servesAt(from.At) {
					o.in(&j.Layers[i]).SetZero()
				}
			}
		}
	}
	for _, o := range given {
		o.in(j).Set(o.in(&from))
	}
}

// forget clears an option of a job and its layers.
func (j *Job) forget(o option) {
	clearIn := func(job *Job, prefix string) {
		o.in(job).SetZero()
		if j.origin.file != nil {
			j.origin.file.places[prefix+o.key] = nil
		}
	}
	clearIn(j, "")
	for i := range j.Layers {
		layer := &j.Layers[i]
		clearIn(layer, itemPath("layer", i)+".")
		layer.Unset = slices.DeleteFunc(slices.Clone(layer.Unset), func(name string) bool {
			unset, _ := optionNamed(jobOptions(), name)
			return unset.flag == o.flag
		})
	}
}
