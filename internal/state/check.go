package state

// Making sure that a state which was read cannot lead a bake out of bounds.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Unchanged tells the instances of a loaded scene that have the shapes that they had. It returns nil if their number
// has changed, and ErrDamaged if what it holds does not suit them.
func (st *State) Unchanged(s *scene.Scene, shapes []uint32) ([]bool, error) {
	if len(shapes) != len(st.Objects) {
		return nil, nil
	}
	same, sizes, sound := make([]bool, len(shapes)), make([][]size, len(shapes)), true
	for i, object := range st.Objects {
		if same[i] = object.Shape == shapes[i]; same[i] {
			sizes[i] = object.sizes(s.Meshes[s.Instances[i].Mesh].Parts)
			sound = sound && sizes[i] != nil
		}
	}
	for i := range st.Sheets {
		sound = sound && st.Sheets[i].suits(sizes)
	}
	for _, a := range st.Attributes {
		sound = sound && a.Instance < len(sizes) && a.Width >= 1 && a.Width <= 4 && (a.Map != "" || a.Width == 4) && below(a.Corners, len(a.Values)/a.Width) &&
			(!same[a.Instance] || a.Part < len(sizes[a.Instance]) && len(a.Corners) == sizes[a.Instance][a.Part].triangles)
	}
	if !sound {
		return nil, ErrDamaged
	}
	return same, nil
}

// size is that of a divided part.
type size struct{ vertices, triangles int }

func below(triangles [][3]uint32, limit int) bool {
	return !slices.ContainsFunc(triangles, func(t [3]uint32) bool { return int(max(t[0], t[1], t[2])) >= limit })
}

func allBelow[T uint16 | uint32](numbers []T, limit int) bool {
	return len(numbers) == 0 || int(slices.Max(numbers)) < limit
}

// sizes returns nil if the divisions are not of those parts.
func (o *Object) sizes(parts []scene.Part) (sizes []size) {
	if o.Parts != nil && len(o.Parts) != len(parts) {
		return nil
	}
	for p, part := range parts {
		own := size{len(part.Positions), len(part.Triangles)}
		if o.Parts != nil && o.Parts[p].Triangles != nil {
			d, loaded := &o.Parts[p], own
			own = size{loaded.vertices + len(d.Vertices), len(d.Triangles)}
			if len(d.Weights) != len(d.Vertices) || len(d.Positions) != len(d.Vertices) || len(d.Parents) != own.triangles ||
				!below(d.Vertices, loaded.vertices) || !below(d.Triangles, own.vertices) || !allBelow(d.Parents, loaded.triangles) {
				return nil
			}
		}
		sizes = append(sizes, own)
	}
	return sizes
}

// suits takes the sizes by instance, which are nil for those that have changed.
func (sheet *Sheet) suits(sizes [][]size) bool {
	const largest = 1 << 14
	o := &sheet.Options
	sound := len(sheet.Copies) == sheet.Pages && sheet.Pages > 0 && sheet.Size > 0 && max(sheet.Size, o.Size) <= largest && o.Set <= gltf.MaxUVSets &&
		(o.Targets == nil || len(o.Targets) == len(sizes)) && (o.Mode == atlas.Given && sheet.Places == nil || len(sheet.Places) == len(sizes))
	for i := 0; i < len(sheet.Places) && sound; i++ {
		if place := &sheet.Places[i]; place.Cuts != nil && sizes[i] != nil {
			sound = place.suits(sizes[i], sheet.Pages)
		}
	}
	return sound
}

func (place *Place) suits(parts []size, pages int) bool {
	sound := len(place.Cuts) == len(parts) && len(place.UVs) == len(parts) && (place.Pages == nil || len(place.Pages) == len(parts)) &&
		(place.Shrunk == nil || len(place.Shrunk) == len(parts)) && place.Page < pages
	for p := 0; p < len(place.Shrunk) && sound; p++ {
		sound = allBelow(place.Shrunk[p], parts[p].triangles)
	}
	for p := 0; p < len(parts) && sound; p++ {
		cut, vertices := place.Cuts[p], parts[p].vertices
		if cut.Sources != nil {
			sound = allBelow(cut.Sources, vertices) && len(cut.Triangles) == parts[p].triangles && below(cut.Triangles, len(cut.Sources))
			vertices = len(cut.Sources)
		}
		if place.UVs[p] != nil {
			sound = sound && len(place.UVs[p]) == vertices && (place.Pages == nil || len(place.Pages[p]) == vertices && allBelow(place.Pages[p], pages))
		}
	}
	return sound
}
