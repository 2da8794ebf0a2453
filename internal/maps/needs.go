package maps

// Which textures the maps read.

import "github.com/kiln-bake/kiln/internal/scene"

// Needs returns the kinds of texture that the plan's maps read, for Scene.Using. Glossy bounces add their own.
func (p *Plan) Needs() scene.TextureNeeds {
	needs := scene.NeedSheer
	for i := range p.Maps {
		needs |= needsOf(p.Maps[i].Name)
	}
	return needs
}

func needsOf(name string) scene.TextureNeeds {
	switch name {
	case "ao", "bent-normal", "thickness", "shadowmask", "opacity", "position", "curvature", "id", "wireframe":
		return scene.NeedSheer
	case "albedo", "tinted-occlusion":
		return scene.NeedAlbedo
	case "emission":
		return scene.NeedEmission
	case "roughness", "metallic":
		return scene.NeedMetalRough
	case "specular":
		return scene.NeedAlbedo | scene.NeedGloss
	case "normal":
		return scene.NeedNormal
	case "ptm":
		return scene.NeedAlbedo | scene.NeedNormal
	}
	return scene.NeedLight
}
