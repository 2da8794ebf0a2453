package site

import "github.com/kiln-bake/kiln/internal/kernel"

// Loose is a site that lies on no page.
type Loose struct {
	// Patch is its surface, with a span of 0 to 1. For a Point it is the nearest place on any surface, which gives the
	// maps of materials, or it has the face kernel.None.
	Patch kernel.Patch
	// Point, unless nil, is where its rays leave from. Its Triangle may be kernel.None, if its Normal is its Plane.
	Point *kernel.Surface
	// Samples is how many paths it gets. Other rays are in proportion.
	Samples uint32
}
