package bake

import (
	"context"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Settings is a job with every choice made.
type Settings struct {
	// Atlases describes the sheets, and may be empty. Only those in Given mode may share targets with another.
	Atlases []atlas.Options
	Kernel  bvh.Kernel
	Heavens
	// AnyLight asks for an atlas that will suit whatever light it is later baked with.
	AnyLight bool
	Cached   bool
	Bounces  int // negative for no limit
	Effort   effort.Goal
	// FillBuried keeps buried surface out of the texels that show.
	FillBuried bool
	// PageFilter, if set, is an outside denoiser, which the built-in one keeps from mixing charts.
	PageFilter func(context.Context, *pixels.Image) error
	Denoise    bool
	Seed       uint32
	Threads    int
	// Progress may be called from several goroutines.
	Progress func(stage string, done, total int64)
}
