package denoise

// Filtering on a GPU. The graph stays there, and the layers pass through one at a time. A layer is only changed once
// all of its result has come back, so the CPU can take over at any point.

import (
	"fmt"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

type onDevice struct {
	*gpu.Device
	pacer
	sites int
	links [3]gpu.Array
	// hasGraph is false until the links have been uploaded, and again once they are cut.
	allocated, hasGraph bool
	areas, trades       gpu.Array
	// The first of each pair is the layer's, and the second is spare. There is room for so many columns of followers.
	estimates, followers [2]gpu.Array
	columns              int
}

// bytesASite counts all of those arrays but the followers.
const bytesASite = 3*16 + 4 + 16 + 2*16

// UseDevice makes Filter run on a device, if there is one, until the function that it returns is called. It takes
// none of the device's memory before the first filter, and has the programs compiled meanwhile.
func (g *Graph) UseDevice(device *gpu.Device) (leave func()) {
	if g == nil || device == nil {
		return func() {}
	}
	device.Prepare("FilterRough", "FilterRows", "FilterSteady", "FilterShare", "FilterFollow", "FilterDouble")
	g.device = &onDevice{Device: device, sites: len(g.Links), pacer: pacer{allowance: firstAllowance}}
	return g.leaveDevice
}

func (g *Graph) leaveDevice() {
	if g.device != nil {
		g.device.task.End()
		g.device = nil
	}
}

// filter returns false if the layer is left to the CPU, whose spare it borrows.
func (d *onDevice) filter(host *onCPU, layer Layer) bool {
	if d == nil {
		return false
	}
	if d.ctx, d.spent = host.ctx, 0; d.task == nil {
		d.task = d.Begin()
	}
	var groups []columnGroup
	if !d.task.Do(d.ctx, func(*gpu.Task) {
		d.admit(host.Graph)
		groups = groupColumns(layer, host.spare.Followers, d.makeRoom(layer.width()))
		for _, group := range groups {
			d.filterGroup(host, layer, group)
		}
	}) {
		host.leaveDevice()
		return false
	}
	host.each(func(start, end uint32) {
		copy(layer.Estimates[start:end], host.spare.Estimates[start:end])
		for _, group := range groups {
			group.scatter(layer, int(start), int(end))
		}
	})
	return true
}

// admit leaves a quarter of the device's memory to the followers, and a quarter to the world and the desktop.
func (d *onDevice) admit(g *Graph) {
	if t := d.task; !d.allocated {
		if needed := bytesASite * uint64(d.sites); needed > d.Memory/2 {
			t.Decline(fmt.Sprintf("denoising needs more than half of its %d MB", d.Memory>>20))
		}
		for i := range d.links {
			d.links[i] = gpu.Allocate[[4]Link](t, d.sites)
		}
		d.estimates = [2]gpu.Array{gpu.Allocate[maps.Estimate](t, d.sites), gpu.Allocate[maps.Estimate](t, d.sites)}
		d.areas, d.trades, d.allocated = gpu.Allocate[float32](t, d.sites), gpu.Allocate[kernel.Trade](t, d.sites), true
		transfer(&d.pacer, gpu.Write, d.areas, g.Areas)
	}
	if !d.hasGraph {
		transfer(&d.pacer, gpu.Write, d.links[0], g.Links)
		d.hasGraph = true
	}
}

// makeRoom returns how many of a layer's columns to take at once.
func (d *onDevice) makeRoom(width int) int {
	const mostInvocations = 1 << 30
	words := int(min(uint64(d.LargestBuffer), d.Memory/8/4, mostInvocations))
	if columns := min(width, max(words/d.sites, 1)); columns > d.columns {
		for i := range d.followers {
			d.task.Release(d.followers[i])
			d.followers[i], d.columns = gpu.Allocate[float32](d.task, d.sites*columns), columns
		}
	}
	return d.columns
}

// filterGroup finds the weights anew for each group, which takes less memory than keeping those of all the passes.
func (d *onDevice) filterGroup(host *onCPU, layer Layer, group columnGroup) {
	followers := layer.Followers
	if group.width < layer.width() && d.goesOn() {
		host.each(func(start, end uint32) { group.gather(layer, int(start), int(end)) })
		followers = group.values
	}
	transfer(&d.pacer, gpu.Write, d.estimates[0], layer.Estimates)
	transfer(&d.pacer, gpu.Write, d.followers[0], followers)
	smooth(d, []Layer{{layer.Estimates, group.values, layer.Sharp}})
	transfer(&d.pacer, gpu.Read, d.followers[0], group.values)
	if group.first == 0 {
		transfer(&d.pacer, gpu.Read, d.estimates[0], host.spare.Estimates)
	}
}

// The words that an invocation reads and writes, about.
const siteCost, followerCost = 32, 8

func (d *onDevice) eachSite(program string, arguments ...any) {
	d.run(program, d.sites, siteCost, arguments...)
}

// The variances lie in the spare estimates and in the trades, which are not needed yet.

func (d *onDevice) roughVariances(*Layer) {
	d.eachSite("FilterRough", d.links[0], d.estimates[0], d.estimates[1])
}

func (d *onDevice) rowVariances() { d.eachSite("FilterRows", d.links[0], d.estimates[1], d.trades) }

func (d *onDevice) steadyVariances(*Layer) {
	d.eachSite("FilterSteady", d.links[0], d.trades, d.estimates[0])
}

func (d *onDevice) doubleLinks(from, to int) { d.eachSite("FilterDouble", d.links[from], d.links[to]) }

func (d *onDevice) share(layer *Layer, links int, terms kernel.Sharing) {
	from, to := terms.Axis, 1-terms.Axis
	d.eachSite("FilterShare", terms, d.links[links], d.areas, d.estimates[from], d.estimates[to], d.trades)
	d.run("FilterFollow", len(layer.Followers), followerCost, terms.Followers, d.trades, d.followers[from], d.followers[to])
}
