package export

// Sections: what one instance has of one part on one page. Each becomes a primitive.

import (
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

type section struct {
	instance int
	number   int // the part's, in its mesh
	part     *scene.Part
	redrawn  bool      // the part's triangles are not the ones that were loaded
	division *division // nil unless the part has added vertices
	cut      *atlas.Cut
	uvs      [][2]float32 // nil if it lies on no page
	page     int
	// numbers holds the part's triangle for each one here, unless it has them all.
	numbers    []uint32
	attributes []*Attribute
}

func (s *section) vertices() int { return countOf(s.cut.Sources, len(s.part.Positions)) }

func (s *section) triangles() [][3]uint32 {
	if s.cut.Sources == nil {
		return s.part.Triangles
	}
	return s.cut.Triangles
}

// sectionsOf returns an instance's sections, by part and then page.
func (d *draft) sectionsOf(source *load.Source, layout *atlas.Layout, instance int) []section {
	loaded, laid := source.Scene.Instances[instance].Mesh, layout.Scene.Instances[instance].Mesh
	primitives := d.doc.Meshes[d.doc.Nodes[source.Nodes[instance]].Mesh].Primitives
	var sections []section
	known := knownMixes{}
	for number := range layout.Scene.Meshes[laid].Parts {
		if !d.rewrites(layout, instance, number) {
			continue
		}
		part := &layout.Scene.Meshes[laid].Parts[number]
		attributes := primitives[source.Primitives[loaded][number]].Attributes
		whole := section{instance: instance, number: number, part: part, attributes: d.attributes[partOf{instance, number}]}
		var pages []uint16
		if whole.uvs = uvsOf(layout, instance, number); whole.uvs != nil {
			placement := &layout.Instances[instance]
			if whole.cut, whole.page = &layout.Meshes[laid][number], placement.Page; placement.Pages != nil {
				pages = placement.Pages[number]
			}
		} else if whole.cut = d.uncut[part]; whole.cut == nil {
			whole.cut = &atlas.Cut{}
			d.uncut[part] = whole.cut
		}
		whole.redrawn = laid != loaded && !slices.Equal(part.Triangles, source.Scene.Meshes[loaded].Parts[number].Triangles)
		if len(part.Added) > 0 {
			whole.division = newDivision(part, attributes, known)
		}
		first := len(sections)
		if pages == nil {
			sections = append(sections, whole)
		} else {
			sections = append(sections, whole.byPage(pages)...)
		}
		for i := first; i < len(sections); i++ {
			if sections[i].splitForAttributes(); whole.division == nil {
				sections[i].cut = d.sharedCut(attributes.Find("POSITION"), sections[i].cut)
			}
		}
	}
	return sections
}

// uvsOf returns nil for a part that lies on no page.
func uvsOf(layout *atlas.Layout, instance, part int) [][2]float32 {
	if layout.Pages == 0 || layout.Instances[instance].UVs == nil {
		return nil
	}
	return layout.Instances[instance].UVs[part]
}

// rewrites reports whether a part gets UVs, attributes or a map.
func (d *draft) rewrites(layout *atlas.Layout, instance, part int) bool {
	return uvsOf(layout, instance, part) != nil || d.attributes[partOf{instance, part}] != nil || d.showsInOwnSet(layout, instance, part)
}

// byPage takes the page of each vertex. Each section has only the vertices that it uses, since many engines give
// every primitive a copy of its arrays.
func (s *section) byPage(pages []uint16) []section {
	all, numbers := s.triangles(), map[uint16][]uint32{}
	for number, triangle := range all {
		numbers[pages[triangle[0]]] = append(numbers[pages[triangle[0]]], uint32(number))
	}
	var sections []section
	places := make([]uint32, len(s.uvs)) // in its page's section, counted from 1
	for _, page := range slices.Sorted(maps.Keys(numbers)) {
		next := *s
		if next.page = int(page); len(numbers) == 1 {
			return []section{next}
		}
		next.cut, next.uvs, next.numbers = &atlas.Cut{Triangles: make([][3]uint32, len(numbers[page]))}, nil, numbers[page]
		for i, number := range next.numbers {
			for corner, vertex := range all[number] {
				if places[vertex] == 0 {
					next.cut.Sources = append(next.cut.Sources, uint32(sourceOf(s.cut.Sources, int(vertex))))
					next.uvs = append(next.uvs, s.uvs[vertex])
					places[vertex] = uint32(len(next.uvs))
				}
				next.cut.Triangles[i][corner] = places[vertex] - 1
			}
		}
		sections = append(sections, next)
	}
	return sections
}

// cutKey is the same for equal cuts of one accessor of positions, and seldom for others.
type cutKey struct {
	positions int
	hash      uint64
}

// sharedCut returns an equal cut of the same vertices if there has been one. The instances in a baked scene are
// meshes of their own, and this keeps their vertex data shared when it is baked again.
func (d *draft) sharedCut(positions int, cut *atlas.Cut) *atlas.Cut {
	if cut.Sources == nil {
		return cut
	}
	key := cutKey{positions: positions}
	for _, source := range cut.Sources {
		key.hash = key.hash*1000003 + uint64(source) + 1
	}
	known := d.cuts[key]
	if known == cut || known != nil && slices.Equal(known.Sources, cut.Sources) && slices.Equal(known.Triangles, cut.Triangles) {
		return known
	}
	d.cuts[key] = cut
	return cut
}
