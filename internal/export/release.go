package export

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// releaseOldGeometry frees the accessors and views that only replaced data used. What the input itself never
// referred to stays, as someone may know it by number.
func (d *draft) releaseOldGeometry() {
	pinned := d.numbersInUnknownExtensions()
	needed := d.neededAccessors()
	for i := range d.doc.Meshes {
		for j := range d.doc.Meshes[i].Primitives {
			eachAccessor(&d.doc.Meshes[i].Primitives[j], func(accessor int) {
				if !needed[accessor] && !pinned[accessor] {
					d.accessors.release(accessor)
				}
			})
		}
	}
	var evicted []int
	for view, use := range d.viewUses() {
		if use.lost && !use.fixed && !pinned[view] && use.size < d.doc.Views[view].Length {
			d.views.release(view)
			evicted = append(evicted, use.accessors...)
		}
	}
	// Accessors that shared a view with replaced ones move to views of their own.
	for _, accessor := range evicted {
		source := &d.doc.Accessors[accessor]
		a := d.copyOf(accessor, nil, d.packedStride(source))
		a.target = d.doc.Views[source.View].Target
		d.accessors.values[accessor] = d.store(a)
	}
}

func eachAccessor(p *gltf.Primitive, visit func(accessor int)) {
	if p.Indices != gltf.None {
		visit(p.Indices)
	}
	for _, attributes := range append([]gltf.Attributes{p.Attributes}, p.Targets...) {
		for _, attribute := range attributes {
			visit(attribute.Accessor)
		}
	}
}

func (d *draft) neededAccessors() []bool {
	needed := make([]bool, len(d.doc.Accessors))
	need := func(accessor int) {
		if accessor >= 0 && accessor < len(needed) {
			needed[accessor] = true
		}
	}
	for p := range d.primitives() {
		eachAccessor(&p.Primitive, need)
	}
	for _, skin := range d.doc.Skins {
		need(skin.InverseBindMatrices)
	}
	for _, animation := range d.doc.Root.Get("animations").Elements() {
		for number := range animation.Get("samplers").Numbers() {
			if accessor, ok := number.Whole(); ok {
				need(accessor)
			}
		}
	}
	return needed
}

// viewUse is what has become of the users of one buffer view.
type viewUse struct {
	lost      bool  // one has been replaced
	fixed     bool  // one remains that cannot be moved
	accessors []int // the plain accessors that remain
	size      int   // their bytes
}

func (d *draft) viewUses() []viewUse {
	uses := make([]viewUse, len(d.doc.Views))
	note := func(view int, released bool) {
		if view != gltf.None {
			uses[view].lost = uses[view].lost || released
			uses[view].fixed = uses[view].fixed || !released
		}
	}
	for i := range d.doc.Accessors {
		accessor, released := &d.doc.Accessors[i], d.accessors.vacant(i)
		if accessor.Plain() && !released {
			use := &uses[accessor.View]
			use.accessors = append(use.accessors, i)
			use.size += accessor.Count * d.packedStride(accessor)
			continue
		}
		note(accessor.View, released)
		if accessor.Sparse != nil {
			note(accessor.Sparse.IndexView, released)
			note(accessor.Sparse.ValueView, released)
		}
	}
	for i := range d.doc.Images {
		note(d.doc.Images[i].View, d.images.vacant(i))
	}
	return uses
}

// packedStride returns the least stride for a plain accessor. Only vertex data has a stated one, and must be aligned.
func (d *draft) packedStride(accessor *gltf.Accessor) int {
	if d.doc.Views[accessor.View].Stride > 0 {
		return gltf.Align(accessor.Size())
	}
	return accessor.Size()
}

// numbersInUnknownExtensions returns the whole numbers that might be indices of accessors or views.
func (d *draft) numbersInUnknownExtensions() map[int]bool {
	numbers := map[int]bool{}
	if slices.ContainsFunc(d.doc.ExtensionsUsed, mayReferToData) {
		collectNumbers(d.doc.Root, numbers, 0)
	}
	return numbers
}

func mayReferToData(extension string) bool {
	return !gltf.AffectsOnlyShading(extension) && extension != "KHR_mesh_quantization" && !slices.Contains(meshoptExtensions, extension)
}

func collectNumbers(members gltf.Object, numbers map[int]bool, depth int) {
	const maxDepth = 8 // deeper than any object that glTF or a known extension defines
	for _, member := range members {
		if member.Key == "extras" || depth == maxDepth {
			continue
		}
		for _, child := range append(member.Value.Elements(), member.Value) {
			collectNumbers(child.Object(), numbers, depth+1)
		}
		if member.Key != "extensions" {
			continue
		}
		for _, extension := range member.Value.Object() {
			if !mayReferToData(extension.Key) {
				continue
			}
			for number := range extension.Value.Numbers() {
				if n, ok := number.Whole(); ok {
					numbers[n] = true
				}
			}
		}
	}
}
