package kernel

// The arithmetic of the built-in denoiser, whose passes package denoise puts in order. Each function takes the sites
// from start up to end: thousands on the CPU, and one on a GPU.

// Link is a step to a site, and the way in which to go on from there: back and forth along one axis, and then along
// the other.
type Link uint32

// Site returns the number of the site.
func (l Link) Site() uint32 { return uint32(l >> 2) }

// Way returns one of the four.
func (l Link) Way() uint32 { return uint32(l & 3) }

// DoubleLinks makes each step twice as long.
func DoubleLinks(links, longer [][4]Link, start, end uint32) {
	for i := start; i < end; i++ {
		own, result := &links[i], &longer[i]
		for way := range 4 {
			result[way] = links[own[way].Site()][own[way].Way()]
		}
	}
}

// Sharing is the terms of one pass.
type Sharing struct {
	Axis uint32
	// Tolerance is the squared difference, in variances, at which two sites share nothing.
	Tolerance float32
	// Likeness is how much of their noise they have in common by now.
	Likeness float32
	// Lopsided bounds the noise between two sites, in variances of the calmer.
	Lopsided float32
	// Followers is how many floats of each site will get the same weights.
	Followers uint32
}

// Trade is what a site has taken from its two neighbours.
type Trade struct {
	First, Second           uint32
	FirstShare, SecondShare float32
}

// Share lets each site trade light with its two neighbours along an axis. If there are followers it lists the
// trades, from that of start on.
func Share(s Sharing, links [][4]Link, areas []float32, from, to []Estimate, trades []Trade, start, end uint32) {
	// A bend has the noise of three sites, against the one that it is measured by.
	const bendTolerance = 2
	for i := start; i < end; i++ {
		own, result := from[i], &to[i]
		if own.Variance == 0 && s.Followers == 0 {
			*result = own
			continue
		}
		a, b := links[i][2*s.Axis&3].Site(), links[i][(2*s.Axis+1)&3].Site()
		first, second := from[a], from[b]
		toFirst, toSecond := first.Light.Sub(own.Light), second.Light.Sub(own.Light)
		firstArea, secondArea := Smaller(areas[a], areas[i]), Smaller(areas[b], areas[i])
		firstShare := firstArea * fade(toFirst.Dot(toFirst), s.Tolerance*noiseOf(own.Variance, first.Variance, s.Lopsided))
		secondShare := secondArea * fade(toSecond.Dot(toSecond), s.Tolerance*noiseOf(own.Variance, second.Variance, s.Lopsided))
		// On an even slope the two differences cancel, and sharing equally does no harm.
		bend := toFirst.Add(toSecond)
		even := Smaller(firstArea, secondArea) * fade(bend.Dot(bend), bendTolerance*s.Tolerance*own.Variance)
		quarter := 0.25 / areas[i]
		firstShare, secondShare = Larger(firstShare, even)*quarter, Larger(secondShare, even)*quarter
		ownShare := 1 - firstShare - secondShare

		result.Light = own.Light.AddScaled(toFirst, firstShare).AddScaled(toSecond, secondShare)
		result.Variance = Smaller(own.Variance, own.Variance*carried(ownShare, s.Likeness)+
			first.Variance*carried(firstShare, s.Likeness)+second.Variance*carried(secondShare, s.Likeness))
		if s.Followers > 0 {
			trades[i-start] = Trade{a, b, firstShare, secondShare}
		}
	}
}

// Follow makes the same trade with some of a site's followers, as many as there are results.
func (t Trade) Follow(results, own, first, second []float32) {
	a, b, c := own[:len(results)], first[:len(results)], second[:len(results)]
	ownShare := 1 - t.FirstShare - t.SecondShare
	for k := range results {
		results[k] = a[k]*ownShare + b[k]*t.FirstShare + c[k]*t.SecondShare
	}
}

// IsEmpty reports whether the site has taken nothing, so that its followers stay as they are.
func (t Trade) IsEmpty() bool { return t.FirstShare+t.SecondShare == 0 }

// noiseOf is the variance of the difference between two sites, but at most so many times that of the calmer.
func noiseOf(a, b, lopsided float32) float32 { return Smaller(a+b, lopsided*Smaller(a, b)) }

// carried is how much of a site's variance goes with a share of its light.
func carried(share, likeness float32) float32 { return share * (share + likeness*(1-share)) }

// fade stays at one while a squared difference is small, and is exactly zero from its limit on.
func fade(square, limit float32) float32 {
	const flatTop = 1.15
	left := saturate(flatTop - flatTop*square/(limit+leastVariance))
	return left * left
}
