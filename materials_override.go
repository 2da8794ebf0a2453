package kiln

// The job's changes to the scene's materials.

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/spell"
)

// Material changes some of the scene's materials for the bake; scene.glb keeps them as they were. A value that is
// given replaces what the material's texture and vertex colours say of it too.
type Material struct {
	Name             string      `json:"name" help:"The materials. It may hold * and ?."`
	Objects          []string    `json:"objects,omitempty" help:"Changes them only on these objects, named as the targets are. Default: all."`
	Color            *[3]float64 `json:"color,omitempty" least:"0" most:"1" help:"The base colour, as linear R, G and B."`
	Emission         *[3]float64 `json:"emission,omitempty" least:"0" most:"1e15" help:"What it gives off, as R, G and B in nits."`
	EmissionStrength *float64    `json:"emissionStrength,omitempty" least:"0" most:"1e15" help:"Sets the brightest channel of its emission, in nits. One that has none glows white."`
	EmissionScale    *float64    `json:"emissionScale,omitempty" least:"0" most:"1e15" help:"Multiplies its emission."`
	Metallic         *float64    `json:"metallic,omitempty" least:"0" most:"1" help:"1 for a metal, and 0 for anything else."`
	Roughness        *float64    `json:"roughness,omitempty" least:"0" most:"1" help:"From 0 for a mirror to 1."`
	Opacity          *float64    `json:"opacity,omitempty" least:"0" most:"1" help:"Its alpha: the share of light that meets it at all."`
	Transmission     *float64    `json:"transmission,omitempty" least:"0" most:"1" help:"The share of that light which passes through, tinted by the colour."`
	IOR              *float64    `name:"ior" json:"ior,omitempty" least:"1" most:"100" help:"Its index of refraction."`
	DoubleSided      *bool       `json:"doubleSided,omitempty" help:"Whether its back reflects and glows too."`
}

// wardrobe is a scene's materials while a job changes them.
type wardrobe struct {
	*scene.Scene
	names   nameIndex    // of those that some mesh has
	objects *objectNames // nil until it is needed
	dimmed  bool
}

// applyOverrides reports whether it has changed what a glowing material gives off.
func (j *Job) applyOverrides(s *scene.Scene) (dimmed bool, err error) {
	if len(j.Overrides) == 0 {
		return false, nil
	}
	w, used := &wardrobe{Scene: s, names: nameIndex{bearers: map[string][]int32{}}}, make([]bool, len(s.Materials))
	for _, mesh := range s.Meshes {
		for p := range mesh.Parts {
			if material := mesh.Parts[p].Material; !used[material] {
				used[material] = true
				w.names.add(s.Materials[material].Name, int32(material))
			}
		}
	}
	for i := range j.Overrides {
		if key, problem := w.apply(&j.Overrides[i]); problem != "" {
			return false, tableError("material", i, key, problem)
		}
	}
	return w.dimmed, nil
}

// checkOverrides refuses a key for a part of the materials that a bake does not read.
func (j *Job) checkOverrides(needs scene.TextureNeeds) error {
	for i, entry := range j.Overrides {
		var key, shown string
		switch {
		case entry.Metallic != nil && needs&scene.NeedMetalRough == 0:
			key, shown = "metallic", "metallic"
		case entry.Roughness != nil && needs&scene.NeedMetalRough == 0:
			key, shown = "roughness", "roughness"
		case entry.IOR != nil && needs&scene.NeedSpecular == 0:
			key, shown = "ior", "specular"
		default:
			continue
		}
		return tableError("material", i, key, fmt.Sprintf(`nothing in the job reads it; set materials = "full", or bake the %s map`, shown))
	}
	return nil
}

