package bury

// The rim of a buried area: the texels that filtering reads from the open surface around it.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Rim lists buried texels, each after those that it takes its light from.
type Rim []loan

type loan struct {
	site.Place
	lenders uint8 // a bit for each of the neighbours
}

// FindRim follows the examination of all tiles. It hides the sites that crossed ones are cut off from, if they are
// buried, and goes so many texels deep where the burial is certain.
func (b *Burials) FindRim(ctx context.Context, depth, threads int, digger func(thread int) *Digger) (Rim, error) {
	if b.points == 0 {
		return nil, nil
	}
	reaches := b.openReaches()
	found := make([][]site.Place, b.roll.Tiles())
	err := parallel.For(ctx, threads, len(found), func(thread, tile int) error {
		found[tile] = b.buriedBeside(digger(thread), tile, reaches, depth > 1)
		return nil
	})
	if err != nil {
		return nil, err
	}
	ring := slices.Concat(found...)
	b.markCutOff(ring)
	var rim Rim
	lent := make([]bool, b.roll.Sites())
	for ; depth > 0 && len(ring) > 0 && ctx.Err() == nil; depth-- {
		first := len(rim)
		for _, place := range ring {
			if lenders := b.lenders(place, lent, reaches); lenders != 0 {
				rim = append(rim, loan{place, lenders})
			}
		}
		for _, loan := range rim[first:] {
			lent[b.roll.At(loan.Place).Number()] = true
		}
		if depth > 1 {
			ring = b.deeper(digger(0), rim[first:], lent)
		}
	}
	return rim, ctx.Err()
}

// buriedBeside returns a tile's hidden sites with their buried neighbours, and the buried ones that something divides
// from its crossed sites: those that are read from the open part, or all.
func (b *Burials) buriedBeside(d *Digger, tile int, reaches []uint8, all bool) (buried []site.Place) {
	var beside, doubted []site.Place
	d.rays = d.rays[:0]
	for place, entry := range b.roll.In(tile) {
		if entry.Sight == site.Hidden {
			buried = append(buried, place)
		}
		if entry.Sight < site.Crossed {
			continue
		}
		from := entry.Spot().Above(Gap / 2)
		for neighbour := range site.Neighbours {
			if !all && reaches[entry.Number()]>>neighbour&1 == 0 {
				continue
			}
			switch other := b.roll.At(place.Step(neighbour)); {
			case !entry.Continues(neighbour, other) || other.Sight >= site.Crossed:
			case entry.Sight == site.Hidden:
				doubted = append(doubted, place.Step(neighbour))
			default:
				beside = append(beside, place.Step(neighbour))
				d.rays = append(d.rays, kernel.Ray{Origin: from, Direction: other.Spot().Position.Sub(from), Far: 1, From: other.Spot().Face / 2})
			}
		}
	}
	d.Blocked(d.rays, func(ray int) { doubted = append(doubted, beside[ray]) })
	return append(buried, b.keepBuried(d, doubted, trace.Enclosed)...)
}

// keepBuried filters sites by how surely they are buried, and drops repeats.
func (b *Burials) keepBuried(d *Digger, places []site.Place, least trace.Burial) []site.Place {
	slices.SortFunc(places, func(p, q site.Place) int { return b.roll.At(p).Number() - b.roll.At(q).Number() })
	places = slices.Compact(places)
	d.lookouts = append(d.lookouts[:0], make([]trace.Lookout, len(places))...)
	for i, place := range places {
		spot, l := b.roll.At(place).Spot(), &d.lookouts[i]
		l.Origin, l.Plane, l.Triangle, l.Gap = spot.Position, d.planeOf(spot.Face).Facing, spot.Face/2, Gap*spot.Size
	}
	d.LookAround(d.lookouts)
	kept := places[:0]
	for i, place := range places {
		if d.lookouts[i].Burial >= least {
			kept = append(kept, place)
		}
	}
	return kept
}

// deeper hides and returns the next ring.
func (b *Burials) deeper(d *Digger, ring Rim, lent []bool) (next []site.Place) {
	for _, loan := range ring {
		entry := b.roll.At(loan.Place)
		for neighbour := range site.Neighbours {
			other := b.roll.At(loan.Step(neighbour))
			if entry.Continues(neighbour, other) && !lent[other.Number()] && (other.Sight < site.Crossed || other.Sight >= site.Hidden) {
				next = append(next, loan.Step(neighbour))
			}
		}
	}
	next = b.keepBuried(d, next, trace.Buried)
	b.markCutOff(next)
	return next
}

func (b *Burials) markCutOff(places []site.Place) {
	for _, place := range places {
		if entry := b.roll.At(place); entry.Sight != site.Hidden {
			entry.Sight = site.CutOff
		}
	}
}

// openReaches returns each site's reach, counting only its open part.
func (b *Burials) openReaches() []uint8 {
	reaches := slices.Repeat([]uint8{0xff}, b.roll.Sites())
	for tile, sites := range b.tiles {
		first, _ := b.roll.Range(tile)
		for _, partly := range sites {
			reaches[first+int(partly.site)] = partly.reach
		}
	}
	return reaches
}

// lenders picks among the neighbours that have light to lend, by their rank.
func (b *Burials) lenders(place site.Place, lent []bool, reaches []uint8) (lenders uint8) {
	entry, best := b.roll.At(place), 0
	for neighbour := range site.Neighbours {
		other := b.roll.At(place.Step(neighbour))
		if !entry.Continues(neighbour, other) {
			continue
		}
		// A site that nothing divides from a buried one is buried too.
		if buried := other.Sight >= site.Hidden || entry.Sight == site.CutOff && other.Sight < site.Crossed; buried && !lent[other.Number()] {
			continue
		}
		rank := site.Rank(site.Opposite(neighbour), reaches[other.Number()])
		if rank > best {
			best, lenders = rank, 0
		}
		if rank == best {
			lenders |= 1 << neighbour
		}
	}
	return lenders
}

// Fill gives the rim its light. A texel inside a wall may have a lit room on one side and a dark one on the other,
// so the darker lenders count for more: a shadow at the foot of a wall looks better than a glow. The first of the maps
// says which those are, for all of them.
func (r Rim) Fill(pagesByMap ...[]*pixels.Image) {
	for _, loan := range r {
		total := 0.0
		for neighbour := range site.Neighbours {
			if loan.lenders>>neighbour&1 == 0 {
				continue
			}
			from, brightness := loan.Step(neighbour), 1e-30
			for _, value := range pagesByMap[0][loan.Page].At(int(from.X), int(from.Y)) {
				brightness += math.Abs(float64(value))
			}
			total += 1 / brightness
			share := float32(1 / brightness / total)
			for _, pages := range pagesByMap {
				texel, lender := pages[loan.Page].At(int(loan.X), int(loan.Y)), pages[loan.Page].At(int(from.X), int(from.Y))
				for c := range texel {
					texel[c] = texel[c]*(1-share) + lender[c]*share
				}
			}
		}
	}
}
