package load

// IES profiles, from a file of their own or from the scene.

import (
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/ies"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Profile loads an IES file. An error is one line that starts with the path, and so is each warning.
func Profile(path string) (profile *scene.Profile, warnings []string, err error) {
	file, err := gltf.OnDisk(path)
	if err == nil {
		profile, err = readProfile(file, func(warning string) { warnings = append(warnings, path+": "+warning) })
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return profile, warnings, nil
}

func readProfile(file gltf.Blob, warn func(string)) (*scene.Profile, error) {
	if file.Size > ies.MostBytes {
		return nil, fmt.Errorf("an IES file may have %d MiB at most", ies.MostBytes>>20)
	}
	data, err := file.Head(file.Size)
	if err != nil {
		return nil, err
	}
	web, err := ies.Decode(data)
	if err != nil {
		return nil, err
	}
	if web.TiltFile != "" {
		warn(fmt.Sprintf("its factors for tilt are in another file, %.80q, and are left out", web.TiltFile))
	}
	peak := slices.Max(web.Candela)
	if peak == 0 {
		warn("all its candela values are zero, so it gives no light")
	} else {
		for i := range web.Candela {
			web.Candela[i] /= peak
		}
	}
	profile := &scene.Profile{
		TypeB: web.TypeB, Vertical: web.Vertical, Horizontal: web.Horizontal, Shares: web.Candela, Peak: peak,
		Tilts: web.Tilts, TiltFactors: web.TiltFactors,
	}
	profile.MeasureBeam()
	return profile, nil
}

// loadProfiles reads those that a lamp uses. It notes the files of the others too, since an export embeds them.
func (l *loader) loadProfiles() error {
	used := make([]bool, len(l.doc.Profiles))
	for i := range l.doc.Nodes {
		if profile := l.doc.Nodes[i].IES.Profile; profile != gltf.None {
			used[profile] = true
		}
	}
	l.profiles = make([]*scene.Profile, len(used))
	byFile := map[string]*scene.Profile{}
	for i := range l.profiles {
		file, err := l.doc.OpenProfile(i, l.Folder)
		l.noteFile(file.Path)
		if l.profiles[i] = byFile[file.Path]; err == nil && used[i] && l.profiles[i] == nil {
			l.profiles[i], err = readProfile(file, func(warning string) { l.warn("%s: %s", l.doc.ProfileLabel(i), warning) })
		}
		if err != nil && used[i] {
			return fmt.Errorf("%s: %w", l.doc.ProfileLabel(i), err)
		}
		if file.Path != "" {
			byFile[file.Path] = l.profiles[i]
		}
	}
	return nil
}
