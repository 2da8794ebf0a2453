package cache

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// ruled returns a builder that has cut one random triangle into pieces.
func ruled(t *rapid.T, flags uint32) *builder {
	s := &kernel.Scene{
		Triangles: []kernel.Triangle{{A: 0, B: 1, C: 2}},
		Materials: []kernel.Material{{Base: kernel.Color{RGB: kernel.Grey(0.5)}, Flags: flags}},
	}
	centimetres := rapid.Map(rapid.IntRange(-500, 500), func(n int) float32 { return float32(n) / 100 })
	for range 3 {
		s.Vertices = append(s.Vertices, kernel.Vertex{Position: kernel.Vec3{X: centimetres.Draw(t, "x"), Y: centimetres.Draw(t, "y"), Z: centimetres.Draw(t, "z")}})
	}
	if s.Area(0) < 1e-5 {
		t.Skip("no area")
	}
	b := &builder{Options: Options{Threads: 1}, Scene: s, scratch: make([]scratch, 1)}
	if err := b.rule(t.Context(), rapid.SampledFrom([]float32{1, 30, 500, 20_000}).Draw(t, "cells")); err != nil {
		t.Fatal(err)
	}
	return b
}

// If the kernel put a hit on another piece than the one that was checked for walls, light could leak.
func TestKernelFindsThePiecesThatWereOutlined(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		b := ruled(t, kernel.DoubleSided)
		var polygons [3]clip.Polygon
		var covered float64
		for i := range b.blocks {
			for _, p := range b.blocks[i].pieces {
				outline, g := b.outline(p, false, &polygons), &b.Cache.Grids[0]
				for corner := 2; corner < outline.Count; corner++ {
					patch := kernel.Patch{End: 1}
					share := outline.Patch(corner, &patch)
					covered += share
					if share*float64(g.Columns()*g.Rows()) < 0.2 {
						continue // so thin that rounding decides
					}
					for turn, u := range []float32{0.1, 0.4, 0.6, 0.9} {
						p.face = uint32(turn % 2)
						if got, _ := b.Cache.PieceAt(kernel.Hit{Face: p.face, At: patch.Point(u, u)}); got != b.indexOf(p) {
							t.Fatalf("a point of %+v is found on piece %d, want %d", p, got, b.indexOf(p))
						}
					}
				}
			}
		}
		if math.Abs(covered-1) > 1e-6 {
			t.Fatalf("the pieces cover %g of the face", covered)
		}
	})
}

func TestMissesAndUnseenBacksHaveNoCell(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		b := ruled(t, 0)
		for _, block := range b.blocks {
			for _, p := range block.pieces {
				b.Cache.CellOfPiece[b.indexOf(p)] = 0
			}
		}
		for face, want := range map[uint32]uint32{0: 0, 1: kernel.None, kernel.None: kernel.None} {
			if piece, _ := b.Cache.PieceAt(kernel.Hit{Face: face, At: kernel.Vec2{X: 0.3, Y: 0.3}}); b.Cache.CellOfPiece[piece] != want {
				t.Fatalf("face %d has cell %d, want %d", face, b.Cache.CellOfPiece[piece], want)
			}
		}
	})
}
