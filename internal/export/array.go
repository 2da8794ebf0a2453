package export

import (
	"bufio"
	"encoding/binary"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// array is an accessor that gets a buffer view of its own.
type array struct {
	json           gltf.Object // all but the view
	piece          gltf.Piece
	stride, target int // 0 when the view states none
}

// derivation is an accessor of the document over the vertices of a cut. With gltf.None it is the cut's indices.
type derivation struct {
	accessor int
	cut      *atlas.Cut
	role     role // how added vertices get their values, if the cut has any
}

func (d *draft) addArray(a array) int {
	d.arrays = append(d.arrays, a)
	return len(d.doc.Accessors) + len(d.arrays) - 1
}

// once makes an array the first time it is asked for, so that instances share it.
func (d *draft) once(key derivation, build func() array) int {
	index, known := d.derived[key]
	if !known {
		index = d.addArray(build())
		d.derived[key] = index
	}
	return index
}

// derive returns a plain accessor with an attribute's values for the vertices of a cut.
func (d *draft) derive(accessor int, cut *atlas.Cut, needsBounds bool) int {
	source, sources := &d.doc.Accessors[accessor], cut.Sources
	if sources == nil {
		if source.Plain() {
			return accessor
		}
		cut = nil
	}
	return d.once(derivation{accessor: accessor, cut: cut}, func() array {
		a := d.copyOf(accessor, sources, gltf.Align(source.Size()))
		a.target = gltf.VertexTarget
		if needsBounds || a.hasBounds() {
			elements := d.doc.Elements(accessor)
			a.setBounds(countOf(sources, source.Count), source.Width(), func(i, c int) float64 {
				return elements.Stored(sourceOf(sources, i), c)
			})
		}
		return a
	})
}

// deriveAll replaces the accessors of a primitive's attributes, or of a morph target's, and returns the attributes.
func (d *draft) deriveAll(attributes gltf.Attributes, of *section, target bool) gltf.Attributes {
	for i, attribute := range attributes {
		if of.division != nil {
			attributes[i].Accessor = d.deriveMixed(attribute, of, target)
		} else {
			attributes[i].Accessor = d.derive(attribute.Accessor, of.cut, attribute.Name == "POSITION")
		}
	}
	return attributes
}

// copyOf copies an accessor's elements in their own format: those that sources lists, or all of them if it is nil.
func (d *draft) copyOf(accessor int, sources []uint32, stride int) array {
	count := countOf(sources, d.doc.Accessors[accessor].Count)
	return likeAccessor(&d.doc.Accessors[accessor], count, stride, func(w *bufio.Writer) error {
		elements := d.doc.Elements(accessor)
		return gltf.WriteRecords(w, count, stride, func(record []byte, i int) {
			copy(record, elements.Bytes(sourceOf(sources, i)))
		})
	})
}

// likeAccessor returns a plain array with an accessor's format, name and extras.
func likeAccessor(source *gltf.Accessor, count, stride int, write func(*bufio.Writer) error) array {
	a := array{json: source.JSON.Object(), piece: gltf.Piece{Size: count * stride, Write: write}}
	if stride != source.Size() {
		a.stride = stride
	}
	a.json.Set("count", gltf.Int(count))
	a.json.Set("byteOffset", "")
	a.json.Set("sparse", "")
	return a
}

func sourceOf(sources []uint32, i int) int {
	if sources == nil {
		return i
	}
	return int(sources[i])
}

func countOf(sources []uint32, all int) int {
	if sources == nil {
		return all
	}
	return len(sources)
}

func (a *array) hasBounds() bool { return a.json.Get("min") != "" || a.json.Get("max") != "" }

// setBounds goes through the elements in order. Bounds must be exact, and a cut may have left out the vertex that
// set the old ones.
func (a *array) setBounds(count, width int, stored func(i, component int) float64) {
	low, high := slices.Repeat([]float64{math.MaxFloat32}, width), slices.Repeat([]float64{-math.MaxFloat32}, width)
	for i := range count {
		for c := range width {
			// JSON has no way to write NaN or infinity, so those take no part.
			if x := stored(i, c); math.Abs(x) <= math.MaxFloat32 {
				low[c], high[c] = min(low[c], x), max(high[c], x)
			}
		}
	}
	lows, highs := make([]gltf.Value, width), make([]gltf.Value, width)
	for c := range width {
		lows[c], highs[c] = gltf.Float(low[c]), gltf.Float(high[c])
	}
	a.json.Set("min", gltf.Array(lows...))
	a.json.Set("max", gltf.Array(highs...))
}

func (d *draft) deriveIndices(of *section) int {
	triangles, vertices := of.triangles(), of.vertices()
	return d.once(derivation{accessor: gltf.None, cut: of.cut}, func() array {
		// The highest value of a type restarts a strip, so glTF forbids it as an index.
		component := gltf.Uint32
		if vertices <= math.MaxUint16 {
			component = gltf.Uint16
		}
		a := newArray(component, `"SCALAR"`, 3*len(triangles), gltf.IndexTarget)
		a.piece = records(len(triangles), 3*component.Size(), func(record []byte, i int) {
			for corner, vertex := range triangles[i] {
				if component == gltf.Uint16 {
					binary.LittleEndian.PutUint16(record[2*corner:], uint16(vertex))
				} else {
					binary.LittleEndian.PutUint32(record[4*corner:], vertex)
				}
			}
		})
		return a
	})
}

func uvArray(uvs [][2]float32) array {
	return floatArray(len(uvs), 2, func(i, c int) float32 { return uvs[i][c] })
}

// stillArray is the positions of a morph target that moves nothing.
func stillArray(vertices int) array {
	a := floatArray(vertices, 3, func(_, _ int) float32 { return 0 })
	a.setBounds(1, 3, func(_, _ int) float64 { return 0 })
	return a
}

func floatArray(count, width int, value func(i, component int) float32) array {
	a := newArray(gltf.Float32, [...]gltf.Value{1: `"SCALAR"`, `"VEC2"`, `"VEC3"`, `"VEC4"`}[width], count, gltf.VertexTarget)
	a.piece = records(count, 4*width, func(record []byte, i int) {
		for c := range width {
			binary.LittleEndian.PutUint32(record[4*c:], math.Float32bits(value(i, c)))
		}
	})
	return a
}

func newArray(component gltf.ComponentType, shape gltf.Value, count, target int) array {
	return array{target: target, json: gltf.Object{
		{Key: "bufferView"},
		{Key: "componentType", Value: gltf.Int(int(component))},
		{Key: "type", Value: shape},
		{Key: "count", Value: gltf.Int(count)},
	}}
}

func records(count, size int, fill func(record []byte, i int)) gltf.Piece {
	return gltf.Piece{Size: count * size, Write: func(w *bufio.Writer) error { return gltf.WriteRecords(w, count, size, fill) }}
}

// placeArrays gives the new accessors their places, and returns the map from provisional numbers to final ones.
func (d *draft) placeArrays() func(accessor int) int {
	places := make([]int, len(d.arrays))
	for i, a := range d.arrays {
		places[i] = d.accessors.add(d.store(a))
	}
	d.arrays = nil
	d.root.Set("accessors", d.accessors.close(`{"componentType":5126,"type":"SCALAR","count":1}`))
	return func(accessor int) int {
		if accessor < len(d.doc.Accessors) {
			return accessor
		}
		return places[accessor-len(d.doc.Accessors)]
	}
}

// store adds an array's view, and returns its accessor.
func (d *draft) store(a array) gltf.Value {
	a.json.Set("bufferView", gltf.Int(d.addView(a.piece, a.stride, a.target)))
	return a.json.Value()
}
