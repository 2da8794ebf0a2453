package bake

// How sites lie in the world.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/tangent"
	"github.com/kiln-bake/kiln/internal/trace"
)

// FrameAt returns the frame at a point of a face.
func (b *Bake) FrameAt(face uint32, at kernel.Vec2) maps.Frame {
	var surface kernel.Surface
	b.World.SurfaceAt(face, at, &surface)
	return b.newFramer().on(&surface)
}

// framer remembers the tangents of the last triangle, which the next site most often shares.
type framer struct {
	*Bake
	triangle uint32
	corners  tangent.Corners
}

func (b *Bake) newFramer() *framer { return &framer{Bake: b, triangle: kernel.None} }

func (f *framer) on(surface *kernel.Surface) maps.Frame {
	if surface.Round != 0 {
		return maps.Frame{Normal: kernel.Vec3{Y: 1}, Tangent: kernel.Vec3{X: 1}, Bitangent: kernel.Vec3{Z: -1}, Round: true, Triangle: kernel.None}
	}
	frame := maps.Frame{Normal: surface.Normal, Triangle: surface.Triangle}
	if surface.Triangle == kernel.None {
		frame.Tangent = tangent.Plain(frame.Normal)
		frame.Bitangent = frame.Normal.Cross(frame.Tangent)
	} else if f.Tangents != nil {
		if surface.Triangle != f.triangle {
			f.triangle, f.corners = surface.Triangle, f.Tangents.Of(surface.Triangle)
		}
		frame.Tangent, frame.Bitangent = f.corners.At(surface.At, surface.Normal)
	}
	return frame
}

// of takes the mean normal of a site with several patches, and the tangent of its middle one.
func (f *framer) of(request *trace.Request) maps.Frame {
	if request.Point != nil {
		return f.on(request.Point)
	}
	var middle, other kernel.Surface
	patch := &request.Patches[kernel.PatchAt(request.Patches, 0, 0.5)]
	f.World.SurfaceAt(patch.Face, patch.Middle(), &middle)
	if len(request.Patches) > 1 {
		var total kernel.Vec3
		for i := range request.Patches {
			patch := &request.Patches[i]
			f.World.SurfaceAt(patch.Face, patch.Middle(), &other)
			total = total.AddScaled(other.Normal, patch.End-patch.Start)
		}
		if total.Dot(total) > 0.01 {
			middle.Normal = total.Unit()
		}
	}
	return f.on(&middle)
}

// turnsBetween reports whether the tangent frame turns from one site to its neighbour by 8° more than the normal does.
func turnsBetween(a, b *maps.Frame) bool {
	leastCosine := a.Normal.Dot(b.Normal) - 0.01
	return a.Tangent.Dot(b.Tangent) < leastCosine || a.Bitangent.Dot(b.Bitangent) < leastCosine
}
