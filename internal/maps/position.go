package maps

// Where a site lies in the world.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

func addPosition(p *Plan) error {
	return p.addSurface(surfaceMap{
		Output: Output{Name: "position", Channels: 3, Kind: Precise}, pointwise: true,
		onSite: positionOf,
		resolve: func(local kernel.Vec3) kernel.Vec3 {
			return scene.Widen(local).Add(scene.VecOf(p.Flat.Origin)).Narrow()
		},
	})
}

// positionOf sums offsets from the first patch, so that a level floor has one height to the last bit.
func positionOf(s *spot, request *trace.Request) (kernel.Vec3, bool) {
	if point := request.Point; point != nil && point.Triangle == kernel.None {
		return point.Origin, true
	} else if point != nil {
		return placeOf(s.flat, point.Triangle, point.At), true
	}
	var first, offset kernel.Vec3
	for i := range request.Patches {
		patch := &request.Patches[i]
		place := placeOf(s.flat, patch.Face/2, patch.Middle())
		if i == 0 {
			first = place
		}
		offset = offset.AddScaled(place.Sub(first), patch.End-patch.Start)
	}
	return first.Add(offset), true
}
