package export

// The JSON of the meshes.

import "github.com/kiln-bake/kiln/internal/format/gltf"

// writeMeshes takes the final number of each accessor.
func (d *draft) writeMeshes(place func(accessor int) int) {
	meshes := make([]gltf.Value, len(d.meshes))
	for i, m := range d.meshes {
		if meshes[i] = m.json; m.baked {
			primitives := make([]gltf.Value, len(m.primitives))
			for j := range primitives {
				primitives[j] = d.recordPlace(&m.primitives[j], m.primitives[j].value(place))
			}
			meshes[i] = m.json.With(gltf.Array(primitives...), "primitives")
		}
	}
	d.root.Set("meshes", gltf.Array(meshes...))
}

func (p *primitive) value(place func(accessor int) int) gltf.Value {
	if !p.baked {
		return p.JSON
	}
	placed := func(attributes gltf.Attributes) gltf.Value {
		for i := range attributes {
			attributes[i].Accessor = place(attributes[i].Accessor)
		}
		return attributes.Value()
	}
	members := p.JSON.Object()
	members.Set("attributes", placed(p.Attributes))
	members.Set("indices", optional(place(p.Indices), gltf.None))
	members.Set("material", optional(p.Material, gltf.None))
	members.Set("mode", gltf.Int(p.Mode))
	targets := make([]gltf.Value, len(p.Targets))
	for i, target := range p.Targets {
		targets[i] = placed(target)
	}
	members.Set("targets", gltf.Array(targets...))
	json := members.Value()
	if p.Draco {
		// The compressed copy has the old vertices.
		json = json.With("", "extensions", gltf.DracoExtension)
	}
	if p.VariantMaterials != nil {
		path := []string{"extensions", gltf.VariantsExtension, "mappings"}
		mappings := json.Get(path...).Elements()
		for i, material := range p.VariantMaterials {
			mappings[i] = mappings[i].With(gltf.Int(material), "material")
		}
		json = json.With(gltf.Array(mappings...), path...)
	}
	return json
}
