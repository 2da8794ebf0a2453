package opencl

// How long the device took over a stream's runs.

import (
	"strings"
	"time"
	"unsafe"
)

// timeOfRuns falls back on the time that has passed where the device's clock is missing or wrong. That of Apple's own
// GPUs counts ticks, not nanoseconds.
func (s *stream) timeOfRuns(passed time.Duration) time.Duration {
	if strings.HasPrefix(s.device.name, "Apple") {
		return passed
	}
	var total time.Duration
	for _, done := range s.steps {
		if done.task != running {
			continue
		}
		start, end := s.clock(done.event, clProfilingCommandStart), s.clock(done.event, clProfilingCommandEnd)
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
func (s *stream) clock(event, which uintptr) uint64 {
	if status(s.device.cl.getEventProfilingInfo.Call(event, which, unsafe.Sizeof(s.moment), uintptr(unsafe.Pointer(&s.moment)), 0)) != clSuccess {
		return 0
	}
	return s.moment
}
