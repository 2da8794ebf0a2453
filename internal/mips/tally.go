package mips

// Sums by chart, for one texel at a time.

// sum is what one chart has in and around a texel.
type sum struct {
	chart chart
	// reads is the weight that the chart's bilinear reads give the texel, and cover the chart's area inside it.
	reads, cover float64
	// centre is weighted by cover, and light by trust.
	centre [2]float64
	trust  float64
	light  [3]float64
}

func (s *sum) mean() [3]float32 {
	scale := 1 / s.trust
	return [3]float32{float32(s.light[0] * scale), float32(s.light[1] * scale), float32(s.light[2] * scale)}
}

// tally keeps its sums in the order in which their charts first came.
type tally struct {
	sums []sum
	// places indexes the sums after the first few. A small level of a crowded page has thousands to a texel.
	places map[chart]int
}

const fewSums = 8

func (t *tally) reset() {
	if len(t.sums) > fewSums {
		clear(t.places)
	}
	t.sums = t.sums[:0]
}

// of returns a chart's sum, which is valid until the next call.
func (t *tally) of(c chart) *sum {
	for i := range min(len(t.sums), fewSums) {
		if t.sums[i].chart == c {
			return &t.sums[i]
		}
	}
	if len(t.sums) >= fewSums {
		if place, ok := t.places[c]; ok {
			return &t.sums[place]
		}
		t.places[c] = len(t.sums)
	}
	t.sums = append(t.sums, sum{chart: c})
	return &t.sums[len(t.sums)-1]
}

// keenest returns the sum with the most reads. Rounding does not decide between charts that lie on one another.
func (t *tally) keenest() *sum {
	best := &t.sums[0]
	for i := 1; i < len(t.sums); i++ {
		if t.sums[i].reads > best.reads*1.001 {
			best = &t.sums[i]
		}
	}
	return best
}
