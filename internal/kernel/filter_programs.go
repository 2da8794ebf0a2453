package kernel

// The denoiser's passes as a GPU runs them.

// FilterRough is RoughVariances for one site.
//
//kiln:program
func FilterRough(site uint32, links [][4]Link, estimates []Estimate, rough []Variances) {
	RoughVariances(links, estimates, rough, site, site+1)
}

// FilterRows is RowVariances for one site.
//
//kiln:program
func FilterRows(site uint32, links [][4]Link, rough, rows []Variances) {
	RowVariances(links, rough, rows, site, site+1)
}

// FilterSteady is SteadyVariances for one site.
//
//kiln:program
func FilterSteady(site uint32, links [][4]Link, rows []Variances, estimates []Estimate) {
	SteadyVariances(links, rows, estimates, site, site+1)
}

// FilterDouble is DoubleLinks for one site.
//
//kiln:program
func FilterDouble(site uint32, links, longer [][4]Link) {
	DoubleLinks(links, longer, site, site+1)
}

// FilterShare is Share for one site.
//
//kiln:program
func FilterShare(site uint32, s Sharing, links [][4]Link, areas []float32, from, to []Estimate, trades []Trade) {
	Share(s, links, areas, from, to, trades[site:], site, site+1)
}

// FilterFollow is Follow for one float, so that neighbouring invocations read neighbouring words.
//
//kiln:program
func FilterFollow(at, width uint32, trades []Trade, from, to []float32) {
	t, column := trades[at/width], at%width
	if t.IsEmpty() {
		to[at] = from[at]
	} else {
		t.Follow(to[at:at+1], from[at:], from[t.First*width+column:], from[t.Second*width+column:])
	}
}
