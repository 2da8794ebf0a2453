// Package tangent gives every point of a scene the tangent frame that an engine will have there: from the file's
// TANGENT if it has one, and else from MikkTSpace.
package tangent

import (
	"context"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Frames holds the tangents of some instances. Any thread may read it.
type Frames struct {
	scene *scene.Scene
	flat  *scene.Flat
	bases map[*scene.Part]*basis // by the part as it was loaded
}

// New takes a scene and its flattening. Wanted goes by instance, and nil is all. The others' tangents may depend only on their normals.
func New(ctx context.Context, s *scene.Scene, flat *scene.Flat, wanted []bool, threads int) (*Frames, error) {
	f := &Frames{s, flat, map[*scene.Part]*basis{}}
	var parts []*scene.Part
	for _, run := range flat.Runs {
		if part := s.Meshes[run.Mesh].Parts[run.Part].AsLoaded(); (wanted == nil || wanted[run.Instance]) && f.bases[part] == nil {
			f.bases[part], parts = &basis{}, append(parts, part)
		}
	}
	return f, parallel.For(ctx, threads, len(parts), func(_, i int) error {
		*f.bases[parts[i]] = basisOf(parts[i], &s.Materials[parts[i].Material])
		return nil
	})
}

// Corners is the tangents of one triangle in the world, in the kernel's order.
type Corners struct {
	tangents [3]kernel.Vec3
	sign     float32
}

// Of sets up a triangle, for a caller that has many points on it.
func (f *Frames) Of(triangle uint32) Corners {
	run := f.flat.RunOf(triangle)
	p := f.place(run)
	c, _ := p.corners(int(triangle - run.FirstTriangle))
	if run.Mirrored {
		c.tangents[1], c.tangents[2] = c.tangents[2], c.tangents[1]
	}
	return c
}

// At returns the tangent and bitangent in the world that go with a unit normal. All three are at right angles.
func (f *Frames) At(triangle uint32, at kernel.Vec2, normal kernel.Vec3) (tangent, bitangent kernel.Vec3) {
	c := f.Of(triangle)
	return c.At(at, normal)
}

// At is that of Frames.
func (c *Corners) At(at kernel.Vec2, normal kernel.Vec3) (tangent, bitangent kernel.Vec3) {
	tangent = kernel.Blend(c.tangents[0], c.tangents[1], c.tangents[2], at)
	if tangent = tangent.AddScaled(normal, -normal.Dot(tangent)); tangent.Dot(tangent) > 1e-6 {
		tangent = tangent.Unit()
	} else {
		tangent = Plain(normal)
	}
	return tangent, normal.Cross(tangent).Scale(c.sign)
}

// Turn takes a direction in tangent space to the world.
func (c *Corners) Turn(at kernel.Vec2, normal, local kernel.Vec3) kernel.Vec3 {
	tangent, bitangent := c.At(at, normal)
	return normal.Scale(local.Z).AddScaled(tangent, local.X).AddScaled(bitangent, local.Y)
}

// Bumped returns the normal on the front of a surface with its material's normal texture applied. The scene must be
// Using scene.NeedNormal.
func (f *Frames) Bumped(surface *kernel.Surface) kernel.Vec3 {
	if surface.Triangle == none || f.flat.MaterialOf(surface.Triangle).PBR.NormalTexture == none {
		return surface.Normal
	}
	c := f.Of(surface.Triangle)
	return c.Turn(surface.At, surface.Normal, f.flat.BumpAt(surface.Triangle, surface.At))
}

// Plain returns the tangent for a unit normal where there are no UVs to go by. It is nearest to +X, except on a
// surface that faces along X, where it is level and leaves the bitangent pointing up.
func Plain(normal kernel.Vec3) kernel.Vec3 { return laid(plainAxis(normal), normal) }

func plainAxis(normal kernel.Vec3) kernel.Vec3 {
	const alongX = 0.82 // no common angle has it as its cosine
	switch {
	case normal.X > alongX:
		return kernel.Vec3{Z: -1}
	case normal.X < -alongX:
		return kernel.Vec3{Z: 1}
	}
	return kernel.Vec3{X: 1}
}

// laid returns the unit vector at right angles to a normal that is nearest to an axis.
func laid(axis, normal kernel.Vec3) kernel.Vec3 {
	if tangent := axis.AddScaled(normal, -normal.Dot(axis)); tangent.Dot(tangent) > 1e-6 {
		return tangent.Unit()
	}
	return Plain(normal)
}

// Made returns the TANGENT that a part of a wanted instance needs for an engine to use the same frames. Corners go by
// triangle of the divided part, in its own order. They are nil if the file has its own, or if the part has no normals:
// glTF then has an engine make MikkTSpace's from flat normals, as Kiln does.
func (f *Frames) Made(instance, part int) (values [][4]float32, corners [][3]uint32) {
	first := sort.Search(len(f.flat.Runs), func(i int) bool { return f.flat.Runs[i].Instance >= instance })
	p := f.place(&f.flat.Runs[first+part])
	if p.basis.own || p.part.Normals == nil {
		return nil, nil
	}
	// The values of one vertex are chained, so that its corners share them as far as they can.
	newest, older := make([]uint32, len(p.part.Positions)), []uint32{}
	corners = make([][3]uint32, len(p.part.Triangles))
	for t, vertices := range p.part.Triangles {
		_, own := p.corners(t)
		for k, vertex := range vertices {
			const mostTried = 16
			known, tried := newest[vertex], 0
			for ; known != 0 && tried < mostTried && !alike(values[known-1], own[k]); tried++ {
				known = older[known-1]
			}
			if known == 0 || tried == mostTried {
				values, older = append(values, own[k]), append(older, newest[vertex])
				known = uint32(len(values))
				newest[vertex] = known
			}
			corners[t][k] = known - 1
		}
	}
	return values, corners
}

func alike(a, b [4]float32) bool {
	return a[3] == b[3] && vec([3]float32(a[:3])).Sub(vec([3]float32(b[:3]))).Abs().Largest() < 1e-6
}
