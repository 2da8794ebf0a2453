package cache

// A patch of sunlight, or the glare beside a lamp, may light a whole room and yet be too small for bounce rays to
// find. The direct light that such cells reflect is taken out of the cache and made a source to aim at.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

const (
	// A bright cell reflects this many times as much direct light as it is compared with.
	brightness = 20
	// refinement is the shadow rays that they share, to measure the sharp peak beside a lamp.
	refinement = 1 << 18
)

// reflected is the radiance that the cell's direct light gives it.
func (c *cell) reflected() kernel.Vec3 { return c.direct.Mul(c.albedo).Scale(1 / kernel.Pi) }

func (c *cell) flux() float64 { return float64(c.reflected().Sum()) * float64(c.area) }

func (c *cell) outshines(irradiance kernel.Vec3) bool {
	return c.direct.Sum() > brightness*irradiance.Sum()
}

// choice is some cells, with their totals.
type choice struct {
	cells      []cellPlace
	flux, area float64
}

type cellPlace struct {
	*block
	index int
}

// totals sums over all the cells.
func (b *builder) totals() (flux, area float64) {
	for i := range b.blocks {
		for index := range b.blocks[i].cells {
			c := &b.blocks[i].cells[index]
			flux, area = flux+c.flux(), area+float64(c.area)
		}
	}
	return flux, area
}

// choose leaves out cells that glow or let light through.
func (b *builder) choose(wanted func(c *cell, number uint32) bool) (chosen choice) {
	for i := range b.blocks {
		k := &b.blocks[i]
		for index := range k.cells {
			c := &k.cells[index]
			if wanted(c, k.firstCell+uint32(index)) && b.Cache.Grids[k.piecesOf(index)[0].face/2].Shape&kernel.Plain != 0 {
				chosen = choice{append(chosen.cells, cellPlace{k, index}), chosen.flux + c.flux(), chosen.area + float64(c.area)}
			}
		}
	}
	return chosen
}

// addBrightestCells takes those that outshine the whole scene. It comes before the links, which then need not
// find them either.
func (b *builder) addBrightestCells(ctx context.Context) error {
	const leastFlux = 0.1 // of all the reflected light, to be worth a source of their own
	flux, area := b.totals()
	chosen := b.choose(func(c *cell, _ uint32) bool { return c.flux()*area > brightness*flux*float64(c.area) })
	if !(chosen.flux > leastFlux*flux) {
		return nil
	}
	return b.addBrightCells(ctx, chosen)
}

// addIndoorBrightCells takes those that outshine all that they see, like sunlight on the floor of a room with
// the same sunlight all around outside. Only the solved cache can tell these.
func (b *builder) addIndoorBrightCells(ctx context.Context) error {
	const leastFlux, mostArea = 1e-4, 0.03
	if b.Has(kernel.FromBrightCells) {
		return nil
	}
	flux, area := b.totals()
	chosen := b.choose(func(c *cell, number uint32) bool {
		return c.outshines(c.found) && c.reflected().Sum()*(brightness+1) > brightness*b.Cache.Cells[number].Radiance.Sum()
	})
	if !(chosen.flux > leastFlux*flux) || chosen.area > mostArea*area {
		return nil
	}
	for _, place := range chosen.cells {
		solved := &b.Cache.Cells[int(place.firstCell)+place.index]
		*solved = kernel.Cell{Radiance: solved.Radiance.Sub(place.cells[place.index].reflected()).Max(kernel.Vec3{})}
		place.channels.withoutDirect(place.index, place.cells[place.index].albedo)
	}
	return b.addBrightCells(ctx, chosen)
}

func (b *builder) addBrightCells(ctx context.Context, chosen choice) error {
	bright := make([]scene.BrightCell, len(chosen.cells))
	err := parallel.For(ctx, b.Threads, len(chosen.cells), func(thread, i int) (err error) {
		s, k, index := &b.scratch[thread], chosen.cells[i].block, chosen.cells[i].index
		c, number := &k.cells[index], k.firstCell+uint32(index)
		patches, _, _ := b.appendPatches(nil, k.piecesOf(index), &s.polygons)
		if b.Has(kernel.FromLamps) {
			request := trace.Request{Patches: patches, Key: kernel.Hash(^b.Seed, ^number), Count: uint32(refinement*c.flux()/chosen.flux) + 32}
			c.direct = c.direct.Sub(c.fromLamps).Max(kernel.Vec3{})
			tracer, by := b.Tracer(thread), &k.channels
			by.withoutLamps(index)
			tracer.Divide(b.byClass)
			defer tracer.Divide(nil)
			err = tracer.Gather(ctx, kernel.FromLamps, []trace.Request{request}, trace.Hearing(kernel.LightField|kernel.PartsField, func(samples []kernel.Sample) {
				var total kernel.Vec3
				for i := range samples {
					if total = total.Add(samples[i].Light); by.width > 0 {
						by.add(by.direct, uint32(index), tracer, i, 1/float32(request.Count))
					}
				}
				c.direct = c.direct.AddScaled(total, 1/float32(request.Count))
			}))
		}
		bright[i] = scene.BrightCell{Cell: number, Patches: patches, Area: c.area, Radiance: c.reflected()}
		c.direct, c.size = kernel.Vec3{}, 0 // with no size, it stands for every hit however near
		return err
	})
	if err == nil {
		scene.AddBrightCells(b.Scene, bright)
		b.shareBrightCells(chosen.cells)
	}
	return err
}
