package vertex

// Solving a fit. Chebyshev's iteration takes the same steps whatever the readings are, so the result is linear in
// them, which that of conjugate gradients is not: the fits of the light groups add up to the fit of their sum.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
)

// The eigenvalues of the matrix over its diagonal. None exceeds 3, as a triangle has three corners, and the stiffness
// keeps nearly all above the least. The steps leave about a thousandth of the first error.
const (
	leastEigenvalue, mostEigenvalue = 0.15, 3.0
	steps                           = 16
)

const spanNodes = 4096

// solve replaces the right-hand sides by the solution.
func (f *fit) solve(ctx context.Context) error {
	m, width := f.assemble(), len(f.columns)
	f.measured = make([]bool, f.nodes.count)
	for node, mass := range m.masses {
		if f.measured[node] = mass > 0; mass > 0 {
			means := f.at(uint32(node))
			for c := range means {
				means[c] /= mass
			}
		}
	}
	// The weighted means are the first guess, and are right already where the light is even.
	latest, previous := slices.Clone(f.values), slices.Clone(f.values)
	const middle, spread = (mostEigenvalue + leastEigenvalue) / 2, (mostEigenvalue - leastEigenvalue) / (mostEigenvalue + leastEigenvalue)
	momentum := float32(2)
	for step := range steps {
		boost := float32(1)
		if step > 0 {
			momentum = 1 / (1 - spread*spread*momentum/4)
			boost = momentum
		}
		err := parallel.Spans(ctx, f.Threads, f.nodes.count, spanNodes, func(_, start, end int) {
			residuals := make([]float32, width)
			for node := start; node < end; node++ {
				if !f.measured[node] {
					continue
				}
				own, next, pace := latest[node*width:][:width], previous[node*width:][:width], 1/(middle*m.diagonal[node])
				m.residuals(residuals, node, f.at(uint32(node)), latest)
				for c, residual := range residuals {
					next[c] += boost * (own[c] + pace*residual - next[c])
				}
			}
		})
		if err != nil {
			return err
		}
		latest, previous = previous, latest
	}
	f.around.finish(m)
	err := f.limit(ctx, latest)
	f.fill(m)
	return err
}

// residuals sets those of one node, whose right-hand side is its mass times its means.
func (m *matrix) residuals(residuals []float32, node int, means, values []float32) {
	width := len(residuals)
	own, mass, diagonal := values[node*width:][:width], m.masses[node], m.diagonal[node]
	for c := range residuals {
		residuals[c] = mass*means[c] - diagonal*own[c]
	}
	for _, e := range m.row(node) {
		for c, value := range values[int(e.node)*width:][:width] {
			residuals[c] -= e.value * value
		}
	}
}

// fill gives each node without readings the mean of its neighbours, working inward ring by ring.
func (f *fit) fill(m *matrix) {
	known, queued := f.measured, slices.Clone(f.measured)
	var ring []uint32
	for node := range known {
		if !known[node] && slices.ContainsFunc(m.row(node), func(e entry) bool { return known[e.node] }) {
			ring, queued[node] = append(ring, uint32(node)), true
		}
	}
	for len(ring) > 0 {
		var next []uint32
		for _, node := range ring {
			own, count := f.at(node), float32(0)
			for _, e := range m.row(int(node)) {
				if known[e.node] {
					count++
					for c, value := range f.at(e.node) {
						own[c] += (value - own[c]) / count
					}
				} else if !queued[e.node] {
					next, queued[e.node] = append(next, e.node), true
				}
			}
		}
		for _, node := range ring {
			known[node] = true
		}
		ring = next
	}
}

// borrow gives the nodes that nothing reached their values from a coarser fit. It also scales the light at the others
// to that fit's, so that maps in tangent space agree with the lightmap where the frame jumps too.
func (f *fit) borrow(coarse *fit) {
	for _, family := range f.held {
		start, end := f.spanOf(family)
		from, _ := coarse.spanOf(family)
		for node, corner := range f.nodes.firsts {
			own, whole := f.at(uint32(node))[start:end], coarse.at(coarse.nodes.of[corner])[from:]
			switch {
			case !f.measured[node]:
				copy(own, whole)
			case family.NewGauge == nil:
				matchLight(own, whole)
			}
		}
	}
}

// matchLight gives some sums of light the lead of others. At the edge of the light a lead may be next to nothing while
// its sums are not, so they are scaled up only a little, and the others supply what is then missing.
func matchLight(own, whole []float32) {
	const mostGain = 1.5
	for channel := range 3 {
		lead, wanted := own[channel], whole[channel]
		gain, missing := float32(0), float32(1)
		switch {
		case lead > 0 && wanted <= mostGain*lead:
			gain, missing = wanted/lead, 0
		case lead > 0:
			gain, missing = mostGain, 1-mostGain*lead/wanted
		}
		for c := channel; c < len(own); c += 3 {
			own[c] = gain*own[c] + missing*whole[c]
		}
	}
}
