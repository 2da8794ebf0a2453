package kiln

// Which earlier results stay listed and in scene.glb, and which files go.

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/state"
)

// keepRemnants follows the naming of the new files.
func (r *bakeRun) keepRemnants() {
	claimed := map[string]bool{}
	for _, l := range r.picks() {
		for _, name := range l.fileNames() {
			claimed[strings.ToLower(name)] = true
		}
	}
	r.warnOfOtherTargets()
	writesScene := r.writesScene()
	for _, m := range r.remnants() {
		if lost := m.mapsOf(func(name string) bool { return claimed[strings.ToLower(name)] }); lost != nil {
			if r.warnOf(&m, lost, " is lost, since this bake writes a file of the same name; bake them together, or in layers"); !m.drop(lost) {
				continue
			}
		}
		attributes := r.earlierAttributes(&m.Layer)
		if attributes != nil && r.region == nil {
			if attributes = r.yield(&m, attributes); len(attributes) == 0 {
				continue
			}
		}
		if writesScene && !r.keepInScene(&m, attributes) {
			r.warnOf(&m, m.Settings.mapNames(), " is stale and no longer listed, since "+r.whyStale(&m)+"; bake it again")
			continue
		}
		if slices.ContainsFunc(r.layers, func(l *layerRun) bool { return l.idle && l.job.Name == m.Name && l.job.At == m.At }) {
			m.Geometry = r.geometry
		}
		if m.Kept, m.Outdated = true, m.Geometry != r.geometry; m.Outdated {
			r.warnOf(&m, m.Settings.mapNames(), " is outdated, since objects have moved or changed; bake it again, or its changed part with --region")
		}
		for i := range m.files {
			m.files[i].Kept, m.files[i].Outdated = true, m.Outdated
		}
		r.kept = append(r.kept, m)
	}
	if writesScene {
		r.keepCopies()
	}
	if len(r.earlier.Layers) == 0 && r.earlier.Version == ResultVersion {
		r.warnOfUnowned()
	}
}

// replaces reports whether nothing stays of those maps of an earlier layer that this one makes.
func (l *layerRun) replaces(layer *Layer) bool {
	if l.base != nil {
		return l.base == layer
	}
	return l.job.Name == layer.Name && l.job.At == layer.At && (layer.At != "vertices" || l.leavesOut(layer) == nil)
}

// leavesOut lists the targets of an earlier layer that this one lacks, as far as they can still be found.
func (l *layerRun) leavesOut(layer *Layer) (instances []int) {
	if l.layer.Targets == nil || slices.Equal(l.job.Targets, layer.Settings.Targets) {
		return nil
	}
	s, patterns := l.source.Scene, layer.Settings.Targets
	names := namesOf(s)
	found := slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool {
		return names.each("target", strings.TrimPrefix(pattern, "!"), func(int) {}) != nil
	})
	if slices.ContainsFunc(patterns, takes) != slices.ContainsFunc(found, takes) {
		return nil
	}
	had, _ := names.pick("target", found) // they all match
	eachTarget(s, had, func(i int) {
		if !l.targets(i) {
			instances = append(instances, i)
		}
	})
	return instances
}

// warnOfOtherTargets is for a map at texels that is made again for other objects, under the same names.
func (r *bakeRun) warnOfOtherTargets() {
	for _, l := range r.picks() {
		for i := 0; i < len(r.earlier.Layers) && l.sheet >= 0 && l.base == nil; i++ {
			if layer := &r.earlier.Layers[i]; l.replaces(layer) {
				m := r.remnantOf(*layer)
				lost := slices.DeleteFunc(m.mapsOf(r.exists), func(name string) bool { return !slices.Contains(l.job.mapNames(), name) })
				if others := l.leavesOut(layer); len(lost) > 0 && others != nil {
					r.warnOf(&m, lost, " is replaced, and so is lost for "+nameSome(r.source, others)+"; to keep both, bake them as named layers of a job file")
				}
			}
		}
	}
}

