package kiln

// Which images a layer writes, and what they are called.

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/spell"
)

const (
	sceneFile  = "scene.glb"
	resultFile = "bake.json"
	stateFile  = "bake.state"
	// allMaps stands for the map in the name of a file that holds them all.
	allMaps = "maps"
)

// imageFile is one to write.
type imageFile struct {
	name, format string
	// level is 0 in a format that holds them all.
	page, level int
	// outputs numbers some of the layer's.
	outputs []int
	// earlier has the entry of each, if a part is to go into the file.
	earlier []File
}

var (
	patternField  = regexp.MustCompile(`\{[^{}]*\}?|\}`)
	patternFields = []string{"{scene}", "{layer}", "{map}", "{page}"}
)

func (j *Job) checkPattern() error {
	for _, field := range patternField.FindAllString(j.Pattern, -1) {
		if !slices.Contains(patternFields, field) {
			return &OptionError{"pattern", fmt.Sprintf("%q is not one of its fields%s", field, spell.HintOrList(field, patternFields))}
		}
		if field == "{layer}" && j.Name == "" {
			return &OptionError{"pattern", "{layer} needs a layer with a name"}
		}
	}
	if extension := strings.ToLower(filepath.Ext(j.Pattern)); slices.Contains([]string{".exr", ".png", ".tga", ".hdr", ".ktx2"}, extension) {
		return &OptionError{"pattern", fmt.Sprintf("leave out %s; the format gives the extension", extension)}
	}
	if name := j.imageName(maps.Lightmap, "0", 0, "exr"); !filepath.IsLocal(name) || strings.HasPrefix(filepath.Base(name), ".") {
		return &OptionError{"pattern", fmt.Sprintf("%q does not name a file within the output folder", j.Pattern)}
	}
	return nil
}

// imageName has forward slashes on every system.
func (j *Job) imageName(output, page string, level int, format string) string {
	pattern, scene := cmp.Or(j.Pattern, j.layered("{map}_{page}")), filepath.Base(j.Scene)
	name := strings.NewReplacer(`\`, "/", "{scene}", strings.TrimSuffix(scene, filepath.Ext(scene)), "{layer}", j.Name, "{map}", output, "{page}", page).Replace(pattern)
	if level > 0 {
		name += fmt.Sprintf("_mip%d", level)
	}
	return filepath.ToSlash(filepath.Clean(name + "." + encode.Extension(format)))
}

// layered puts the layer's name, if it has one, before that of a file.
func (j *Job) layered(name string) string {
	if j.Name == "" {
		return name
	}
	return j.Name + "_" + name
}

// nameImages lists those of a layer, and claims their names in the folder.
func (l *layerRun) nameImages() (err error) {
	if l.job.At == "probes" {
		err = l.listVolumes()
	}
	for page := 0; l.sheet >= 0 && page < l.layer.View.Pages && err == nil; page++ {
		err = l.listPage(page, l.layer.View.PageName(page), l.job.Format)
	}
	if err == nil && l.base != nil {
		err = l.findImages()
	}
	if err != nil {
		return err
	}
	return l.claim(l.fileNames()...)
}

func (l *layerRun) fileNames() (names []string) {
	if l.job.At == "probes" {
		names = append(names, l.job.layered(probesFile))
	}
	for _, image := range l.images {
		names = append(names, image.name)
	}
	return names
}

// imageOutputs returns those that the layer's images number.
func (l *layerRun) imageOutputs() []maps.Output { return append(l.layer.Maps.Outputs(), bevyVolume) }

// stemOf returns what stands for an output in the name of its file.
func stemOf(output, format string) string {
	if encode.HoldsLayers(format) {
		return allMaps
	}
	return output
}

// listPage adds the images of a page. With no format, each has that of its kind.
func (l *layerRun) listPage(page int, pageName, format string) error {
	for number, out := range l.layer.Maps.Outputs() {
		format := cmp.Or(format, encode.Default(out.Kind))
		if err := encode.Refuses(format, out); err != nil {
			return &OptionError{"format", err.Error()}
		}
		for level := 0; level == 0 || level <= l.layer.Mips && !encode.HoldsMips(format) && l.layer.View.Size>>level > 0; level++ {
			file := imageFile{l.job.imageName(stemOf(out.Name, format), pageName, level, format), format, page, level, []int{number}, nil}
			if encode.HoldsLayers(format) {
				if number > 0 {
					break
				}
				file.outputs = nil
				for number := range l.layer.Maps.Outputs() {
					file.outputs = append(file.outputs, number)
				}
			}
			l.images = append(l.images, file)
		}
	}
	return nil
}

// claim reserves the names of some results.
func (l *layerRun) claim(names ...string) error {
	err := l.folder.Add(names...)
	if twice, ok := errors.AsType[*output.TwiceError](err); ok && twice.Folder {
		return &OptionError{"pattern", fmt.Sprintf("%s is a result, so it cannot be a folder too; give the folder another name", twice.Name)}
	} else if ok {
		return &OptionError{"pattern", fmt.Sprintf("two results would be named %s; tell them apart with {map}, {page} and {layer}", twice.Name)}
	}
	return err
}

// ownFiles are those of the whole bake. The last is renamed last, so a program that waits for it finds the rest in place.
func (r *bakeRun) ownFiles() []string {
	if r.writesScene() {
		return []string{sceneFile, stateFile, resultFile}
	}
	return []string{resultFile}
}

func (r *bakeRun) writesScene() bool {
	return slices.ContainsFunc(r.layers, func(l *layerRun) bool { return r.isPicked(l) && l.job.At != "probes" })
}
