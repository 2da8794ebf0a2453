package gltf

// The lights of EXT_lights_area and EXT_lights_ies.

import "errors"

// The extensions that hold lights.
const (
	PunctualExtension = "KHR_lights_punctual"
	AreaExtension     = "EXT_lights_area"
	IESExtension      = "EXT_lights_ies"
)

// AreaLight is a rectangle or a disc that shines down its node's -Z.
type AreaLight struct {
	Name, Type string
	Color      [3]float64
	Intensity  float64 // nits
	Size       float64 // a rectangle's height, or a disc's diameter
	Aspect     float64 // a rectangle's width over its height
}

// Profile is an IES file in a buffer view or behind a URI.
type Profile struct {
	JSON      Value
	Name, URI string
	View      int
}

// ProfileUse is a node's lamp that shines as a profile says.
type ProfileUse struct {
	Profile    int // None if the node has no such lamp
	Multiplier float64
	Color      [3]float64
}

func decodeAreaLight(f fields) AreaLight {
	return AreaLight{
		Name:      f.text("name"),
		Type:      f.text("type"),
		Color:     [3]float64(f.reals("color", 1, 1, 1)),
		Intensity: f.real("intensity", 1000),
		Size:      f.real("size", 1),
		Aspect:    f.object("rect").real("aspect", 1),
	}
}

func decodeProfile(f fields) Profile {
	return Profile{f.json, f.text("name"), f.text("uri"), f.index("bufferView", "buffer view")}
}

func decodeProfileUse(f fields) ProfileUse {
	return ProfileUse{f.index("light", "IES profile"), f.real("multiplier", 1), [3]float64(f.reals("color", 1, 1, 1))}
}

// ProfileLabel returns what a message calls a profile.
func (doc *Document) ProfileLabel(index int) string {
	return label("IES profile", index, doc.Profiles[index].URI, doc.Profiles[index].Name)
}

// OpenProfile finds a profile's bytes. A relative URI starts from folder.
func (doc *Document) OpenProfile(index int, folder string) (Blob, error) {
	switch profile := doc.Profiles[index]; {
	case profile.View != None:
		return InMemory(doc.ViewData(profile.View)), nil
	case profile.URI == "":
		return Blob{}, errors.New("it has neither a URI nor a buffer view")
	default:
		return resolve(profile.URI, folder)
	}
}
