package load

import (
	"fmt"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// addMesh adds a mesh of the document to the scene and returns its number there, or gltf.None if it has no triangles.
func (l *loader) addMesh(index int, shape deformation) (int, error) {
	mesh := scene.Mesh{Name: nameOr(l.doc.Meshes[index].Name, "mesh", index)}
	var primitives []int
	for i := range l.doc.Meshes[index].Primitives {
		primitive := &l.doc.Meshes[index].Primitives[i]
		part, err := l.readPart(primitive)
		if err == nil && len(part.Triangles) > 0 {
			part.Unread = l.unread(primitive, &part, &shape)
			err = shape.apply(&l.arrays, primitive, &part)
			mesh.Parts, primitives = append(mesh.Parts, part), append(primitives, i)
		}
		if err != nil {
			return 0, fmt.Errorf("mesh %d, primitive %d: %w", index, i, err)
		}
	}
	if mesh.Parts == nil {
		return gltf.None, nil
	}
	l.Scene.Meshes, l.Primitives = append(l.Scene.Meshes, mesh), append(l.Primitives, primitives)
	return len(l.Scene.Meshes) - 1, nil
}

// readPart returns a part with no triangles for a primitive that draws none.
func (l *loader) readPart(primitive *gltf.Primitive) (part scene.Part, err error) {
	position := primitive.Attributes.Find("POSITION")
	if primitive.Mode < gltf.Triangles || position == gltf.None {
		return part, nil
	}
	if primitive.Draco && l.doc.Accessors[position].View == gltf.None {
		return part, unsupported(gltf.DracoExtension)
	}
	vertices := l.doc.Accessors[position].Count
	if err := l.checkCounts(primitive, vertices); err != nil {
		return part, err
	}
	part.Triangles, err = l.arrays.triangleList(topology{primitive.Indices, primitive.Mode, vertices})
	if err != nil || len(part.Triangles) == 0 {
		return part, err
	}
	if part.Positions, err = l.arrays.positions(position); err != nil {
		return part, err
	}
	if part.Normals, err = vectors[[3]float32](&l.arrays, primitive.Attributes.Find("NORMAL")); err != nil {
		return part, err
	}
	if part.Colors, err = l.arrays.rgba(l.doc.Paint(primitive)); err != nil {
		return part, err
	}
	part.Material = l.material(primitive.Material)
	return part, l.readUVs(primitive, &part)
}

// checkCounts covers the attributes that a bake never reads too, so that the export at its end cannot fail on them.
func (l *loader) checkCounts(primitive *gltf.Primitive, vertices int) error {
	for _, attributes := range append([]gltf.Attributes{primitive.Attributes}, primitive.Targets...) {
		for _, attribute := range attributes {
			if count := l.doc.Accessors[attribute.Accessor].Count; count != vertices {
				return fmt.Errorf("%.40q (accessor %d) has %d elements for %d vertices",
					attribute.Name, attribute.Accessor, count, vertices)
			}
		}
	}
	return nil
}

// readUVs decodes the sets that the part's textures read, and the one that may be a lightmap atlas.
func (l *loader) readUVs(primitive *gltf.Primitive, part *scene.Part) (err error) {
	material := &l.Scene.Materials[part.Material]
	sets := []int{scene.LightmapSet}
	for _, texture := range []*scene.Texture{material.BaseColorTexture, material.EmissionTexture, material.TransmissionTexture} {
		if texture != nil {
			sets = append(sets, texture.Set)
		}
	}
	for _, set := range sets {
		accessor := primitive.Attributes.Find(gltf.TexCoord(set))
		if accessor == gltf.None {
			continue
		}
		for len(part.UVs) <= set {
			part.UVs = append(part.UVs, nil)
		}
		if part.UVs[set], err = vectors[[2]float32](&l.arrays, accessor); err != nil {
			return err
		}
	}
	return nil
}

func nameOr(name, noun string, index int) string {
	if name == "" {
		return fmt.Sprintf("%s %d", noun, index)
	}
	return name
}
