package kernel

// Guide bends a site's first rays toward where its neighbours found light. It divides the unit square that
// Hemisphere.Direction takes into rings along u, and each ring into sectors along v. Warping each axis by itself
// keeps evenly spread points evenly spread.
type Guide struct {
	Rings   Warp
	Sectors [GuideRings]Warp
}

// The shape of a guide.
const (
	GuideRings   = 4
	GuideSectors = 8
	WarpSlots    = 64
)

// Warp stretches 0..1 so that each of some equal steps gets a whole number of slots.
type Warp struct {
	// StepOfSlot holds four bits a slot.
	StepOfSlot [WarpSlots / 8]uint32
	// A number x in a step's slots maps to x*Slope + Offset.
	Slope, Offset [GuideSectors]float32
}

func (w *Warp) apply(x float32) (warped, slope float32, step uint32) {
	slot := uint32(int32(x*WarpSlots)) % WarpSlots
	step = w.StepOfSlot[slot/8] >> (slot % 8 * 4) % GuideSectors
	return Smaller(positive(x*w.Slope[step]+w.Offset[step]), belowOne), w.Slope[step], step
}

// Steer moves a point of the unit square, and returns the weight that makes up for it as Z.
func (g *Guide) Steer(random Vec3) Vec3 {
	u, ringWeight, ring := g.Rings.apply(random.X)
	v, sectorWeight, _ := g.Sectors[ring%GuideRings].apply(random.Y)
	return Vec3{u, v, ringWeight * sectorWeight}
}

func sectorOf(u, v float32) uint32 {
	return uint32(int32(u*GuideRings)*GuideSectors + int32(v*GuideSectors))
}
