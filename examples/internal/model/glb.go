package model

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

const (
	lightsExtension   = "KHR_lights_punctual"
	strengthExtension = "KHR_materials_emissive_strength"
	// rotationBits is about as many as a float32 near one holds.
	rotationBits = 24
)

type object = map[string]any

// document gathers the lists of a glTF file.
type document struct {
	lists  map[string][]object
	lights []object
	chunk  gltf.Chunk
	// written gives the index of each mesh and material that is already in its list.
	written map[any]int
	err     error
}

// WriteGLB writes the scene with its textures.
func WriteGLB(w io.Writer, s *Scene) error {
	d := &document{lists: map[string][]object{}, written: map[any]int{}}
	var roots []int
	for _, n := range s.nodes {
		roots = append(roots, d.addNode(n))
	}
	if d.err != nil {
		return d.err
	}
	root := object{
		"asset":          object{"version": "2.0", "generator": "Kiln's examples/" + strings.ToLower(s.Name)},
		"extensionsUsed": []string{lightsExtension, strengthExtension},
		"extensions":     object{lightsExtension: object{"lights": d.lights}},
		"buffers":        []object{{"byteLength": d.chunk.Size()}},
		"scenes":         []object{{"name": s.Name, "nodes": roots}},
		"scene":          0,
	}
	for name, list := range d.lists {
		root[name] = list
	}
	text, err := json.Marshal(root)
	if err != nil {
		return err
	}
	return gltf.WriteGLB(w, gltf.Value(text), &d.chunk)
}

func (d *document) add(list string, entry object) int {
	d.lists[list] = append(d.lists[list], entry)
	return len(d.lists[list]) - 1
}

// addOnce returns the index of a shared thing, describing it on its first use.
func addOnce[T comparable](d *document, list string, thing T, describe func(T) object) int {
	if _, done := d.written[thing]; !done {
		d.written[thing] = d.add(list, describe(thing))
	}
	return d.written[thing]
}

func (d *document) addNode(n *Node) int {
	entry := object{"name": n.name}
	if n.Position != (Vector{}) {
		entry["translation"] = n.Position.snapped(vertexBits)
	}
	if n.yaw != 0 || n.pitch != 0 {
		entry["rotation"] = toFloats(n.rotation(), rotationBits)
	}
	if n.scale != 1 {
		entry["scale"] = Vector{n.scale, n.scale, n.scale}
	}
	switch {
	case n.mesh != nil:
		entry["mesh"] = addOnce(d, "meshes", n.mesh, d.describeMesh)
	case n.light != nil:
		entry["extensions"] = object{lightsExtension: object{"light": len(d.lights)}}
		d.lights = append(d.lights, object{
			"name": n.name, "type": n.light.kind, "color": n.light.colour, "intensity": n.light.intensity,
		})
	default:
		lens := object{"yfov": float32(n.fieldOfView), "aspectRatio": float32(16.0 / 9), "znear": 0.1, "zfar": 100}
		entry["camera"] = d.add("cameras", object{"name": n.name, "type": "perspective", "perspective": lens})
	}
	return d.add("nodes", entry)
}

func (d *document) describeMesh(m *Mesh) object {
	var primitives []object
	for _, p := range m.parts {
		var positions, normals, uvs []float64
		for _, v := range p.vertices {
			positions, normals = append(positions, v.Position[:]...), append(normals, v.Normal[:]...)
			if p.material.UV != nil {
				uvs = append(uvs, p.material.UV(v.Position)...)
			}
		}
		low, high := p.bounds()
		attributes := object{
			"POSITION": d.addAttribute(positions, 3, object{"min": low, "max": high}),
			"NORMAL":   d.addAttribute(normals, 3, object{}),
		}
		if uvs != nil {
			attributes[gltf.TexCoord(0)] = d.addAttribute(uvs, 2, object{})
		}
		indices := d.add("accessors", object{
			"bufferView": d.addView(p.indices, object{"target": gltf.IndexTarget}),
			"type":       "SCALAR", "componentType": gltf.Uint16, "count": len(p.indices),
		})
		primitives = append(primitives, object{
			"attributes": attributes, "indices": indices, "material": addOnce(d, "materials", p.material, d.describeMaterial),
		})
	}
	return object{"name": m.Name, "primitives": primitives}
}

// addAttribute stores vectors of one width, and completes accessor to describe them.
func (d *document) addAttribute(values []float64, width int, accessor object) int {
	accessor["bufferView"] = d.addView(toFloats(values, vertexBits), object{"target": gltf.VertexTarget})
	accessor["type"], accessor["componentType"], accessor["count"] = fmt.Sprint("VEC", width), gltf.Float32, len(values)/width
	return d.add("accessors", accessor)
}

// addView appends a slice of numbers to the binary chunk, and completes view to describe it.
func (d *document) addView(numbers any, view object) int {
	data, err := binary.Append(nil, binary.LittleEndian, numbers)
	d.note(err)
	view["buffer"], view["byteOffset"], view["byteLength"] = 0, d.chunk.Add(gltf.InMemory(data).Piece()), len(data)
	return d.add("bufferViews", view)
}

// note keeps the first error.
func (d *document) note(err error) {
	if d.err == nil {
		d.err = err
	}
}

func toFloats(values []float64, bits int) []float32 {
	floats := make([]float32, len(values))
	for i, value := range values {
		floats[i] = float32(snap(value, bits))
	}
	return floats
}