// warnOfUnowned is for a bake.json that lists files but no layers.
func (r *bakeRun) warnOfUnowned() {
	for _, file := range r.earlier.Files {
		if file.Image != nil && r.exists(file.Name) && r.makerOf(&file) == nil {
			r.watch.warn(r.whole.Output+": ", "the earlier "+file.Map+" is stale and no longer listed, since its atlas was not recorded; bake it again")
			return
		}
	}
}

func (r *bakeRun) whyStale(m *remnant) string {
	switch {
	case r.past == nil:
		return stateFile + " is missing or damaged"
	case r.unchanged == nil || m.Geometry != r.geometry:
		return "the scene has changed"
	case m.At == "vertices":
		return "the new atlas divides the meshes in another way"
	}
	return "this bake has another atlas"
}

// keepInScene reports whether the new scene.glb can serve an earlier layer.
func (r *bakeRun) keepInScene(m *remnant, attributes []state.Attribute) bool {
	switch m.At {
	case "texels":
		sheet, kept := r.sheetNow[m.Sheet-1]
		m.Sheet = sheet + 1
		return kept
	case "vertices":
		attributes, ok := r.carry(attributes)
		r.attributes = append(r.attributes, attributes...)
		return ok
	}
	return true
}

// keepCopies leaves in scene.glb the copies of the pages whose maps stay, or get only a part anew.
func (r *bakeRun) keepCopies() {
	stays := func(sheet int, layer, name string) bool {
		has := func(job *Job) bool { return job.Name == layer && slices.Contains(job.Maps, name) }
		return slices.ContainsFunc(r.kept, func(m remnant) bool { return m.Sheet == sheet+1 && has(m.Settings) }) ||
			r.region != nil && slices.ContainsFunc(r.picks(), func(l *layerRun) bool { return l.sheet == sheet && has(l.job) })
	}
	for was := 0; r.past != nil && was < len(r.past.Sheets); was++ {
		sheet, kept := r.sheetNow[was]
		for page := 0; kept && page < min(len(r.past.Sheets[was].Copies), len(r.sheets[sheet].Copies)); page++ {
			from, into := &r.past.Sheets[was].Copies[page], &r.sheets[sheet].Copies[page]
			if from.PNG != nil && stays(sheet, from.LightLayer, maps.Lightmap) {
				into.PNG, into.Intensity, into.LightLayer = from.PNG, from.Intensity, from.LightLayer
			}
			if from.Occlusion != nil && stays(sheet, from.OcclusionLayer, occlusionMap) {
				into.Occlusion, into.OcclusionLayer = from.Occlusion, from.OcclusionLayer
			}
		}
	}
}

// makerOf returns the picked layer that bakes the map of an earlier image again, or nil.
func (r *bakeRun) makerOf(file *File) *layerRun {
	for _, l := range r.layers {
		if r.isPicked(l) && file.Layer == l.job.Name && file.sites() == l.job.At && slices.Contains(l.job.mapNames(), file.Map) {
			return l
		}
	}
	return nil
}

// retireStalePages removes the earlier pages and mips of the maps that have been baked again, if the earlier bake.json
// lists them and they have the names that this bake would give them.
func (r *bakeRun) retireStalePages() {
	listed := map[string]bool{}
	for _, file := range r.result.Files {
		listed[strings.ToLower(file.Name)] = true
	}
	for _, file := range r.earlier.Files {
		if file.Image == nil || listed[strings.ToLower(file.Name)] {
			continue
		}
		page, format := strconv.Itoa(cmp.Or(file.UDIM, file.Page)), cmp.Or(file.Format, strings.TrimPrefix(filepath.Ext(file.Name), "."))
		if file.sites() == "probes" {
			page = probesPage
		}
		stem := cmp.Or(file.Output, file.Map)
		if stem != bevyVolume.Name {
			stem = stemOf(stem, format)
		}
		if l := r.makerOf(&file); l != nil && file.Name == l.job.imageName(stem, page, file.Level, format) {
			r.folder.Retire(file.Name)
		}
	}
}
