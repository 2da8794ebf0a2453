package export

import "github.com/kiln-bake/kiln/internal/format/gltf"

// embedProfiles moves IES files into the GLB. One that is missing keeps its URI; no lamp uses it.
func (d *draft) embedProfiles(folder string) {
	if len(d.doc.Profiles) == 0 {
		return
	}
	profiles, views := make([]gltf.Value, len(d.doc.Profiles)), map[string]int{} // by URI
	for i, profile := range d.doc.Profiles {
		members := profile.JSON.Object()
		if blob, err := d.doc.OpenProfile(i, folder); err == nil && profile.View == gltf.None && blob.Size > 0 {
			if _, known := views[profile.URI]; !known {
				views[profile.URI] = d.addView(blob.Piece(), 0, 0)
			}
			members.Set("uri", "")
			members.Set("mimeType", `"application/x-ies-lm-63"`)
			members.Set("bufferView", gltf.Int(views[profile.URI]))
		}
		profiles[i] = members.Value()
	}
	d.root.Set("extensions", d.root.Get("extensions").With(gltf.Array(profiles...), gltf.IESExtension, "lights"))
}
