package tangent

// From a part's tangents to those of one instance.

import (
	"cmp"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

type placed struct {
	flat            *scene.Flat
	run             *scene.Run
	part            *scene.Part
	basis           *basis
	worldFromObject *scene.Transform
}

func (f *Frames) place(run *scene.Run) placed {
	part := &f.scene.Meshes[run.Mesh].Parts[run.Part]
	return placed{f.flat, run, part, cmp.Or(f.bases[part.AsLoaded()], &noBasis), &f.scene.Instances[run.Instance].WorldFromObject}
}

var noBasis basis

// corners returns a triangle's tangents in the part's order: in the world, and as the file would have them.
func (p *placed) corners(triangle int) (world Corners, own [3][4]float32) {
	tangents, sign := p.basis.of(p.part, triangle)
	for k, vertex := range p.part.Triangles[triangle] {
		worldFromFile, mirrors := p.worldFromObject, p.run.Mirrored
		if p.basis.skin != nil {
			skin := p.skinAt(vertex)
			whole := worldFromFile.Mul(&skin)
			worldFromFile, mirrors = &whole, whole.Mirrors()
		}
		if k == 0 {
			world.sign, sign = signs(sign, mirrors)
		}
		t := direction(tangents[k])
		if t == (kernel.Vec3{}) {
			world.tangents[k] = p.plain(triangle, vertex)
			t = back(worldFromFile, world.tangents[k])
		} else {
			world.tangents[k] = scene.VecOf(worldFromFile.Vector([3]float32{t.X, t.Y, t.Z})).Unit().Narrow()
		}
		own[k] = signed(t, sign)
	}
	return world, own
}

// signs returns those of the bitangent. With none given, the frame is right-handed in the world.
func signs(given float32, mirrors bool) (world, own float32) {
	flip := float32(1)
	if mirrors {
		flip = -1
	}
	own = cmp.Or(given, flip)
	return own * flip, own
}

func (p *placed) skinAt(vertex uint32) (skin scene.Transform) {
	mix := p.part.MixOf(vertex)
	for i, loaded := range mix.Vertices {
		if mix.Weights[i] != 0 {
			for row, values := range p.basis.skin(loaded) {
				for column, x := range values {
					skin[row][column] += mix.Weights[i] * x
				}
			}
		}
	}
	return skin
}

// plain is Plain at a vertex. The whole triangle goes by one axis, so that its corners cannot cancel each other.
func (p *placed) plain(triangle int, vertex uint32) kernel.Vec3 {
	number := p.run.FirstTriangle + uint32(triangle)
	var middle kernel.Surface
	p.flat.SurfaceAt(2*number, kernel.Vec2{X: 1.0 / 3, Y: 1.0 / 3}, &middle)
	return laid(plainAxis(middle.Normal), cmp.Or(p.flat.Vertices[p.run.FirstVertex+vertex].Normal, middle.Normal))
}

// back returns the unit vector that a transform turns in a direction, or any if it flattens that direction away.
func back(t *scene.Transform, to kernel.Vec3) kernel.Vec3 {
	c, x, y, z := t.ForNormals(), float64(to.X), float64(to.Y), float64(to.Z)
	var from [3]float64
	for i := range from {
		from[i] = c[0][i]*x + c[1][i]*y + c[2][i]*z
	}
	return cmp.Or(scene.VecOf(from).Unit().Narrow(), kernel.Vec3{X: 1})
}