func (w *wardrobe) apply(entry *Material) (key, problem string) {
	if entry.Name == "" {
		return "name", `it is missing; say which materials, as in name = "Glass*"`
	}
	var materials []int32
	if len(entry.Objects) == 0 {
		materials = w.names.find(entry.Name)
	} else {
		materials, problem = w.copyFor(entry)
	}
	switch {
	case len(materials) == 0 && len(w.names.find(entry.Name)) == 0:
		return "name", fmt.Sprintf("no object has a material named %q%s", entry.Name, spell.HintOrList(entry.Name, w.names.names))
	case reflect.DeepEqual(*entry, Material{Name: entry.Name, Objects: entry.Objects}):
		return "", "it changes nothing; add a key such as color, or leave it out"
	case problem != "":
		return "objects", problem
	}
	glows := func(material int32) bool { return w.Materials[material].Emission != [3]float32{} }
	if entry.EmissionScale != nil && entry.Emission == nil && entry.EmissionStrength == nil && !slices.ContainsFunc(materials, glows) {
		return "emission-scale", fmt.Sprintf("%q gives off no light to scale; set emission", entry.Name)
	}
	for _, material := range materials {
		m := &w.Materials[material]
		glow := m.Emission
		entry.change(m)
		w.dimmed = w.dimmed || glow != [3]float32{} && (m.Emission != glow || entry.Opacity != nil)
	}
	return "", ""
}

// copyFor gives an entry's objects copies of the materials that it names, and returns those. It looks at no other
// objects or materials, since a job may have an entry for each.
func (w *wardrobe) copyFor(entry *Material) (copies []int32, problem string) {
	if w.objects == nil {
		w.objects = namesOf(w.Scene)
	}
	instances, err := w.objects.list("objects", entry.Objects)
	if refusal, ok := errors.AsType[*OptionError](err); ok {
		return nil, refusal.Problem
	}
	named, copyOf := globMatcher(entry.Name), map[int]int{}
	for _, i := range instances {
		for part := range w.Meshes[w.Instances[i].Mesh].Parts {
			material := w.MaterialOf(i, part)
			own, copied := copyOf[material]
			if !copied {
				if !named(w.Materials[material].Name) {
					continue
				}
				own = len(w.Materials)
				w.Materials, copyOf[material], copies = append(w.Materials, w.Materials[material]), own, append(copies, int32(own))
				w.names.add(w.Materials[own].Name, int32(own))
			}
			w.SetMaterial(i, part, own)
		}
	}
	if copies == nil {
		return nil, fmt.Sprintf("none of them has a material named %q", entry.Name)
	}
	return copies, ""
}

func (entry *Material) change(m *scene.Material) {
	if entry.Color != nil {
		for c, value := range entry.Color {
			m.BaseColor[c] = float32(value)
		}
		m.FixBase(scene.Red | scene.Green | scene.Blue)
	}
	if entry.Opacity != nil {
		if m.BaseColor[3], m.AlphaMode = float32(*entry.Opacity), scene.Blend; *entry.Opacity == 1 {
			m.AlphaMode = scene.Opaque
		}
		m.FixBase(scene.Alpha)
	}
	if entry.Metallic != nil {
		m.Metallic, m.MetalRoughTexture = float32(*entry.Metallic), m.MetalRoughTexture.Without(scene.Blue|scene.Red)
	}
	if entry.Roughness != nil {
		m.Roughness, m.MetalRoughTexture = float32(*entry.Roughness), m.MetalRoughTexture.Without(scene.Green|scene.Alpha)
	}
	if entry.Transmission != nil {
		m.Transmission, m.TransmissionTexture = float32(*entry.Transmission), nil
	}
	if entry.IOR != nil {
		m.IOR = float32(*entry.IOR)
	}
	if entry.DoubleSided != nil {
		m.DoubleSided = *entry.DoubleSided
	}
	entry.changeEmission(m)
}

func (entry *Material) changeEmission(m *scene.Material) {
	nits := scene.VecOf(m.Emission)
	if entry.Emission != nil {
		nits, m.EmissionTexture = scene.VecOf(*entry.Emission), nil
	}
	if brightest := max(nits.X, nits.Y, nits.Z); entry.EmissionStrength != nil && brightest > 0 {
		nits = nits.Scale(*entry.EmissionStrength / brightest)
	} else if entry.EmissionStrength != nil && entry.Emission == nil {
		nits = scene.Vec{X: 1, Y: 1, Z: 1}.Scale(*entry.EmissionStrength)
	}
	if entry.EmissionScale != nil {
		nits = nits.Scale(*entry.EmissionScale)
	}
	for c, value := range [3]float64{nits.X, nits.Y, nits.Z} {
		m.Emission[c] = float32(min(value, math.MaxFloat32))
	}
}
