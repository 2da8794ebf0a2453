package trace

import (
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// AllNear reports whether every triangle that Hits could find within some distance of a point passes a test. Some
// that lie farther off are tested too.
func (w *World) AllNear(point kernel.Vec3, distance float32, passes func(triangle uint32) bool) bool {
	for _, tree := range [...]*bvh.Tree{w.solid, w.sheer, w.veils} {
		if tree != nil && !tree.AllNear(point.Sub(kernel.Grey(distance)), point.Add(kernel.Grey(distance)), passes) {
			return false
		}
	}
	return true
}
