package scene

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// addMaterials returns the most UV slots that any of them reads.
func (f *Flat) addMaterials() (slots int) {
	f.slots = make([][]int, len(f.source.Materials))
	for i := range f.source.Materials {
		m := f.source.Materials[i].using(f.source.needs)
		flat := kernel.Material{
			Base:         reflectance(m.BaseColor),
			Emission:     brightness(m.Emission),
			Transmission: min(max(m.Transmission, 0), 1),
			AlphaCutoff:  m.AlphaCutoff,
		}
		for flag, set := range map[uint32]bool{
			kernel.DoubleSided: m.DoubleSided,
			kernel.Glows:       flat.Emission.Sum() > 0,
			kernel.Masked:      m.AlphaMode == Mask,
			kernel.Blended:     m.AlphaMode == Blend,
			kernel.Transmits:   flat.Transmission > 0,
		} {
			if set {
				flat.Flags |= flag
			}
		}
		baseFlags := uint32(kernel.SRGB)
		if m.AlphaMode != Opaque {
			baseFlags |= kernel.Filtered | kernel.AlphaOnly
		}
		flat.BaseTexture = f.addTexture(i, m.BaseColorTexture, baseFlags)
		flat.EmissionTexture = f.addTexture(i, m.EmissionTexture, kernel.SRGB|kernel.Filtered)
		flat.TransmissionTexture = f.addTexture(i, m.TransmissionTexture, kernel.Filtered)
		flat.PBR = f.addPBR(i, m)
		f.Materials = append(f.Materials, flat)
		slots = max(slots, len(f.slots[i]))
	}
	return slots
}

// variants is the bits of a role that change a material.
const variants = CastsNothing | BouncesNothing

// addVariants repeats all the materials for each role, if any instance has one.
func (f *Flat) addVariants() {
	if !slices.ContainsFunc(f.source.Instances, func(i Instance) bool { return i.Role&variants != 0 }) {
		return
	}
	for _, flags := range [...]uint32{kernel.CastsNothing, kernel.BouncesNothing, kernel.CastsNothing | kernel.BouncesNothing} {
		for _, m := range f.Materials[:len(f.source.Materials)] {
			m.Flags |= flags
			f.Materials = append(f.Materials, m)
		}
	}
}

func (f *Flat) materialOf(run Run) uint32 {
	return uint32(int(f.source.Instances[run.Instance].Role&variants)*len(f.source.Materials) + f.source.MaterialOf(run.Instance, run.Part))
}

// OriginalMaterial returns the number of a triangle's material in the scene. The kernel's may be a variant of it.
func (f *Flat) OriginalMaterial(triangle uint32) int {
	return int(f.Triangles[triangle].Material) % len(f.source.Materials)
}

// addTexture leaves the texture's texels for LoadTextures to find.
func (f *Flat) addTexture(material int, t *Texture, flags uint32) uint32 {
	if t == nil || f.lacks(t) {
		return kernel.None
	}
	if !slices.Contains(f.slots[material], t.Set) {
		f.slots[material] = append(f.slots[material], t.Set)
	}
	if t.Nearest {
		flags = flags&^kernel.Filtered | kernel.Pixelated
	}
	wraps := map[Wrap]uint32{Repeat: kernel.Repeat, Clamp: kernel.Clamp, Mirror: kernel.Mirror}
	f.imageOfTexture = append(f.imageOfTexture, t.Image)
	f.Textures = append(f.Textures, kernel.Texture{
		Slot: uint32(slices.Index(f.slots[material], t.Set)),
		U:    vec3(t.ImageFromUV[0]), V: vec3(t.ImageFromUV[1]),
		WrapU: wraps[t.WrapU], WrapV: wraps[t.WrapV],
		Flags: flags, White: uint32(t.White),
	})
	return uint32(len(f.Textures) - 1)
}

// reflectance keeps a colour within 0..1: a surface that gave back more than it got would never converge.
func reflectance(rgba [4]float32) kernel.Color {
	return kernel.Color{RGB: vec3([3]float32(rgba[:3])).Max(kernel.Vec3{}).Min(kernel.Grey(1)), Alpha: min(max(rgba[3], 0), 1)}
}
