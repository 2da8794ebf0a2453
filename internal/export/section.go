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
	uvs      [][2]float32
	page     int
}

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
	placement := &layout.Instances[instance]
	var sections []section
	known := knownMixes{}
	for number, uvs := range placement.UVs {
		if uvs == nil {
			continue
		}
		part := &layout.Scene.Meshes[laid].Parts[number]
		attributes := primitives[source.Primitives[loaded][number]].Attributes
		whole := section{instance: instance, number: number, part: part, cut: &layout.Meshes[laid][number], uvs: uvs, page: placement.Page}
		whole.redrawn = laid != loaded && !slices.Equal(part.Triangles, source.Scene.Meshes[loaded].Parts[number].Triangles)
		if len(part.Added) > 0 {
			whole.division = newDivision(part, attributes, known)
		}
		first := len(sections)
		if placement.Pages == nil {
			sections = append(sections, whole)
		} else {
			sections = append(sections, whole.byPage(placement.Pages[number])...)
		}
		for i := first; i < len(sections) && whole.division == nil; i++ {
			sections[i].cut = d.sharedCut(attributes.Find("POSITION"), sections[i].cut)
		}
	}
	return sections
}

// byPage takes the page of each vertex. Each section has only the vertices that it uses, since many engines give
// every primitive a copy of its arrays.
func (s *section) byPage(pages []uint16) []section {
	triangles := map[uint16][][3]uint32{}
	for _, triangle := range s.triangles() {
		triangles[pages[triangle[0]]] = append(triangles[pages[triangle[0]]], triangle)
	}
	var sections []section
	places := make([]uint32, len(s.uvs)) // in its page's section, counted from 1
	for _, page := range slices.Sorted(maps.Keys(triangles)) {
		next := *s
		if next.page = int(page); len(triangles) == 1 {
			return []section{next}
		}
		next.cut, next.uvs = &atlas.Cut{Triangles: triangles[page]}, nil
		for i, triangle := range next.cut.Triangles {
			for corner, vertex := range triangle {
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
