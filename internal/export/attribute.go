package export

// Baked values at vertices, and the splits that they need.

import (
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Attribute is floats for the vertices of one part of one instance. It replaces any other of its name there.
type Attribute struct {
	Name           string
	Instance, Part int
	Width          int // 1 to 4
	Values         []float32
	// Corners numbers the elements of Values for each triangle of the layout's part, and a vertex is split where its
	// corners differ. If it is nil, Values has an element for each of the part's vertices.
	Corners [][3]uint32
}

type partOf struct{ instance, part int }

func sortAttributes(s *scene.Scene, attributes []Attribute) (map[partOf][]*Attribute, error) {
	byPart := map[partOf][]*Attribute{}
	for i := range attributes {
		a := &attributes[i]
		part := &s.Meshes[s.Instances[a.Instance].Mesh].Parts[a.Part]
		if a.Corners == nil && len(a.Values) != a.Width*len(part.Positions) || a.Corners != nil && len(a.Corners) != len(part.Triangles) {
			return nil, fmt.Errorf("%s was not made for part %d of %q", a.Name, a.Part, s.Instances[a.Instance].Name)
		}
		key := partOf{a.Instance, a.Part}
		byPart[key] = append(slices.DeleteFunc(byPart[key], func(earlier *Attribute) bool { return earlier.Name == a.Name }), a)
	}
	return byPart, nil
}

func (s *section) splitForAttributes() {
	done := []*[3]uint32{nil}
	for _, a := range s.attributes {
		if corners := first(a.Corners); !slices.Contains(done, corners) {
			s.split(a.Corners)
			done = append(done, corners)
		}
	}
}

// first stands for a slice where slices are told apart.
func first[T any](all []T) *T {
	if len(all) == 0 {
		return nil
	}
	return &all[0]
}

// split gives a vertex a copy for each further element that its corners name.
func (s *section) split(corners [][3]uint32) {
	elements, whole := s.elements(corners), s.triangles()
	copies := map[[2]uint32]uint32{}
	for i, triangle := range whole {
		for k, element := range corners[sourceOf(s.numbers, i)] {
			vertex := triangle[k]
			if elements[vertex] == element {
				continue
			}
			if len(copies) == 0 {
				s.ownCut()
			}
			key := [2]uint32{vertex, element}
			if _, known := copies[key]; !known {
				copies[key], s.cut.Sources = uint32(len(s.cut.Sources)), append(s.cut.Sources, s.cut.Sources[vertex])
				if s.uvs != nil {
					s.uvs = append(s.uvs, s.uvs[vertex])
				}
			}
			s.cut.Triangles[i][k] = copies[key]
		}
	}
}

// ownCut makes the section's vertices and triangles its own to change.
func (s *section) ownCut() {
	cut := &atlas.Cut{Sources: make([]uint32, s.vertices()), Triangles: slices.Clone(s.triangles())}
	for i := range cut.Sources {
		cut.Sources[i] = uint32(sourceOf(s.cut.Sources, i))
	}
	s.cut, s.uvs = cut, slices.Clip(s.uvs)
}

// elements returns what one corner of each vertex names. A vertex with no corner gets any that is valid.
func (s *section) elements(corners [][3]uint32) []uint32 {
	elements := slices.Repeat(corners[0][:1], s.vertices())
	for i, triangle := range s.triangles() {
		for k, element := range corners[sourceOf(s.numbers, i)] {
			elements[triangle[k]] = element
		}
	}
	return elements
}

// attributeKey is the same for instances that can share an accessor, as they do their tangents.
type attributeKey struct {
	name    string
	values  *float32
	corners *[3]uint32
	cut     *atlas.Cut
}

// addAttribute returns the accessor.
func (d *draft) addAttribute(a *Attribute, s *section) int {
	key := attributeKey{a.Name, first(a.Values), first(a.Corners), s.cut}
	if accessor, known := d.written[key]; known {
		return accessor
	}
	sources, paint := s.cut.Sources, s.part.Colors
	elements, width := sources, a.Width
	if a.Corners != nil {
		elements = s.elements(a.Corners)
	}
	if a.Name == gltf.Colors && width == 3 && slices.ContainsFunc(paint, func(color [4]float32) bool { return color[3] < 1 }) {
		width = 4 // the surface must stay as sheer as it was
	}
	values := floatArray(s.vertices(), width, func(i, c int) float32 {
		if c == a.Width {
			return paint[sourceOf(sources, i)][c]
		}
		return a.Values[sourceOf(elements, i)*a.Width+c]
	})
	if a.Name == gltf.Colors {
		values.json.Set("extras", gltf.BakedMark)
	}
	d.written[key] = d.addArray(values)
	return d.written[key]
}

// setPaintAside keeps the colours that a primitive came with, which a later bake needs for its albedo.
func (d *draft) setPaintAside(p *primitive) {
	if paint := d.doc.Paint(&p.Primitive); paint != gltf.None {
		p.Attributes = slices.DeleteFunc(slices.Clone(p.Attributes), func(a gltf.Attribute) bool { return a.Name == gltf.PaintColors })
		p.Attributes = append(p.Attributes, gltf.Attribute{Name: gltf.PaintColors, Accessor: paint})
	}
}
