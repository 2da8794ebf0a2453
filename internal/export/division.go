package export

// The vertices that Kiln added where it divided a part's triangles.

import (
	"bufio"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// division is a part with added vertices.
type division struct {
	attributes gltf.Attributes // the primitive's, as loaded
	positions  [][3]float32    // the part's: posed, and with the added ones
	loaded     int             // the number of vertices that come before those
	mixes      []mix
}

// mix is a scene.Mix in a form that is the same from both sides of an edge, so that no attribute and no pose opens a
// crack there. It has only the corners that count, in the order of their positions.
type mix struct {
	vertex  int // its own
	corners []corner
}

type corner struct {
	vertex int
	weight float64
}

// knownMixes holds the corners first met for each point, by its position and then theirs.
type knownMixes map[[4][3]float32][]corner

func newDivision(part *scene.Part, attributes gltf.Attributes, known knownMixes) *division {
	d := &division{attributes, part.Positions, len(part.Positions) - len(part.Added), make([]mix, len(part.Added))}
	for i, added := range part.Added {
		m := mix{d.loaded + i, make([]corner, 0, 3)}
		for k, weight := range added.Weights {
			if weight > 0 {
				m.corners = append(m.corners, corner{int(added.Vertices[k]), weight})
			}
		}
		slices.SortStableFunc(m.corners, func(a, b corner) int { return slices.Compare(d.positions[a.vertex][:], d.positions[b.vertex][:]) })
		key := [4][3]float32{d.positions[m.vertex]}
		for k, c := range m.corners {
			key[1+k] = d.positions[c.vertex]
		}
		if len(known[key]) != len(m.corners) {
			known[key] = m.corners
		}
		for k, twin := range known[key] {
			m.corners[k].weight = twin.weight
		}
		d.mixes[i] = m
	}
	return d
}

// deriveMixed returns a plain accessor with an attribute's values for the vertices of a divided section.
func (d *draft) deriveMixed(attribute gltf.Attribute, of *section, target bool) int {
	like := d.doc.Accessors[attribute.Accessor]
	role := roleOf(attribute.Name, like.Format, target)
	return d.once(derivation{attribute.Accessor, of.cut, role}, func() array {
		division, sources, count := of.division, of.cut.Sources, of.vertices()
		loaded := d.doc.Elements(attribute.Accessor)
		format, blend := d.blendFor(role, &loaded, division)
		value, at := gltf.Zeros(format, 1), -1
		seek := func(i int) *gltf.Elements {
			switch vertex := sourceOf(sources, i); {
			case i == at:
			case vertex >= division.loaded:
				blend(&value, &division.mixes[vertex-division.loaded])
			default:
				convert(&value, &loaded, vertex)
			}
			at = i
			return &value
		}
		if format != like.Format {
			like.JSON = like.JSON.With(gltf.Int(int(format.Component)), "componentType").With("", "normalized")
			like.Format = format
		}
		stride := gltf.Align(format.Size())
		a := likeAccessor(&like, count, stride, func(w *bufio.Writer) error {
			return gltf.WriteRecords(w, count, stride, func(record []byte, i int) { copy(record, seek(i).Bytes(0)) })
		})
		a.target = gltf.VertexTarget
		if attribute.Name == "POSITION" || a.hasBounds() {
			a.setBounds(count, format.Width(), func(i, c int) float64 { return seek(i).Stored(0, c) })
		}
		return a
	})
}

// convert copies one element, into another format if need be.
func convert(to, from *gltf.Elements, i int) {
	if to.Format == from.Format {
		copy(to.Bytes(0), from.Bytes(i))
		return
	}
	for c := range to.Width() {
		to.Set(0, c, from.Value(i, c))
	}
}
