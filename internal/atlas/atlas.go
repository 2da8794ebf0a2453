package atlas

import (
	"context"
	"fmt"

	"github.com/kiln-bake/kiln/internal/scene"
)

// Mode says what becomes of the lightmap UVs that a scene brings.
type Mode int

// The modes of Build.
const (
	// Auto keeps each mesh's own UVs where they are sound, moved to a place for each instance, and makes the rest.
	Auto Mode = iota
	// Keep takes the scene's own UVs as the finished atlas.
	Keep
	// New makes all UVs afresh.
	New
	// Given takes the UV set Options.Set as it is, with a page for each UDIM tile that it uses.
	Given
)

// Options steer Build. Keep mode reads only Targets, Size, OwnPages and Earlier, and Given mode Targets, Size and Set.
type Options struct {
	Mode Mode
	// Targets tells the instances that get a place. Nil is all.
	Targets []bool
	// Set is the UV set of Given mode.
	Set int
	// Size is the side of a page in texels, a multiple of Alignment. Zero lets Build choose.
	Size int
	// Density is in texels a metre, on as many pages as that takes. Zero fits the scene to one page.
	Density float64
	// Scales multiply the density, by instance. Nil is all 1.
	Scales []float64
	// Mips is the number of levels below the full size at which charts must still stand apart.
	Mips int
	// ForTextures gives every chart an area, however thin it is.
	ForTextures bool
	// OwnPages holds the page of the scene's own UVs, by mesh and then part. Nil is all 0.
	OwnPages [][]uint16
	// Earlier is the recipe of those UVs, if they are an atlas that Kiln made for this very geometry.
	// Auto keeps that whole, unless the other options ask for something else.
	Earlier *Recipe
	// Settled, if set, overrules all else. It returns a finished layout, for the scene or for a divided form of it.
	Settled func(*scene.Scene) *Layout
	Threads int
}

const (
	// DefaultSize is the side of a page unless the options or the scene ask for another.
	DefaultSize       = 1024
	largestChosenSize = 8192
	// Past this size float32 cannot place a UV to within the inset.
	largestSize = 32768
	// A chosen page grows until the mean chart has ampleTexels. Under crampedCells, Build warns.
	ampleTexels, crampedCells = 16, 4
)

func (o *Options) check() error {
	if o.Size < 0 || o.Size > largestSize {
		return fmt.Errorf("a page cannot be %d texels a side; the most is %d", o.Size, largestSize)
	}
	if o.Mode != Keep && o.Mode != Given && o.Size%Alignment(o.Mips) != 0 {
		return fmt.Errorf("the side of a page with %d mips must be a multiple of %d, not %d", o.Mips, Alignment(o.Mips), o.Size)
	}
	return nil
}

func (o *Options) targets(instance int) bool { return o.Targets == nil || o.Targets[instance] }

// Scale returns what multiplies the density of an instance.
func (o *Options) Scale(instance int) float64 {
	if o.Scales == nil {
		return 1
	}
	return o.Scales[instance]
}

// Build lays out the scene. Except in Keep and Given mode, every texel that a bilinear read can touch belongs to
// one chart of one instance. The result does not depend on the number of threads.
func Build(ctx context.Context, s *scene.Scene, options Options) (*Layout, error) {
	plan, err := NewPlan(ctx, s, options)
	if err != nil {
		return nil, err
	}
	return plan.Build(ctx, s, nil)
}
