package gltf

import "math"

// Node is a place in the hierarchy. Its transform is Matrix if that is not nil, or else the three parts.
type Node struct {
	JSON              Value
	Name              string
	Children          []int
	Mesh, Skin, Light int
	AreaLight         int
	IES               ProfileUse
	Matrix            []float64 // 16 numbers, column by column
	Translation       [3]float64
	Rotation          [4]float64 // x, y, z, w
	Scale             [3]float64
	Weights           []float64
	Instanced         bool // the node carries EXT_mesh_gpu_instancing
}

// Skin binds a mesh to joints.
type Skin struct {
	Joints              []int
	InverseBindMatrices int
}

// Light is a light of KHR_lights_punctual.
type Light struct {
	Name, Type           string
	Color                [3]float64
	Intensity            float64
	Range                float64 // 0 when absent
	InnerCone, OuterCone float64
}

func decodeNode(f fields) Node {
	node := Node{
		JSON:        f.json,
		Name:        f.text("name"),
		Children:    f.indices("children", "node"),
		Mesh:        f.index("mesh", "mesh"),
		Skin:        f.index("skin", "skin"),
		Light:       f.extension(PunctualExtension).index("light", "light"),
		AreaLight:   f.extension(AreaExtension).index("light", "area light"),
		IES:         decodeProfileUse(f.extension(IESExtension)),
		Translation: [3]float64(f.reals("translation", 0, 0, 0)),
		Rotation:    [4]float64(f.reals("rotation", 0, 0, 0, 1)),
		Scale:       [3]float64(f.reals("scale", 1, 1, 1)),
		Weights:     f.reals("weights"),
		Instanced:   f.extension("EXT_mesh_gpu_instancing").has("attributes"),
	}
	if f.has("matrix") {
		node.Matrix = f.reals("matrix", make([]float64, 16)...)
	}
	return node
}

func decodeSkin(f fields) Skin {
	return Skin{f.indices("joints", "node"), f.index("inverseBindMatrices", "accessor")}
}

func decodeLight(f fields) Light {
	spot := f.object("spot")
	return Light{
		Name:      f.text("name"),
		Type:      f.text("type"),
		Color:     [3]float64(f.reals("color", 1, 1, 1)),
		Intensity: f.real("intensity", 1),
		Range:     f.real("range", 0),
		InnerCone: spot.real("innerConeAngle", 0),
		OuterCone: spot.real("outerConeAngle", math.Pi/4),
	}
}
