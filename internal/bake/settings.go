package bake

import (
	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/gpu"
)

// Settings is a job with every choice made.
type Settings struct {
	// Atlases describes the sheets, and may be empty. Only those in Given mode may share targets with another.
	Atlases []atlas.Options
	Kernel  bvh.Kernel
	// Device is nil for the CPU alone.
	Device *gpu.Device
	Heavens
	// AnyLight asks for an atlas that will suit whatever light it is later baked with.
	AnyLight bool
	// Unlit says that no light is baked, so a scene without any needs no daylight.
	Unlit   bool
	Cached  bool
	Bounces int // negative for no limit
	Seed    uint32
	Threads int
	// Progress may be called from several goroutines.
	Progress func(stage string, done, total int64)
}
