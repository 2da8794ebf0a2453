package kernel

// The work that a GPU is given at once: the samples of many tiles. Lists named Starts have one more than the things
// that they number, and run from 0 to the total.

// Batch is some orders in one world.
type Batch struct {
	Orders       []Order
	SampleStarts []uint32
	// Foldings have an invocation for each run of their order.
	Foldings  []Folding
	RunStarts []uint32
}

// Errand is what some samples are to find out.
type Errand struct {
	// Source may also be FromWatched or FromSweep.
	Source Source
	// Watched is the number of a light.
	Watched uint32
	Flags   uint32
	// A sweep's rays go as far as Reach, within the cone that holds the share Spread of them all.
	Reach, Spread float32
}

const (
	// FromWatched stands for a source that is one light, of no strength but 1.
	FromWatched = Sources + iota
	// FromSweep stands for rays that only ask what is in the way.
	FromSweep
)

// The flags of an errand.
const (
	// Escaping makes a path's Toward that of its last ray.
	Escaping = 1 << iota
	// Nearest asks a sweep for the hit, and not only whether there is one.
	Nearest
	// Inward sends it into the surface, to the nearest place where it comes out.
	Inward
)

// Order is some samples of some sites.
type Order struct {
	Errand
	Sites []OrderedSite
	// A site's samples are folded in runs of up to RunLength.
	SampleStarts, RunStarts []uint32
	Patches                 []Patch
	Points                  []Surface
	Guides                  []Guide
	// Each sample leaves a record of the fields Kept, and a part for each expression.
	Kept                 Fields
	FirstWord, FirstPart uint32
}

// RunLength is as many samples as are summed in a float32.
const RunLength = 128

// OrderedSite is a draw, of which an order may have only a stretch.
type OrderedSite struct {
	Draw
	FirstSample uint32
	// A site without Patches is the point that First numbers. Guide may be None.
	First, Patches, Guide uint32
}

// Folding sums the records of an order into a row for each run.
type Folding struct {
	Fold
	Order, FirstSum uint32
}

// Counts is how far a batch has come.
type Counts struct {
	// Taken may go past the last sample.
	Taken uint32
	// The rest are for one run of the lanes. Cut counts those whose loops the device has ended early.
	Parked, Cut, Rays uint32
}

// Finished reports whether all of so many samples have their records.
func (c *Counts) Finished(samples uint32) bool { return c.Taken >= samples && c.Parked|c.Cut == 0 }

func (b *Batch) samples() uint32 { return b.SampleStarts[len(b.Orders)] }

// among returns the thing that a number below the total belongs to, and how far into it.
func among(starts []uint32, number uint32) (thing, into uint32) {
	for things := uint32(len(starts)) - 1; things > 1; things -= things / 2 {
		if starts[thing+things/2] <= number {
			thing += things / 2
		}
	}
	return thing, number - starts[thing]
}

// FoldSamples is a GPU's second program. Before the batch is finished it does nothing.
//
//kiln:program w
func FoldSamples(id uint32, w *World, b *Batch, counts *Counts, records []uint32, parts []Vec3, sums []Sums) {
	if !counts.Finished(b.samples()) {
		return
	}
	index, run := among(b.RunStarts, id)
	f := &b.Foldings[index]
	o := &b.Orders[f.Order]
	site, nth := among(o.RunStarts, run)
	first, kept, wanted := o.SampleStarts[site]+nth*RunLength, o.Kept, f.Reads()
	var row Row
	var sample Sample
	for i := range min(o.SampleStarts[site+1]-first, RunLength) {
		if sample.Restore(records[o.FirstWord+(first+i)*kept.Words():], kept, wanted); f.Part != None {
			sample.Light = parts[o.FirstPart+(first+i)*w.Split.Expressions+f.Part]
		}
		f.Add(&w.Scene, site, &sample, sample.Light, &row)
	}
	for i := range uint32(RowSums) {
		if i < f.Width {
			sums[f.FirstSum+run*f.Width+i] = row[i]
		}
	}
}
