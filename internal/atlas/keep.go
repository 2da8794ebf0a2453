// Keep mode: the scene's own lightmap UVs are the finished atlas, and only obvious faults are reported.

package atlas

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// rangeSlack forgives the rounding of exporters at the border of 0..1.
const rangeSlack = 1e-5

var unmoved = [4]float32{1, 1, 0, 0}

// keepRecorded is keepAtlas with what the scene's file records of its atlas.
func keepRecorded(s *scene.Scene, o *Options) (*Layout, error) {
	size := o.Size
	if o.Earlier != nil {
		size = cmp.Or(size, o.Earlier.Size)
	}
	layout, err := keepAtlas(s, size, o)
	if err != nil {
		return nil, err
	}
	if o.Earlier != nil && size == o.Earlier.Size && o.Targets == nil {
		layout.Recipe = o.Earlier
	}
	if o.OwnPages == nil {
		return layout, nil
	}
	layout.placeOnPages(o.OwnPages)
	if limit := newGrid(layout.Size, 0).pageLimit(); layout.Pages > max(limit, 1) {
		return nil, fmt.Errorf("its lightmap UVs lie on %d pages, and the most is %d at %d texels a side; lower --size", layout.Pages, limit, layout.Size)
	}
	return layout, nil
}

// placeOnPages leaves out the pages that nothing lies on, which would cost as much memory as any other.
func (l *Layout) placeOnPages(byPart [][]uint16) {
	var used []uint16
	for i, instance := range l.Scene.Instances {
		for p, uvs := range l.Instances[i].UVs {
			if uvs != nil {
				used = append(used, byPart[instance.Mesh][p])
			}
		}
	}
	slices.Sort(used)
	used = slices.Compact(used)
	if l.Pages = len(used); int(used[l.Pages-1]) >= l.Pages {
		l.warn("nothing lies on %d of its %d pages, so the others are numbered again from 0", int(used[l.Pages-1])+1-l.Pages, used[l.Pages-1]+1)
	}
	for i, instance := range l.Scene.Instances {
		placement := &l.Instances[i]
		if !placement.Placed() {
			continue
		}
		pages := make([]int, len(placement.UVs))
		first, last := l.Pages-1, 0
		for p, uvs := range placement.UVs {
			if uvs != nil {
				pages[p], _ = slices.BinarySearch(used, byPart[instance.Mesh][p])
				first, last = min(first, pages[p]), max(last, pages[p])
			}
		}
		if placement.Page = first; first < last {
			placement.Pages = make([][]uint16, len(pages))
			for p, uvs := range placement.UVs {
				if uvs != nil {
					placement.Pages[p] = slices.Repeat([]uint16{uint16(pages[p])}, len(uvs))
				}
			}
		}
	}
}

// keepAtlas points a layout at the scene's own arrays.
func keepAtlas(s *scene.Scene, size int, o *Options) (*Layout, error) {
	layout := newLayout(s, cmp.Or(size, DefaultSize))
	firstUser := make([]*scene.Instance, len(s.Meshes))
	warnedOfSharing := make([]bool, len(s.Meshes))
	uvs := make([][][][2]float32, len(s.Meshes))
	anyUVs := false
	for i := range s.Instances {
		if !o.targets(i) {
			continue
		}
		instance := &s.Instances[i]
		m := instance.Mesh
		mesh := &s.Meshes[m]
		if firstUser[m] == nil {
			firstUser[m], uvs[m] = instance, ownUVs(mesh)
		}
		lacking := partsWithoutUVs(mesh)
		hasUVs := lacking < len(mesh.Parts)
		anyUVs = anyUVs || hasUVs
		switch first := firstUser[m]; {
		case first == instance:
			if lacking > 0 {
				layout.warn("%s has no TEXCOORD_1 on %d of its %d parts, which cast shadows but get no lightmap",
					objectName(s, instance), lacking, len(mesh.Parts))
			}
			if !withinUnitSquare(mesh) {
				layout.warn("%s has TEXCOORD_1 outside 0..1, where there is no lightmap", objectName(s, instance))
			}
		case hasUVs && !warnedOfSharing[m]:
			warnedOfSharing[m] = true
			layout.warn("%s shares its mesh, and so its texels, with %s; --uv auto gives each instance a place",
				objectName(s, instance), objectName(s, first))
		}
		layout.Instances[i] = Placement{UVs: uvs[m], Kept: true, ScaleOffset: unmoved}
	}
	if !anyUVs && o.Targets != nil {
		return nil, errors.New("the targets have no TEXCOORD_1 to keep; --uv auto makes lightmap UVs")
	} else if !anyUVs {
		return nil, errors.New("the scene has no TEXCOORD_1 to keep; --uv auto makes lightmap UVs")
	}
	return layout, nil
}

// newLayout returns a layout of one page in which no part is cut and no instance is placed.
func newLayout(s *scene.Scene, size int) *Layout {
	layout := &Layout{
		Scene: s, Size: size, Pages: 1,
		Meshes: make([][]Cut, len(s.Meshes)), Instances: make([]Placement, len(s.Instances)),
	}
	mostParts := 0
	for m := range s.Meshes {
		layout.Meshes[m], mostParts = uncut(&s.Meshes[m]), max(mostParts, len(s.Meshes[m].Parts))
	}
	none := make([][][2]float32, mostParts)
	for i := range s.Instances {
		layout.Instances[i] = Placement{UVs: slices.Clip(none[:len(s.Meshes[s.Instances[i].Mesh].Parts)]), ScaleOffset: unmoved}
	}
	return layout
}

func uncut(mesh *scene.Mesh) []Cut {
	cuts := make([]Cut, len(mesh.Parts))
	for p := range cuts {
		cuts[p].Triangles = mesh.Parts[p].Triangles
	}
	return cuts
}

func (l *Layout) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

func objectName(s *scene.Scene, instance *scene.Instance) string {
	if name := cmp.Or(instance.Name, s.Meshes[instance.Mesh].Name); name != "" {
		return fmt.Sprintf("object %q", name)
	}
	return fmt.Sprintf("an unnamed object of mesh %d", instance.Mesh)
}

func ownUVs(mesh *scene.Mesh) [][][2]float32 {
	uvs := make([][][2]float32, len(mesh.Parts))
	for p := range mesh.Parts {
		uvs[p] = mesh.Parts[p].UVSet(scene.LightmapSet)
	}
	return uvs
}

func partsWithoutUVs(mesh *scene.Mesh) int {
	count := 0
	for p := range mesh.Parts {
		if mesh.Parts[p].UVSet(scene.LightmapSet) == nil {
			count++
		}
	}
	return count
}

func withinUnitSquare(mesh *scene.Mesh) bool {
	const low, high = -rangeSlack, 1 + rangeSlack
	for p := range mesh.Parts {
		for _, uv := range mesh.Parts[p].UVSet(scene.LightmapSet) {
			if uv[0] < low || uv[0] > high || uv[1] < low || uv[1] > high {
				return false
			}
		}
	}
	return true
}
