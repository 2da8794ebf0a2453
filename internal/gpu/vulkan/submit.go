//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Handing a stream's steps to the device, waiting for them, and timing the runs.

import (
	"cmp"
	"time"
	"unsafe"
)

func (s *stream) Finish() (time.Duration, error) {
	s.submit()
	s.err = cmp.Or(s.err, firstComplaint())
	took := s.took
	s.took = 0
	return took, s.err
}

// submit returns when the device has done with all that was recorded, even after an error.
func (s *stream) submit() {
	defer s.forget()
	if !s.ahead.begun && !s.rest.begun || !s.rest.next() {
		return
	}
	// A wait on a lost device may succeed with the work undone, so the last step leaves a receipt.
	s.submissions++
	s.vk.CmdFillBuffer.call(s.rest.commands, s.down.buffer.buffer, 0, 4, uintptr(s.submissions))
	s.rest.barrier(hostReading)
	start := time.Now()
	if !s.send() || !s.wait() {
		s.settle()
		return
	}
	waited := time.Since(start)
	if !s.check("read results", s.down.invalidate()) {
		return
	}
	if s.down.mapped[0] != s.submissions {
		s.err = errLost
		return
	}
	for _, r := range s.reads {
		copy(r.words, s.down.mapped[r.at:])
	}
	if s.runs > 0 {
		s.took += cmp.Or(s.timeOfRuns(), waited, time.Nanosecond)
	}
}

// forget makes ready for the next submission, whose receipt takes the first place in the staging.
func (s *stream) forget() {
	clear(s.reads)
	s.reads, s.runs, s.up.used, s.down.used = s.reads[:0], 0, 0, stagingStep
}

func (s *stream) send() bool {
	const task = "submit work"
	rest := s.rest.end()
	if s.ahead.begun {
		ahead := s.ahead.end()
		ahead.signalSemaphoreCount, ahead.pSignalSemaphores = 1, &s.uploaded
		rest.waitSemaphoreCount, rest.pWaitSemaphores, rest.pWaitDstStageMask = 1, &s.uploaded, &working.stages
		if s.err == nil {
			s.check(task, s.device.submit(s.uploads, ahead, 0))
		}
	}
	return s.err == nil && s.check(task, s.device.submit(s.work, rest, s.fence))
}

// wait sleeps in the driver. Go runs its other goroutines on other threads meanwhile.
func (s *stream) wait() bool {
	const task, forever = "wait for work", 1<<64 - 1
	r := result(timeout)
	for r == timeout {
		r = s.vk.WaitForFences.call(s.handle, 1, uintptr(unsafe.Pointer(&s.fence)), 1, forever)
	}
	return s.check(task, r) && s.check(task, s.vk.ResetFences.call(s.handle, 1, uintptr(unsafe.Pointer(&s.fence))))
}

func (d *device) clockBits() uint32 { return d.physical.families[d.work.family].timestampValidBits }

// stamp notes when all before it on the queue has ended, other streams' work included.
func (s *stream) stamp(index int) {
	if s.timestamps == 0 {
		return
	}
	if index == 0 {
		s.vk.CmdResetQueryPool.call(s.rest.commands, s.timestamps, 0, 2*mostRuns)
	}
	s.vk.CmdWriteTimestamp.call(s.rest.commands, pipelineStageBottomOfPipeBit, s.timestamps, uintptr(index))
}

// timeOfRuns is zero if the device cannot tell.
func (s *stream) timeOfRuns() time.Duration {
	if s.timestamps == 0 {
		return 0
	}
	r := s.vk.GetQueryPoolResults.call(s.handle, s.timestamps, 0, 2*uintptr(s.runs), unsafe.Sizeof(s.ticks), uintptr(unsafe.Pointer(&s.ticks)), 8, queryResult64Bit)
	if r == notReady || !s.check("time work", r) {
		return 0
	}
	return elapsed(s.ticks[:s.runs], s.clockBits(), s.physical.properties.limits.timestampPeriod)
}

// elapsed adds up spans on a clock that wraps around. It is zero if the clock went back, as some do when a card wakes.
func elapsed(spans [][2]uint64, clockBits uint32, nanosecondsPerTick float32) time.Duration {
	var ticks uint64
	for _, span := range spans {
		length := (span[1] - span[0]) & (1<<clockBits - 1)
		if length>>(clockBits-1) != 0 {
			return 0
		}
		ticks += length
	}
	return time.Duration(float64(ticks) * float64(nanosecondsPerTick))
}
