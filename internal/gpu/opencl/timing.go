package opencl

// How long the device took over a stream's runs.

import (
	"strings"
	"time"
	"unsafe"
)

// timeOfRuns falls back on the time that has passed where the device's clock is missing or wrong. That of Apple's own
// GPUs counts ticks, not nanoseconds.
func (q *queue) timeOfRuns(passed time.Duration) time.Duration {
	if strings.HasPrefix(q.device.name, "Apple") {
		return passed
	}
	var total time.Duration
	for _, done := range q.steps {
		if done.task != running {
			continue
		}
		start, end := q.clock(done.event, clProfilingCommandStart), q.clock(done.event, clProfilingCommandEnd)
		if start == 0 || end < start {
			return passed
		}
		total += time.Duration(end - start)
	}
	if total <= 0 {
		return passed
	}
	return min(total, passed)
}

// clock returns zero if the driver cannot tell.
func (q *queue) clock(event, which uintptr) uint64 {
	if status(q.device.cl.getEventProfilingInfo.Call(event, which, unsafe.Sizeof(q.moment), uintptr(unsafe.Pointer(&q.moment)), 0)) != clSuccess {
		return 0
	}
	return q.moment
}
