package kernel

// Which point of a site each sample leaves from, and which random numbers it takes.

// Draw is some samples of one site.
type Draw struct {
	Key   uint32 // the source of all its random numbers
	Count uint32 // at most 1 << 24
	// Uneven is 1 if the site has many faces, or lies against something.
	Uneven uint32
	// Weave may be zero.
	Weave Weave
}

// MostOrigins bounds the points from which one site's rays leave.
const MostOrigins = 512

// Origins counts the points that its paths leave from. They are few, because light varies far more with direction
// than across a site, and a point costs as much as half a ray.
func (d *Draw) Origins() uint32 {
	paths := uint32(16)
	if d.Uneven != 0 {
		paths = 3
	}
	return min((d.Count+paths*3/2)/paths, MostOrigins)
}

// OriginOf deals out the paths to the origins in turn from a random one on, which keeps the estimate unbiased although
// the hands differ.
func (d *Draw) OriginOf(sample, origins uint32) uint32 { return (d.Key>>8 + sample) % origins }

// Points lays a lattice over the site.
func (d *Draw) Points(count uint32) Lattice { return NewLattice(d.Key+1, count) }

// Samples is the lattice that aims them.
func (d *Draw) Samples() Lattice {
	samples := NewLattice(d.Key, d.Count)
	samples.Follow(d.Weave)
	return samples
}

// KeyOf makes a sample's later choices.
func (d *Draw) KeyOf(sample uint32) uint32 { return d.Key + 2 + sample }

// Pairing is for the samples of a source, which each have a point of their own to resolve the edge of a shadow. Both
// lattices are in order of X, so it pairs them up in another.
type Pairing struct{ stride, start, count uint32 }

// Pairing needs a Count above 0.
func (d *Draw) Pairing() Pairing {
	const largePrime = 2654435761
	return Pairing{largePrime % d.Count, d.Key % d.Count, d.Count}
}

// Of returns the sample of a point.
func (p *Pairing) Of(point uint32) uint32 {
	// Seven bits of the point at a time, where the whole product would overflow.
	var high uint32
	for shift := uint32(21); shift > 0 && p.count > 1<<15; shift -= 7 {
		high = (high + point>>shift*p.stride) % p.count << 7
		point &= 1<<shift - 1
	}
	return (high + point*p.stride + p.start) % p.count
}
