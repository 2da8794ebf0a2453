package kiln

// What the output folder holds from earlier bakes.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/state"
)

// inheritance is what the folder holds from earlier bakes.
type inheritance struct {
	earlier *Result // empty for nothing
	// past is nil unless it is needed. Unchanged, by instance, is nil then too, or if there were other instances.
	past      *state.State
	unchanged []bool
	// pastAttributes are those of past, by owner.
	pastAttributes map[string][]state.Attribute
	// followed has the options of the whole job that a part has taken from the earlier bake.
	followed []option
	// sheetNow gives the number of each earlier sheet that stays.
	sheetNow map[int]int
	kept     []remnant
}

var errLaterVersion = errors.New("it is from a later version of Kiln")

// readResult gives each layer its own settings and atlas.
func readResult(data []byte) (*Result, error) {
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > ResultVersion {
		return nil, errLaterVersion
	}
	var result Result
	if json.Unmarshal(data, &result) != nil {
		return nil, errors.New("it is damaged, or not Kiln's")
	}
	result.Files = slices.DeleteFunc(result.Files, func(file File) bool { return !filepath.IsLocal(file.Name) })
	for i := range result.Layers {
		layer := &result.Layers[i]
		if layer.Settings = cmp.Or(layer.Settings, &result.Settings); layer.At == "texels" {
			layer.Atlas = cmp.Or(layer.Atlas, &result.Atlas)
		}
	}
	return &result, nil
}

func (r *bakeRun) pathOf(name string) string { return filepath.Join(r.whole.Output, name) }

// readBack returns an earlier result.
func (r *bakeRun) readBack(name string) ([]byte, error) {
	file, err := gltf.OnDisk(r.pathOf(name))
	if err != nil {
		return nil, output.Cause(err)
	}
	return file.Head(file.Size)
}

// readEarlier fails only a bake of a part. Any other takes a bake.json that it cannot read for none.
func (r *bakeRun) readEarlier() error {
	data, err := r.readBack(resultFile)
	if err == nil {
		r.earlier, err = readResult(data)
	}
	switch {
	case err == nil:
		return nil
	case r.region != nil && !r.exists(resultFile):
		return r.refuse("%s holds no bake to put a part into; bake the whole scene there first, or name the folder with -o", r.whole.Output)
	case r.region != nil:
		return r.unusable(resultFile, err)
	case errors.Is(err, errLaterVersion):
		r.watch.warn(r.pathOf(resultFile)+": ", err.Error()+", so the results that it lists are left on disk but no longer listed")
	}
	r.earlier = &Result{}
	return nil
}

func (r *bakeRun) exists(name string) bool {
	_, err := os.Stat(r.pathOf(name))
	return !errors.Is(err, fs.ErrNotExist)
}

// mapNames includes those of the expressions.
func (j *Job) mapNames() []string {
	names := slices.Clone(j.Maps)
	for _, expression := range j.Expression {
		names = append(names, expressionName(expression))
	}
	return names
}

func expressionName(expression string) string {
	name, _, _ := strings.Cut(expression, "=")
	return strings.TrimSpace(name)
}

// without returns a copy that lacks some maps.
func (j *Job) without(unwanted func(name string) bool) *Job {
	own := *j
	own.Maps = slices.DeleteFunc(slices.Clone(j.Maps), unwanted)
	own.Expression = slices.DeleteFunc(slices.Clone(j.Expression), func(expression string) bool { return unwanted(expressionName(expression)) })
	return &own
}

// sites tells where a file's values lie. It is empty for scene.glb.
func (f *File) sites() string {
	switch {
	case f.Name == sceneFile:
		return ""
	case f.Image == nil || f.Slices > 0:
		return "probes"
	}
	return "texels"
}

// remnant is an earlier layer, or those of its maps that are not baked again.
type remnant struct {
	Layer
	files []File
}

func (r *bakeRun) remnantOf(layer Layer) remnant {
	m, names := remnant{Layer: layer}, layer.Settings.mapNames()
	for _, file := range r.earlier.Files {
		if file.Layer == layer.Name && file.sites() == layer.At && (file.Image == nil || slices.Contains(names, file.Map)) {
			m.files = append(m.files, file)
		}
	}
	return m
}

// drop takes out some maps, and reports whether any are left.
func (m *remnant) drop(names []string) bool {
	unwanted := func(name string) bool { return slices.Contains(names, name) }
	m.Settings = m.Settings.without(unwanted)
	m.files = slices.DeleteFunc(m.files, func(file File) bool { return file.Image != nil && unwanted(file.Map) })
	m.Attributes = slices.DeleteFunc(slices.Clone(m.Attributes), func(a Attribute) bool { return unwanted(a.Map) })
	if !slices.ContainsFunc(m.Attributes, isColors) {
		m.Settings.VertexColor = ""
	}
	return len(m.Settings.mapNames()) > 0
}

// mapsOf lists those of the files that pass a test. All of them are in probes.json.
func (m *remnant) mapsOf(test func(name string) bool) (names []string) {
	for _, file := range m.files {
		switch {
		case !test(file.Name):
		case file.Image == nil:
			return m.Settings.mapNames()
		case !slices.Contains(names, file.Map):
			names = append(names, file.Map)
		}
	}
	return names
}

// remnants returns all that is still on disk and that the picked layers do not make again.
func (r *bakeRun) remnants() (remnants []remnant) {
	picked, hasScene := r.picks(), r.exists(sceneFile)
	for i := range r.earlier.Layers {
		layer := &r.earlier.Layers[i]
		m := r.remnantOf(*layer)
		gone := m.mapsOf(func(name string) bool { return !r.exists(name) })
		for _, l := range picked {
			if l.replaces(layer) {
				gone = append(gone, l.job.mapNames()...)
			}
		}
		if m.drop(gone) && (hasScene || m.At != "vertices") {
			remnants = append(remnants, m)
		}
	}
	return remnants
}

// describe names some maps of an earlier layer.
func (m *remnant) describe(maps []string) string {
	text := fmt.Sprintf("the earlier %s at %s", strings.Join(maps, ", "), m.At)
	if m.Name != "" {
		text += " of layer " + m.Name
	}
	return text
}

// warnOf tells the fate of some maps of an earlier layer.
func (r *bakeRun) warnOf(m *remnant, maps []string, fate string) {
	r.watch.warn(r.whole.Output+": ", m.describe(maps)+fate)
}
