package gltf

import "strconv"

// The primitive modes that make triangles. Those below are points and lines.
const (
	Triangles     = 4
	TriangleStrip = 5
	TriangleFan   = 6
)

// Extensions that sit on a primitive.
const (
	DracoExtension    = "KHR_draco_mesh_compression"
	VariantsExtension = "KHR_materials_variants"
)

// Mesh is a list of primitives.
type Mesh struct {
	JSON       Value
	Name       string
	Primitives []Primitive
	Weights    []float64
}

// Primitive is geometry with one material.
type Primitive struct {
	JSON             Value
	Attributes       Attributes
	Targets          []Attributes
	Indices          int
	Material         int
	VariantMaterials []int // the material of each mapping of KHR_materials_variants
	Mode             int
	Draco            bool
}

// Attribute names an accessor of vertex data.
type Attribute struct {
	Name     string
	Accessor int
}

// Attributes are the vertex data of a primitive or of a morph target, in the file's order.
type Attributes []Attribute

// Find returns the accessor of an attribute, or None.
func (a Attributes) Find(name string) int {
	for _, attribute := range a {
		if attribute.Name == name {
			return attribute.Accessor
		}
	}
	return None
}

// Value returns the attributes as JSON.
func (a Attributes) Value() Value {
	object := make(Object, len(a))
	for i, attribute := range a {
		object[i] = Member{attribute.Name, Int(attribute.Accessor)}
	}
	return object.Value()
}

// TexCoord returns the name of the attribute that holds a UV set.
func TexCoord(set int) string { return "TEXCOORD_" + strconv.Itoa(set) }

func decodeMesh(f fields) Mesh {
	mesh := Mesh{JSON: f.json, Name: f.text("name"), Weights: f.reals("weights")}
	for _, value := range f.list("primitives") {
		mesh.Primitives = append(mesh.Primitives, decodePrimitive(f.open("the primitive", value)))
	}
	return mesh
}

func decodePrimitive(f fields) Primitive {
	primitive := Primitive{
		JSON:       f.json,
		Attributes: decodeAttributes(f.object("attributes")),
		Indices:    f.index("indices", "accessor"),
		Material:   f.index("material", "material"),
		Mode:       f.whole("mode", Triangles),
		Draco:      f.extension(DracoExtension).has("bufferView"),
	}
	if primitive.Mode > TriangleFan {
		f.fail("has a primitive of unknown mode %d", primitive.Mode)
	}
	for _, value := range f.list("targets") {
		primitive.Targets = append(primitive.Targets, decodeAttributes(f.open("the morph target", value)))
	}
	for _, value := range f.extension(VariantsExtension).list("mappings") {
		material := f.open("the mapping", value).index("material", "material")
		primitive.VariantMaterials = append(primitive.VariantMaterials, material)
	}
	return primitive
}

func decodeAttributes(f fields) Attributes {
	attributes := make(Attributes, len(f.members))
	for i, member := range f.members {
		attributes[i] = Attribute{member.Key, f.toIndex("the attribute", member.Value, "accessor")}
	}
	return attributes
}
