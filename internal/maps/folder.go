package maps

// Summing a tile's samples on whatever device traces them.

import (
	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// folder is a fold, and a row of its sums for each site.
type folder struct {
	kernel.Fold
	rows []kernel.Sums
}

// begin starts on some sites, with a fold that takes all of their light.
func (f *folder) begin(sites int, fold kernel.Fold) {
	f.Fold, f.rows = fold, huge.Cleared(f.rows, sites*int(fold.Width)+kernel.RowSums)
	f.Part = kernel.None
}

func (f *folder) listener() trace.Listener { return trace.Folding(&f.Fold, f.rows) }

func (f *folder) row(site int) []kernel.Sums { return f.rows[site*int(f.Width):][:f.Width] }

// scaled returns the first three sums.
func scaled(s *kernel.Sums, by kernel.Total) kernel.Vec3 {
	return kernel.Vec3{X: float32(s.X * by), Y: float32(s.Y * by), Z: float32(s.Z * by)}
}
