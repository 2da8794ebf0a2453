package denoise

// Cutting a device's work into submissions that are short enough for a desktop's watchdog, and for cancelling.

import (
	"context"
	"time"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
)

// Costs are in words of the device's memory that are read or written. The first allowance takes 13 ms at 10 GB/s.
const (
	firstAllowance, leastAllowance, mostAllowance = 1 << 25, 1 << 22, 1 << 28
	// A word crosses the bus in the time of about so many.
	transferCost = 8
	usualWait    = 20 * time.Millisecond
)

type pacer struct {
	ctx  context.Context
	task *gpu.Task
	// allowance is the cost of a whole submission, and spent that of the steps since the last.
	allowance, spent int
	began            time.Time
}

func (p *pacer) goesOn() bool { return !p.task.Failed() && p.ctx.Err() == nil }

// inSpans takes a step for so many things of some cost each, and waits whenever a submission is full.
func (p *pacer) inSpans(count, cost int, step func(start, end int)) {
	for start := 0; start < count && p.goesOn(); {
		if p.spent == 0 {
			p.began = time.Now()
		}
		// Whole groups keep each span's reads aligned.
		end := min(start+((p.allowance-p.spent)/cost/compute.GroupSize+1)*compute.GroupSize, count)
		step(start, end)
		if p.spent, start = p.spent+(end-start)*cost, end; p.spent >= p.allowance {
			p.task.Wait()
			p.allowance, p.spent = nextAllowance(p.allowance, time.Since(p.began)), 0
		}
	}
}

// nextAllowance spares a fast device most of the waits.
func nextAllowance(allowance int, took time.Duration) int {
	switch {
	case took < usualWait/2:
		return min(2*allowance, mostAllowance)
	case took > 2*usualWait:
		return max(allowance/2, leastAllowance)
	}
	return allowance
}

func (p *pacer) run(program string, invocations, cost int, arguments ...any) {
	p.inSpans(invocations, cost, func(start, end int) { p.task.RunSpan(programs.Named(program), start, end, arguments...) })
}

// transfer is gpu.Write or gpu.Read in spans.
func transfer[T any](p *pacer, move func(*gpu.Task, gpu.Array, []T), array gpu.Array, values []T) {
	var one T
	p.inSpans(len(values), transferCost*int(unsafe.Sizeof(one))/4, func(start, end int) {
		move(p.task, gpu.From[T](array, start), values[start:end])
	})
}
