package denoise

// The filter's passes on the CPU.

import (
	"context"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

type onCPU struct {
	*Graph
	ctx     context.Context
	threads int
	spare   Layer
	longer  [2][][4]Link
	err     error
}

func (c *onCPU) each(job func(start, end uint32)) {
	if c.err == nil {
		c.err = parallel.Spans(c.ctx, c.threads, len(c.Links), 1<<13, func(_, start, end int) { job(uint32(start), uint32(end)) })
	}
}

// variances lie in the spare estimates, which are not needed yet.
func (c *onCPU) variances() (rough, rows []kernel.Variances) {
	sites := len(c.spare.Estimates)
	both := unsafe.Slice((*kernel.Variances)(unsafe.Pointer(&c.spare.Estimates[0])), 2*sites)
	return both[:sites], both[sites:]
}

func (c *onCPU) roughVariances(layer *Layer) {
	rough, _ := c.variances()
	c.each(func(start, end uint32) { kernel.RoughVariances(c.Links, layer.Estimates, rough, start, end) })
}

func (c *onCPU) rowVariances() {
	rough, rows := c.variances()
	c.each(func(start, end uint32) { kernel.RowVariances(c.Links, rough, rows, start, end) })
}

func (c *onCPU) steadyVariances(layer *Layer) {
	_, rows := c.variances()
	c.each(func(start, end uint32) { kernel.SteadyVariances(c.Links, rows, layer.Estimates, start, end) })
}

func (c *onCPU) links(set int) [][4]Link {
	if set == 0 {
		return c.Links
	}
	if c.longer[set-1] == nil {
		c.longer[set-1] = make([][4]Link, len(c.Links))
	}
	return c.longer[set-1]
}

func (c *onCPU) doubleLinks(from, to int) {
	links, longer := c.links(from), c.links(to)
	c.each(func(start, end uint32) { kernel.DoubleLinks(links, longer, start, end) })
}

func (c *onCPU) share(layer *Layer, set int, terms kernel.Sharing) {
	from, to, links := layer, &c.spare, c.links(set)
	if terms.Axis == 1 {
		from, to = to, from
	}
	c.each(func(start, end uint32) {
		var trades [256]kernel.Trade
		for ; start < end; start += uint32(len(trades)) {
			count := min(end-start, uint32(len(trades)))
			kernel.Share(terms, links, c.Areas, from.Estimates, to.Estimates, trades[:], start, start+count)
			if terms.Followers > 0 {
				follow(trades[:count], from.Followers, to.Followers, int(start), int(terms.Followers))
			}
		}
	})
}

// follow finds the followers itself, since there may be more of them than the kernel's 32 bits can number.
func follow(trades []kernel.Trade, from, to []float32, start, width int) {
	for i, t := range trades {
		at := (start + i) * width
		if results := to[at:][:width]; t.IsEmpty() {
			copy(results, from[at:])
		} else {
			t.Follow(results, from[at:], from[int(t.First)*width:], from[int(t.Second)*width:])
		}
	}
}
