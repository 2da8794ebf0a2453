package kernel

// A site's own samples give a rough variance, and too high a one where spreading them evenly has paid. How far the
// site strays from its neighbours gives another, which is too high at an edge. Both are averaged, and the lower wins.

// Estimate is a measured colour, and the variance of its error summed over the channels.
type Estimate struct {
	Light    Vec3
	Variance float32
}

// Add takes in an independent estimate of other light.
func (e *Estimate) Add(other Estimate) {
	e.Light, e.Variance = e.Light.Add(other.Light), e.Variance+other.Variance
}

// A GPU only divides by numbers from 1e-38 to 8e37, and these two keep every divisor within that.
const (
	// MostVariance leaves room to add and scale one in float32.
	MostVariance  = 1e32
	leastVariance = 1e-36
)

// Variances is the two of a site.
type Variances struct{ Sampled, Strayed float32 }

// RoughVariances is the first of three passes. It compares each site with the mean of its neighbours.
func RoughVariances(links [][4]Link, estimates []Estimate, rough []Variances, start, end uint32) {
	for i := start; i < end; i++ {
		var total Vec3
		var others int32
		own, around := estimates[i], &links[i]
		for way := range 4 {
			other := estimates[around[way].Site()]
			if total = total.Add(other.Light.Sub(own.Light)); around[way].Site() != i {
				others++
			}
		}
		rough[i] = Variances{own.Variance, Smaller(total.Dot(total)/(float32(others*(others+1))+1e-9), MostVariance)}
	}
}

// RowVariances averages them along the first axis.
func RowVariances(links [][4]Link, rough, rows []Variances, start, end uint32) {
	for i := start; i < end; i++ {
		rows[i] = meanOfThree(rough[i], rough[links[i][0].Site()], rough[links[i][1].Site()])
	}
}

// SteadyVariances averages those along the second, and gives each estimate its variance.
func SteadyVariances(links [][4]Link, rows []Variances, estimates []Estimate, start, end uint32) {
	const (
		// A site with a firefly keeps some of its own variance, so that it is spread.
		ownShare = 0.5
		// Nine sites are few, and too low a variance would leave a speck.
		strayMargin = 2.3
	)
	for i := start; i < end; i++ {
		mean := meanOfThree(rows[i], rows[links[i][2].Site()], rows[links[i][3].Site()])
		sampled := mean.Sampled + ownShare*positive(estimates[i].Variance-mean.Sampled)
		estimates[i].Variance = sampled * Smaller(strayMargin*mean.Strayed/(mean.Sampled+leastVariance), 1)
	}
}

func meanOfThree(a, b, c Variances) Variances {
	return Variances{(a.Sampled + b.Sampled + c.Sampled) * (1.0 / 3), (a.Strayed + b.Strayed + c.Strayed) * (1.0 / 3)}
}
