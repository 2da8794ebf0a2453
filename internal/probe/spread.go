package probe

// Probes spread evenly over surfaces, by throwing darts.

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// With so many darts for each square of the spacing, and this share of it between those that stay, about one stays.
const (
	dartsAProbe = 8
	leastApart  = 0.75
)

// CheckSpread refuses a spacing that would put too many probes on an area.
func CheckSpread(area, spacing float64) error {
	if total := func(spacing float64) float64 { return area / (spacing * spacing) }; total(spacing) > Most {
		return tooMany(total, spacing)
	}
	return nil
}

// Spread puts probes on the fronts of some instances, in their order. Nil targets are all.
func Spread(ctx context.Context, flat *scene.Flat, targets []bool, spacing float64, seed uint32) (*Set, error) {
	b := newBoard(flat, targets, spacing, seed)
	order := make([]int32, b.darts)
	for i := range order {
		order[i] = int32(i)
	}
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	stuck := newCrowd(spacing*leastApart, b.darts/dartsAProbe)
	kept := order[:0]
	var surface kernel.Surface
	for i, dart := range order {
		if i%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if stuck.admit(b.throw(dart, &surface), surface.Plane) {
			kept = append(kept, dart)
		}
	}
	slices.Sort(kept)
	set := &Set{Probes: make([]Probe, len(kept)), Spacing: spacing}
	for i, dart := range kept {
		position := scene.Widen(b.throw(dart, &surface)).Add(scene.VecOf(flat.Origin))
		position = scene.Vec{X: tidy(position.X, spacing*1e-7), Y: tidy(position.Y, spacing*1e-7), Z: tidy(position.Z, spacing*1e-7)}
		set.Probes[i] = Probe{Position: position, Normal: surface.Normal, Face: 2 * surface.Triangle, At: surface.At, OnFace: true}
	}
	return set, nil
}

// board deals darts to triangles by their area.
type board struct {
	flat      *scene.Flat
	triangles []uint32
	// ends holds the area up to each triangle's end.
	ends  []float64
	darts int
	seed  uint32
}

func newBoard(flat *scene.Flat, targets []bool, spacing float64, seed uint32) *board {
	b, area := &board{flat: flat, seed: seed}, 0.0
	for i, run := range flat.Runs {
		end := uint32(len(flat.Triangles))
		if i+1 < len(flat.Runs) {
			end = flat.Runs[i+1].FirstTriangle
		}
		for triangle := run.FirstTriangle; triangle < end && (targets == nil || targets[run.Instance]); triangle++ {
			if own := float64(flat.Area(triangle)); own > 0 {
				area += own
				b.triangles, b.ends = append(b.triangles, triangle), append(b.ends, area)
			}
		}
	}
	b.darts = int(math.Ceil(area / (spacing * spacing) * dartsAProbe))
	return b
}

// throw finds where a dart lands. Each has its own stretch of the area.
func (b *board) throw(dart int32, surface *kernel.Surface) (position kernel.Vec3) {
	key := kernel.Hash(b.seed, uint32(dart))
	along := (float64(dart) + float64(kernel.Hash(key, 1))/(1<<32)) / float64(b.darts) * b.ends[len(b.ends)-1]
	i := min(sort.SearchFloat64s(b.ends, along), len(b.ends)-1)
	triangle := b.triangles[i]
	share := min(float32(b.ends[i]-along)/b.flat.Area(triangle), 1)
	at := kernel.InTriangle(max(share, 0), float32(kernel.Hash(key, 2)>>8)*kernel.Epsilon)
	b.flat.SurfaceAt(2*triangle, at, surface)
	first, second, third := b.flat.Corners(triangle)
	return kernel.Blend(first, second, third, at)
}

// crowd is points that keep their distance, in a hashed grid whose cells are twice that wide.
type crowd struct {
	distance float64
	// heads and next count the members from 1.
	heads   []int32
	members []member
}

type member struct {
	position, facing kernel.Vec3
	next             int32
}

func newCrowd(distance float64, expected int) *crowd {
	return &crowd{distance: distance, heads: make([]int32, 1<<bits.Len(uint(expected)))}
}

// admit adds a point unless another is near. The two sides of a thin wall do not crowd each other.
func (c *crowd) admit(position, facing kernel.Vec3) bool {
	var own, beside [3]uint32
	for axis := range own {
		place := float64(position.Axis(uint32(axis))) / (2 * c.distance)
		own[axis], beside[axis] = uint32(int64(math.Floor(place))), uint32(int64(math.Floor(place+0.5)+math.Floor(place-0.5)-math.Floor(place)))
	}
	for corner := range 8 {
		cell := own
		for axis := range cell {
			if corner>>axis&1 == 1 {
				cell[axis] = beside[axis]
			}
		}
		for i := *c.head(cell); i != 0; i = c.members[i-1].next {
			if other := &c.members[i-1]; float64(other.position.Sub(position).Length()) < c.distance && other.facing.Dot(facing) > -0.5 {
				return false
			}
		}
	}
	c.members = append(c.members, member{position, facing, *c.head(own)})
	*c.head(own) = int32(len(c.members))
	return true
}

func (c *crowd) head(cell [3]uint32) *int32 {
	return &c.heads[int(kernel.Hash(kernel.Hash(cell[0], cell[1]), cell[2])>>1)&(len(c.heads)-1)]
}
