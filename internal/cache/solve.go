package cache

// Summing the bounces over the links.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

const (
	// A cell has settled when a bounce adds less than this share to its light. At an albedo of 0.95, twenty times
	// as much is then missing.
	settled = 2e-4
	// mostSweeps is only reached by light that is shut in between perfect whites.
	mostSweeps = 1024
)

func (b *builder) solve(ctx context.Context) error {
	radiance, err := b.sumBounces(ctx, func(k *block, cell int) kernel.Vec3 { return k.cells[cell].direct.Add(k.cells[cell].found) })
	if err != nil {
		return err
	}
	for i := range b.blocks {
		block := &b.blocks[i]
		for j := range block.cells {
			index := int(block.firstCell) + j
			b.Cache.Cells[index] = kernel.Cell{Radiance: radiance[index], Nearest: block.cells[j].nearest(radiance[index])}
		}
	}
	return nil
}

// lighting gives the irradiance that a cell has from all but its links.
type lighting func(k *block, cell int) kernel.Vec3

// sumBounces adds one bounce a sweep. Each sweep reads only the one before, so the threads cannot affect the result.
// Cells that have settled sleep, and are woken now and then; a white room then costs the rest of a scene nothing.
func (b *builder) sumBounces(ctx context.Context, own lighting) ([]kernel.Vec3, error) {
	radiance := make([]kernel.Vec3, len(b.Cache.Cells))
	for sweep, waking := 0, 0; sweep < mostSweeps; sweep++ {
		wakeAll := sweep >= waking
		if wakeAll {
			waking = sweep + sweep/4
		}
		err := parallel.For(ctx, b.Threads, len(b.blocks), func(_, index int) error {
			b.blocks[index].sweep(radiance, own, wakeAll)
			return nil
		})
		if err != nil {
			return nil, err
		}
		awake := 0
		for i := range b.blocks {
			awake += b.blocks[i].publish(radiance)
		}
		if awake == 0 && wakeAll {
			break
		} else if awake == 0 {
			waking = 0
		}
	}
	return radiance, nil
}

// nearest is a whole cell's width where the edge of a shadow runs through it, and a tenth where its light is even.
func (c *cell) nearest(radiance kernel.Vec3) float32 {
	contrast := kernel.Sqrt(c.unevenness) * c.albedo.Largest() / (kernel.Pi*radiance.Sum() + 1e-30)
	return (0.1 + min(contrast, 1)) * c.size
}

// update is a cell's radiance after a sweep.
type update struct {
	cell     uint32
	radiance kernel.Vec3
}

func (k *block) sweep(radiance []kernel.Vec3, own lighting, wakeAll bool) {
	if wakeAll {
		k.awake = k.awake[:0]
		for i := range k.cells {
			k.awake = append(k.awake, update{cell: uint32(i)})
		}
	}
	for i := range k.awake {
		u := &k.awake[i]
		c := &k.cells[u.cell]
		u.radiance = own(k, int(u.cell)).Add(k.irradiance(u.cell, radiance)).Mul(c.albedo).Scale(1 / kernel.Pi)
	}
}

// publish ends a sweep, and returns how many cells stay awake.
func (k *block) publish(radiance []kernel.Vec3) int {
	moving := 0
	for _, u := range k.awake {
		current := &radiance[k.firstCell+u.cell]
		if gain := u.radiance.Sub(*current).Sub(u.radiance.Scale(settled)); gain.X > 0 || gain.Y > 0 || gain.Z > 0 {
			k.awake[moving].cell = u.cell
			moving++
		}
		*current = u.radiance
	}
	k.awake = k.awake[:moving]
	return moving
}
