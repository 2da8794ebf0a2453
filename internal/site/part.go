package site

// Finding the sites of a part of the scene, and those around it in the world.

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Part is what lies on some objects, in a box and in a window. Any of the three may be nil.
type Part struct {
	Objects []bool // by instance
	// scene.Box is in the kernel's space.
	Box *scene.Box
	// Window is some texels of Page.
	Window *image.Rectangle
	Page   int
}

// Holds reports whether some of an instance, with such bounds, is in the part's objects and box.
func (p *Part) Holds(instance int, bounds scene.Box) bool {
	return (p.Objects == nil || p.Objects[instance]) && (p.Box == nil || p.Box.Meets(bounds))
}

// Choice is the sites of a part.
type Choice struct {
	// Traced is Own with a margin.
	Own, Traced Stencil
	// Sites counts its own.
	Sites int
}

// Choose finds the sites of a part, and those within so many texels of them in the world.
func (t *Texels) Choose(ctx context.Context, part *Part, margin, threads int) (*Choice, error) {
	c := &Choice{Own: make(Stencil, t.Tiles()), Traced: make(Stencil, t.Tiles())}
	places, sides := make([][]kernel.Vec3, t.Tiles()), make([]float32, t.Tiles())
	mayHold := func(tile int, triangle uint32) bool {
		page, x, y := t.Corner(tile)
		inWindow := part.Window == nil || page == part.Page && part.Window.Overlaps(image.Rect(x, y, x+TileSize, y+TileSize))
		return inWindow && part.Holds(t.flat.RunOf(triangle).Instance, scene.BoxOf(&t.flat.Scene, triangle))
	}
	err := t.eachSite(ctx, threads, mayHold, func(tile int, texel Texel, patches []kernel.Patch) {
		if _, x, y := t.Corner(tile); part.Window != nil && !image.Pt(x+int(texel.X), y+int(texel.Y)).In(*part.Window) {
			return
		}
		for i := range patches {
			if patch := &patches[i]; part.Holds(t.flat.RunOf(patch.Face/2).Instance, t.boundsOf(patch)) {
				if places[tile] == nil {
					sides[tile] = t.Side(patch.Face / 2)
				}
				c.Own.mark(tile, texel)
				places[tile] = append(places[tile], t.pointOf(patch, patch.Middle()))
				return
			}
		}
	})
	own := slices.Concat(places...)
	if c.Sites = len(own); err != nil || c.Sites == 0 {
		return c, err
	}
	slices.Sort(sides)
	usual := sides[len(sides)-(len(sides)-max(slices.IndexFunc(sides, func(side float32) bool { return side > 0 }), 0)+1)/2]
	near := surround(own, float32(margin)*max(usual, t.Pitch))
	mayBeNear := func(_ int, triangle uint32) bool { return near.bounds.Meets(scene.BoxOf(&t.flat.Scene, triangle)) }
	return c, t.eachSite(ctx, threads, mayBeNear, func(tile int, texel Texel, patches []kernel.Patch) {
		if c.Own.Has(tile, texel) || near.cells[near.cellOf(t.pointOf(&patches[0], patches[0].Middle()))] {
			c.Traced.mark(tile, texel)
		}
	})
}

// eachSite visits those of the tiles that have a wanted triangle.
func (t *Texels) eachSite(ctx context.Context, threads int, wanted func(tile int, triangle uint32) bool, visit func(tile int, texel Texel, patches []kernel.Patch)) error {
	tiles := make([]Tile, threads)
	return parallel.For(ctx, threads, t.Tiles(), func(thread, index int) error {
		if tile := &tiles[thread]; slices.ContainsFunc(t.Triangles(index), func(triangle uint32) bool { return wanted(index, triangle) }) {
			t.Fill(index, tile, false)
			for i, texel := range tile.Sites {
				visit(index, texel, tile.Patches(i))
			}
		}
		return nil
	})
}

func (t *Texels) pointOf(patch *kernel.Patch, at kernel.Vec2) kernel.Vec3 {
	a, b, c := t.flat.Corners(patch.Face / 2)
	return kernel.Blend(a, b, c, at)
}

func (t *Texels) boundsOf(patch *kernel.Patch) scene.Box {
	bounds := scene.NoBox()
	for corner := range 3 + patch.Square {
		u, v := float32(corner&1), float32(corner>>1)
		bounds = bounds.With(t.pointOf(patch, kernel.Vec2{X: patch.Corner.X + u*patch.EdgeU.X + v*patch.EdgeV.X, Y: patch.Corner.Y + u*patch.EdgeU.Y + v*patch.EdgeV.Y}))
	}
	return bounds
}

// surroundings is the cells of a grid that lie near some points.
type surroundings struct {
	side   float32
	cells  map[[3]int32]bool
	bounds scene.Box
}

func (s *surroundings) cellOf(p kernel.Vec3) (cell [3]int32) {
	for axis := range uint32(3) {
		cell[axis] = int32(min(max(math.Floor(float64(p.Axis(axis)/s.side)), -1<<30), 1<<30))
	}
	return cell
}

func surround(points []kernel.Vec3, distance float32) *surroundings {
	const steps = 3
	s := &surroundings{distance / steps, map[[3]int32]bool{}, scene.NoBox()}
	for _, p := range points {
		s.cells[s.cellOf(p)], s.bounds = true, s.bounds.With(p)
	}
	for axis := range 3 {
		wider := make(map[[3]int32]bool, 2*len(s.cells))
		for cell := range s.cells {
			cell[axis] -= steps
			for range 2*steps + 1 {
				wider[cell] = true
				cell[axis]++
			}
		}
		s.cells = wider
	}
	s.bounds = s.bounds.Grown(distance + s.side)
	return s
}
