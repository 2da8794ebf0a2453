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
	return b.frameOn(&surface)
}

func (b *Bake) frameOn(surface *kernel.Surface) maps.Frame {
	if surface.Round != 0 {
		return maps.Frame{Normal: kernel.Vec3{Y: 1}, Tangent: kernel.Vec3{X: 1}, Bitangent: kernel.Vec3{Z: -1}, Round: true}
	}
	frame := maps.Frame{Normal: surface.Normal}
	if surface.Triangle == kernel.None {
		frame.Tangent = tangent.Plain(frame.Normal)
		frame.Bitangent = frame.Normal.Cross(frame.Tangent)
	} else if b.Tangents != nil {
		frame.Tangent, frame.Bitangent = b.Tangents.At(surface.Triangle, surface.At, surface.Normal)
	}
	return frame
}

// frameOf takes the mean normal of a site with several patches, and the tangent of its middle one.
func (b *Bake) frameOf(request *trace.Request) maps.Frame {
	if request.Point != nil {
		return b.frameOn(request.Point)
	}
	var middle, other kernel.Surface
	patch := &request.Patches[kernel.PatchAt(request.Patches, 0, 0.5)]
	b.World.SurfaceAt(patch.Face, patch.Middle(), &middle)
	if len(request.Patches) > 1 {
		var total kernel.Vec3
		for i := range request.Patches {
			patch := &request.Patches[i]
			b.World.SurfaceAt(patch.Face, patch.Middle(), &other)
			total = total.AddScaled(other.Normal, patch.End-patch.Start)
		}
		if total.Dot(total) > 0.01 {
			middle.Normal = total.Unit()
		}
	}
	return b.frameOn(&middle)
}

// turnsBetween reports whether the tangent frame jumps from one site to its neighbour.
func turnsBetween(a, b *maps.Frame) bool {
	const leastCosine = 0.85
	return a.Tangent.Dot(b.Tangent) < leastCosine || a.Bitangent.Dot(b.Bitangent) < leastCosine
}
