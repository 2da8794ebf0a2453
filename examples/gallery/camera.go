package main

// Finding what the camera sees, once for all pictures, and writing those.

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	raysAcross  = 3     // of a pixel
	halfWidth   = 0.266 // of the picture, a metre from the eye
	probeRadius = 0.17
)

var (
	eye, focus = vec{X: 3.2, Y: 5.4, Z: 8.6}, vec{X: -0.17, Y: 0.53, Z: 0}
	backdrop   = vec{X: 0.13, Y: 0.14, Z: 0.17}
)

// point is what a fragment shader would know.
type point struct {
	*baked
	hit kernel.Hit
	uv  vec
	// The mesh's frame in the world, and the normal texture's vector in that frame.
	tangent, bitangent, normal, bump vec
	// hole is where the ray went through a cut-out, if it did.
	hole *vec
	// probe is one whose ball hides the surface, or nil.
	probe       *probe
	probeNormal vec
}

// look follows a ray from the eye, through the holes of cut-outs.
func (b *baked) look(direction vec, stack *kernel.Stack) point {
	ray := kernel.Ray{Origin: eye.Sub(scene.VecOf(b.flat.Origin).Narrow()), Direction: direction, Far: kernel.Unbounded, From: kernel.None}
	p := point{baked: b, bump: vec{Z: 1}}
	for p.hit = b.tree.Trace(ray, false, stack); p.hit.Face != kernel.None; p.hit = b.tree.Trace(ray, false, stack) {
		run := b.flat.RunOf(p.hit.Face / 2)
		material := &b.source.Scene.Materials[b.source.Scene.MaterialOf(run.Instance, run.Part)]
		uv := b.attribute(gltf.TexCoord(0), p.hit).rgb
		if material.AlphaMode == scene.Mask && bilinear(b.textures[material.BaseColorTexture.Image], uv).alpha < material.AlphaCutoff {
			hole := b.attribute(gltf.TexCoord(1), p.hit).rgb
			p.hole = &hole
			ray.Near, ray.From = p.hit.Distance, p.hit.Face/2
			continue
		}
		inWorld := func(v vec) vec {
			return scene.VecOf(b.source.Scene.Instances[run.Instance].WorldFromObject.Vector([3]float32{v.X, v.Y, v.Z})).Unit().Narrow()
		}
		tangent := b.attribute("TANGENT", p.hit)
		p.uv, p.normal, p.tangent = b.attribute(gltf.TexCoord(1), p.hit).rgb, inWorld(b.attribute("NORMAL", p.hit).rgb), inWorld(tangent.rgb)
		p.bitangent = p.normal.Cross(p.tangent).Scale(tangent.alpha)
		if material.NormalTexture != nil {
			p.bump = bilinear(b.textures[material.NormalTexture.Image], uv).rgb.Scale(2).Sub(kernel.Grey(1)).Unit()
		}
		break
	}
	p.meetProbes(direction)
	return p
}

func (p *point) meetProbes(direction vec) {
	nearest := p.hit.Distance
	for i := range p.probes {
		centre := vecOf(p.probes[i].Position).Sub(eye)
		along := centre.Dot(direction)
		if inside := probeRadius*probeRadius - centre.Dot(centre) + along*along; inside > 0 && along-kernel.Sqrt(inside) < nearest && p.probes[i].Valid {
			nearest = along - kernel.Sqrt(inside)
			p.probe, p.probeNormal = &p.probes[i], direction.Scale(nearest).Sub(centre).Unit()
		}
	}
}

func vecOf(v [3]float32) vec { return vec{X: v[0], Y: v[1], Z: v[2]} }

// draw writes a JPEG for each of the pictures.
func draw(ctx context.Context, bake, folder string, width, height int) error {
	b, err := read(ctx, bake)
	if err != nil {
		return err
	}
	forward := focus.Sub(eye).Unit()
	right := forward.Cross(vec{Y: 1}).Unit()
	down := forward.Cross(right)
	const rays = raysAcross * raysAcross
	points := make([]point, width*height*rays)
	if err := parallel.Spans(ctx, runtime.NumCPU(), len(points), 4096, func(_, start, end int) {
		var stack kernel.Stack
		for i := start; i < end; i++ {
			// No two rays of a pixel share a row or a column, which smooths edges that are nearly level or upright.
			x := float32(i/rays%width-width/2) + (float32(i%rays)+0.5)/rays
			y := float32(i/rays/width-height/2) + (float32(i%raysAcross*raysAcross+i%rays/raysAcross)+0.5)/rays
			pitch := 2 * halfWidth / float32(width)
			points[i] = b.look(forward.AddScaled(right, x*pitch).AddScaled(down, y*pitch).Unit(), &stack)
		}
	}); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return parallel.For(ctx, runtime.NumCPU(), len(pictures), func(_, index int) error {
		canvas := image.NewRGBA(image.Rect(0, 0, width, height))
		for pixel := range width * height {
			var sum vec
			for i := range rays {
				sum = sum.Add(pictures[index].at(&points[pixel*rays+i]).Max(vec{}).Min(kernel.Grey(1)))
			}
			code := func(total float32) uint8 { return uint8(math.Round(float64(total) / rays * 255)) }
			canvas.SetRGBA(pixel%width, pixel/width, color.RGBA{code(sum.X), code(sum.Y), code(sum.Z), 255})
		}
		var file bytes.Buffer
		if err := jpeg.Encode(&file, canvas, &jpeg.Options{Quality: 85}); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, pictures[index].name+".jpg"), file.Bytes(), 0o644)
	})
}
