package maps

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Family is some maps that are measured together.
type Family struct {
	// Sums counts the floats that a site has beside its lead.
	Sums  int
	Grain Grain
	// Apart lists the first of each three sums whose edges the lead may not show. They are denoised by themselves.
	Apart []int
	// Even, if set, adds to the sums what a lead would give them if it came from all sides alike. That turns with the
	// normal, so the denoiser takes it off first.
	Even func(frame *Frame, lead kernel.Vec3, sums []float32)
	// Framed asks for each site's frame.
	Framed bool
	// Pointwise asks that a vertex be measured at its very place, and not fitted to the surface around it.
	Pointwise bool
	// NewGauge returns one thread's gauge. It is nil for the family of light, which the effort plan drives.
	NewGauge func() Gauge
}

// Reserve adds some sums, and returns the number of the first.
func (f *Family) Reserve(sums int) (first int) {
	f.Sums += sums
	return f.Sums - sums
}

// Grain says what noise a family has, and so how it is finished.
type Grain uint8

// The grains.
const (
	// Exact has none. It is not denoised or stitched, has no lead, and is measured where it is buried too.
	Exact Grain = iota
	// Smooth varies as bounced light does.
	Smooth
	// Edged has the edges of shadows.
	Edged
)

// Gauge measures a family, a tile at a time.
type Gauge interface {
	// Begin starts a tile.
	Begin(tile *Tile)
	// Overhear may return a listener. That takes in every path that the family of light sends from the tile, if there is
	// one and if their Sight is the first thing that blocks them.
	Overhear() (listener trace.Listener, listens bool)
	// Measure traces what else it needs, and sets each site's lead and sums, which are zero until then. The lead and its
	// variance steer the denoiser and the stitches, so it must differ between sites wherever the sums that follow it do.
	Measure(ctx context.Context, leads []Estimate, sums []float32) error
}

// Tile is some sites that are measured together.
type Tile struct {
	Tracer *trace.Tracer
	// Requests has one for each site. Count is how many samples a share such as occlusion deserves there, those that
	// are overheard included. A gauge may change them.
	Requests []trace.Request
	// Frames is nil unless some family is Framed.
	Frames []Frame
	// Texel returns the side of a texel on a triangle, in metres. It is nil for sites that lie on no page.
	Texel func(triangle uint32) float32
}
