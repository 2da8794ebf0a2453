package state

// An atlas, apart from the scene that it was made for.

import (
	"reflect"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Sheet is one atlas.
type Sheet struct {
	// Options has what was asked for.
	Options atlas.Options
	// Geometry and Light are digests of what it was laid out for. Light is 0 if it suits any.
	Geometry, Light uint32
	// UVs is a digest of the set that it takes in Given mode, in which it has no Places.
	UVs         uint32
	Size, Pages int
	Recipe      atlas.Recipe // zero for none
	Places      []Place      // by instance
	Copies      []Copy       // by page
}

// Place is where an instance lies, and how its parts are cut.
type Place struct {
	atlas.Placement
	Cuts []atlas.Cut // nil if it is not placed
}

// Copy is what scene.glb shows on a page, and the layers that its light and its occlusion come from.
type Copy struct {
	export.Lightmap
	LightLayer, OcclusionLayer string
}

// SheetOf takes the scene as it was loaded.
func SheetOf(s *scene.Scene, options atlas.Options, layout *atlas.Layout) Sheet {
	sheet := Sheet{Options: options, Size: layout.Size, Pages: layout.Pages, Copies: make([]Copy, layout.Pages)}
	if layout.Recipe != nil {
		sheet.Recipe = *layout.Recipe
	}
	if options.Mode == atlas.Given {
		sheet.UVs = GivenUVs(s, &options)
		return sheet
	}
	sheet.Places = make([]Place, len(layout.Instances))
	for i, placement := range layout.Instances {
		if !placement.Placed() {
			continue
		}
		sheet.Places[i] = Place{placement, slices.Clone(layout.Meshes[layout.Scene.Instances[i].Mesh])}
		for p, cut := range sheet.Places[i].Cuts {
			if cut.Sources == nil {
				sheet.Places[i].Cuts[p].Triangles = nil // they are the part's
			}
		}
	}
	return sheet
}

// GivenUVs returns the digest of the UVs that some options take as they are. The scene must have taken in that set.
func GivenUVs(s *scene.Scene, options *atlas.Options) uint32 {
	shapes := Shapes(s, options.Set)
	for i, wanted := range options.Targets {
		if !wanted {
			shapes[i] = 0
		}
	}
	return stir(0, shapes)
}

// Over returns the layout for a scene in which the sheet's instances are divided as they were.
func (sheet *Sheet) Over(s *scene.Scene) *atlas.Layout {
	layout := atlas.Blank(s, sheet.Size)
	if layout.Pages = sheet.Pages; sheet.Recipe.Size > 0 {
		layout.Recipe = &sheet.Recipe
	}
	for i, place := range sheet.Places {
		for p, cut := range place.Cuts {
			if layout.Instances[i] = place.Placement; cut.Sources != nil {
				layout.Meshes[s.Instances[i].Mesh][p] = cut
			}
		}
	}
	return layout
}

// SameAs reports whether two sheets put every triangle in the same place.
func (sheet *Sheet) SameAs(other *Sheet) bool {
	sameCut := func(a, b atlas.Cut) bool {
		return slices.Equal(a.Sources, b.Sources) && slices.Equal(a.Triangles, b.Triangles)
	}
	return sheet.Pages == other.Pages && sheet.UVs == other.UVs && slices.EqualFunc(sheet.Places, other.Places, func(a, b Place) bool {
		return a.Page == b.Page && reflect.DeepEqual(a.Pages, b.Pages) && slices.EqualFunc(a.UVs, b.UVs, slices.Equal) && slices.EqualFunc(a.Cuts, b.Cuts, sameCut)
	})
}
