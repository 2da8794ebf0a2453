package cache

// A channel for each class of light. The whole is solved as ever; the channels, solved over the same links, only say
// what share of each cell's radiance is whose. So they add up to it whatever their own errors.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// channels is a block's light by cell and then by class, with the meanings that a cell gives the names.
// Its width is 0 for a plain cache.
type channels struct {
	width             int
	direct, fromLamps []kernel.Vec3
	// found is the block's part of the cache's Shares, which it stands in until that class is solved.
	found []kernel.Vec3
}

func (c *channels) row(values []kernel.Vec3, cell int) []kernel.Vec3 {
	return values[cell*c.width:][:c.width]
}

// add takes a share of a sample's parts into a cell's row.
func (c *channels) add(values []kernel.Vec3, cell uint32, tracer *trace.Tracer, sample int, share float32) {
	row := c.row(values, int(cell))
	for class, part := range tracer.Parts(sample) {
		row[class] = row[class].AddScaled(part, share)
	}
}

// openChannels makes the tracers tell the classes apart.
func (b *builder) openChannels() {
	if b.Split == nil || !b.Split.ByGroup() {
		return
	}
	b.byClass = b.Split.ByClass()
	width := int(b.Split.Lights)
	b.Cache.Channels, b.Cache.Shares = b.Split.Channels, make([]kernel.Vec3, len(b.Cache.Cells)*width)
	for i := range b.blocks {
		k := &b.blocks[i]
		size := len(k.cells) * width
		k.channels = channels{width, make([]kernel.Vec3, size), make([]kernel.Vec3, size), b.Cache.Shares[int(k.firstCell)*width:][:size]}
	}
}

// solveChannels leaves each class's radiance in the cache's Shares.
func (b *builder) solveChannels(ctx context.Context) error {
	if b.byClass == nil {
		return nil
	}
	own := make([]kernel.Vec3, len(b.Cache.Cells))
	for class := range int(b.byClass.Lights) {
		for i := range b.blocks {
			k, c := &b.blocks[i], &b.blocks[i].channels
			for cell := range k.cells {
				own[int(k.firstCell)+cell] = c.row(c.direct, cell)[class].Add(c.row(c.found, cell)[class])
			}
		}
		radiance, err := b.sumBounces(ctx, func(k *block, cell int) kernel.Vec3 { return own[int(k.firstCell)+cell] })
		if err != nil {
			return err
		}
		for cell, light := range radiance {
			b.Cache.Shares[cell*int(b.byClass.Lights)+class] = light
		}
	}
	return nil
}

// withoutDirect takes a cell's direct light out of its solved channels.
func (c *channels) withoutDirect(cell int, albedo kernel.Vec3) {
	solved := c.row(c.found, cell)
	for class, direct := range c.row(c.direct, cell) {
		solved[class] = solved[class].Sub(direct.Mul(albedo).Scale(1 / kernel.Pi)).Max(kernel.Vec3{})
	}
}

// withoutLamps makes way for a better measure of a cell's light from lamps.
func (c *channels) withoutLamps(cell int) {
	direct := c.row(c.direct, cell)
	for class, fromLamps := range c.row(c.fromLamps, cell) {
		direct[class] = direct[class].Sub(fromLamps).Max(kernel.Vec3{})
	}
}

// shareBrightCells moves the direct light of cells that have become lamps into the cache's BrightShares.
func (b *builder) shareBrightCells(cells []cellPlace) {
	if b.byClass == nil || !b.Has(kernel.FromBrightCells) {
		return
	}
	b.Cache.BrightShares = make([]kernel.Vec3, len(cells)*int(b.byClass.Lights))
	for _, place := range cells {
		c := &place.channels
		if lamp := b.LampOfCell[int(place.firstCell)+place.index]; lamp != kernel.None {
			copy(c.row(b.Cache.BrightShares, int(b.BrightRow(lamp))), c.row(c.direct, place.index))
		}
		clear(c.row(c.direct, place.index))
	}
	b.toShares(b.Cache.BrightShares)
}

// toShares scales each row so that it adds up to one in each colour.
func (b *builder) toShares(rows []kernel.Vec3) {
	for len(rows) > 0 {
		row := rows[:b.byClass.Lights]
		var total kernel.Vec3
		for _, light := range row {
			total = total.Add(light)
		}
		share := func(part, whole float32) float32 {
			if whole > 0 {
				return part / whole
			}
			return 1 / float32(len(row)) // of what rounding has left in the whole
		}
		for i, light := range row {
			row[i] = kernel.Vec3{X: share(light.X, total.X), Y: share(light.Y, total.Y), Z: share(light.Z, total.Z)}
		}
		rows = rows[len(row):]
	}
}
