package effort

// Learning a guide from the directions in which a region's paths found light.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
)

const allSectors = kernel.GuideRings * kernel.GuideSectors

// sightings sums the squares of the samples by their first direction.
type sightings [allSectors]float32

func (s *sightings) add(sector uint32, square float32) { s[sector%allSectors] += square }

func (s *sightings) merge(other *sightings) {
	for i := range s {
		s[i] += other[i]
	}
}

// guide returns nil where the samples are too few, or the light too even, for one to pay.
func (s *sightings) guide(paths moments) *kernel.Guide {
	if paths.count < 32 || paths.variance().Sum() <= 0.1*paths.squares.Sum()/paths.count {
		return nil
	}
	// Error is least when each sector gets samples in proportion to the root of its mean square.
	var shares [kernel.GuideRings][kernel.GuideSectors]float32
	var total float32
	for ring := range shares {
		for sector := range shares[ring] {
			shares[ring][sector] = kernel.Sqrt(s.blurred(ring, sector))
			total += shares[ring][sector]
		}
	}
	// What was not seen may still be there, the more so the fewer have looked.
	const leastEven, doubt = 0.2, 50
	even := leastEven + (1-leastEven)*doubt/(doubt+paths.count)
	guide := new(kernel.Guide)
	var rings [kernel.GuideRings]float32
	for ring := range shares {
		for sector, share := range shares[ring] {
			shares[ring][sector] = even/allSectors + (1-even)*share/total
			rings[ring] += shares[ring][sector]
		}
		fitWarp(&guide.Sectors[ring], shares[ring][:], rings[ring])
	}
	fitWarp(&guide.Rings, rings[:], 1)
	return guide
}

// blurred lends a sector some of its neighbours' light, since each site of the region sees it from another place.
func (s *sightings) blurred(ring, sector int) float32 {
	const lent = 0.3
	around := func(ring int) float32 {
		row := s[min(max(ring, 0), kernel.GuideRings-1)*kernel.GuideSectors:][:kernel.GuideSectors]
		return row[sector] + lent*(row[(sector+1)%kernel.GuideSectors]+row[(sector+kernel.GuideSectors-1)%kernel.GuideSectors])
	}
	return around(ring) + lent*(around(ring-1)+around(ring+1))
}

// fitWarp gives each step about its share of the slots, and at least one.
func fitWarp(w *kernel.Warp, shares []float32, total float32) {
	start, reached := 0, float32(0)
	for step, share := range shares {
		reached += share
		end := min(max(int(reached/total*kernel.WarpSlots+0.5), start+1), kernel.WarpSlots-(len(shares)-1-step))
		if step == len(shares)-1 {
			end = kernel.WarpSlots
		}
		w.Slope[step] = kernel.WarpSlots / float32((end-start)*len(shares))
		w.Offset[step] = float32(step)/float32(len(shares)) - w.Slope[step]*float32(start)/kernel.WarpSlots
		for ; start < end; start++ {
			w.StepOfSlot[start/8] |= uint32(step) << (start % 8 * 4)
		}
	}
}
