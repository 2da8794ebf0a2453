package export

import (
	"iter"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// mesh is a mesh of the output.
type mesh struct {
	json       gltf.Value
	primitives []primitive
	baked      bool
}

// primitive is a primitive of the output. A baked one has slices of its own, which may be edited.
type primitive struct {
	gltf.Primitive
	baked      bool
	paged      bool // it gets the layout's UVs
	page, set  int  // where it lies, and the UV set that addresses that
	dressed    bool // its materials are to suit that page, and lose any earlier map
	retextured bool // its TEXCOORD_0 is new
}

func newMesh(source *gltf.Mesh) mesh {
	m := mesh{json: source.JSON, primitives: make([]primitive, len(source.Primitives))}
	for i := range m.primitives {
		m.primitives[i].Primitive = source.Primitives[i]
	}
	return m
}

// primitives yields every primitive of the output.
func (d *draft) primitives() iter.Seq[*primitive] {
	return func(yield func(*primitive) bool) {
		for _, m := range d.meshes {
			for i := range m.primitives {
				if !yield(&m.primitives[i]) {
					return
				}
			}
		}
	}
}

// bakeInstances gives each instance that changes a mesh of its own. The first takes the original's place, unless a node that is
// not baked shows the original too.
func (d *draft) bakeInstances(source *load.Source, layout *atlas.Layout) {
	for i := range d.doc.Meshes {
		d.meshes = append(d.meshes, newMesh(&d.doc.Meshes[i]))
	}
	baked := d.bakedNodes(source, layout)
	taken := d.meshesShownUnbaked(baked)
	if d.sets.Shared {
		clear(taken)
	}
	placing := placings(source.Scene)
	nodes := newList(d.doc.Nodes, func(n *gltf.Node) gltf.Value { return n.JSON })
	for i, instance := range source.Scene.Instances {
		if !baked[source.Nodes[i]] {
			continue
		}
		node := &d.doc.Nodes[source.Nodes[i]]
		m := newMesh(&d.doc.Meshes[node.Mesh])
		for _, s := range d.sectionsOf(source, layout, i) {
			if s.uvs != nil {
				d.digest.add(placing[i], s.page, s.triangles(), s.uvs)
			}
			index := source.Primitives[instance.Mesh][s.number]
			p := primitive{Primitive: d.doc.Meshes[node.Mesh].Primitives[index], baked: true, paged: s.uvs != nil, page: s.page}
			d.bakePrimitive(&p, &s, !taken[node.Mesh])
			d.wireOwnSet(&p, layout, &s)
			if m.baked = true; m.primitives[index].baked {
				m.primitives = append(m.primitives, p) // a further page
			} else {
				m.primitives[index] = p
			}
		}
		if taken[node.Mesh] {
			nodes.values[source.Nodes[i]] = node.JSON.With(gltf.Int(len(d.meshes)), "mesh")
			d.meshes = append(d.meshes, m)
		} else {
			d.meshes[node.Mesh], taken[node.Mesh] = m, true
		}
	}
	d.root.Set("nodes", gltf.Array(nodes.values...))
}

func (d *draft) bakedNodes(source *load.Source, layout *atlas.Layout) []bool {
	baked := make([]bool, len(d.doc.Nodes))
	for i, node := range source.Nodes {
		for part := range source.Primitives[source.Scene.Instances[i].Mesh] {
			baked[node] = baked[node] || d.rewrites(layout, i, part)
		}
	}
	return baked
}

func (d *draft) meshesShownUnbaked(baked []bool) []bool {
	shown := make([]bool, len(d.doc.Meshes))
	for i := range d.doc.Nodes {
		if mesh := d.doc.Nodes[i].Mesh; mesh != gltf.None && !baked[i] {
			shown[mesh] = true
		}
	}
	return shown
}

// bakePrimitive turns a primitive into plain triangles over a section's vertices, with its UVs and attributes.
// Only one instance of a mesh may go on using the original's UV accessor.
func (d *draft) bakePrimitive(p *primitive, s *section, mayKeepAccessor bool) {
	unchanged := p.paged && d.sets.Lightmap && sameUVs(s.part.UVSet(scene.LightmapSet), s.cut, s.uvs)
	sets, replaced := d.chooseSets(p, s.instance, unchanged)
	for _, attribute := range s.attributes {
		if replaced = append(replaced, attribute.Name); attribute.Name == gltf.Colors {
			d.setPaintAside(p)
		}
	}

	accessor := gltf.None
	if unchanged && p.set == scene.LightmapSet && mayKeepAccessor && s.division == nil {
		accessor = d.derive(p.Attributes.Find(gltf.TexCoord(p.set)), s.cut, false)
	} else if sets != nil {
		accessor = d.addArray(uvArray(s.uvs))
	}
	without := func(attributes gltf.Attributes) gltf.Attributes {
		return slices.DeleteFunc(slices.Clone(attributes), func(a gltf.Attribute) bool { return slices.Contains(replaced, a.Name) })
	}
	p.Attributes = d.deriveAll(without(p.Attributes), s, false)
	for _, set := range sets {
		p.Attributes = withSet(p.Attributes, set, accessor)
	}
	for _, attribute := range s.attributes {
		p.Attributes = append(p.Attributes, gltf.Attribute{Name: attribute.Name, Accessor: d.addAttribute(attribute, s)})
	}

	p.Targets = slices.Clone(p.Targets)
	for i, target := range p.Targets {
		// A morph must not move what is new, and a target must not be empty.
		if p.Targets[i] = d.deriveAll(without(target), s, true); len(p.Targets[i]) == 0 {
			p.Targets[i] = gltf.Attributes{{Name: "POSITION", Accessor: d.addArray(stillArray(s.vertices()))}}
		}
	}
	if s.cut.Sources != nil || s.redrawn || !d.listsTriangles(&p.Primitive, s.part) {
		p.Indices, p.Mode = d.deriveIndices(s), gltf.Triangles
	}
	p.VariantMaterials = slices.Clone(p.VariantMaterials)
}

// listsTriangles reports whether a primitive already holds exactly the part's triangles, as a plain list.
func (d *draft) listsTriangles(p *gltf.Primitive, part *scene.Part) bool {
	if p.Mode != gltf.Triangles {
		return false
	}
	if p.Indices == gltf.None {
		return len(part.Positions) == 3*len(part.Triangles)
	}
	indices := &d.doc.Accessors[p.Indices]
	return indices.Plain() && indices.Count == 3*len(part.Triangles)
}

// materials returns the places that name the primitive's materials, those of its variants included.
func (p *primitive) materials() []*int {
	places := []*int{&p.Material}
	for i := range p.VariantMaterials {
		places = append(places, &p.VariantMaterials[i])
	}
	return places
}
