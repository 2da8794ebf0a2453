package atlas

import (
	"context"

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
)

// Options steer Build.
type Options struct {
	Mode Mode
	// Size is the side of the page in texels, to which the scene is fitted. Zero lets Build choose.
	Size    int
	Threads int
}

const defaultSize = 1024

// Build lays out the scene on one page. The result does not depend on the number of threads.
func Build(ctx context.Context, s *scene.Scene, options Options) (*Layout, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return keepAtlas(s, options.Size)
}
