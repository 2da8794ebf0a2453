//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Handing a stream's steps to the device, waiting for them, and timing the runs.

import (
	"cmp"
	"time"
	"unsafe"
)

func (q *queue) Wait() (time.Duration, error) {
	q.submit()
	q.err = cmp.Or(q.err, firstComplaint())
	took := q.took
	q.took = 0
	return took, q.err
}

// submit returns when the device has done with all that was recorded, even after an error.
func (q *queue) submit() {
	r, runs := q.open, q.runs
	if q.open, q.runs = nil, 0; r == nil || q.err != nil {
		return
	}
	// A wait on a lost device may succeed with the work undone, so the last step leaves a receipt.
	q.submissions++
	r.next(false)
	q.vk.CmdFillBuffer.call(r.commands, q.receipt.Object.(*buffer).buffer, 0, 4, uintptr(q.submissions))
	r.barrier(hostReading)
	info, start := r.end(), time.Now()
	switch {
	case q.err != nil || !q.check("submit work", q.device.submit(r.engine, info, q.fence)) || !q.wait():
		q.settle()
	case q.receipt.Words[0] != q.submissions:
		q.err = errLost
	case runs > 0:
		q.took += cmp.Or(q.timeOfRuns(runs), time.Since(start), time.Nanosecond)
	}
}

// wait sleeps in the driver. Go runs its other goroutines on other threads meanwhile.
func (q *queue) wait() bool {
	const task, forever = "wait for work", 1<<64 - 1
	r := result(timeout)
	for r == timeout {
		r = q.vk.WaitForFences.call(q.handle, 1, uintptr(unsafe.Pointer(&q.fence)), 1, forever)
	}
	return q.check(task, r) && q.check(task, q.vk.ResetFences.call(q.handle, 1, uintptr(unsafe.Pointer(&q.fence))))
}

func (d *device) clockBits() uint32 { return d.physical.families[d.families[0]].timestampValidBits }

// stamp notes when all before it on the engine has ended, other streams' work included.
func (q *queue) stamp(index int) {
	if q.timestamps == 0 {
		return
	}
	if index == 0 {
		q.vk.CmdResetQueryPool.call(q.open.commands, q.timestamps, 0, 2*mostRuns)
	}
	q.vk.CmdWriteTimestamp.call(q.open.commands, pipelineStageBottomOfPipeBit, q.timestamps, uintptr(index))
}

// timeOfRuns is zero if the device cannot tell.
func (q *queue) timeOfRuns(runs int) time.Duration {
	if q.timestamps == 0 {
		return 0
	}
	r := q.vk.GetQueryPoolResults.call(q.handle, q.timestamps, 0, 2*uintptr(runs), unsafe.Sizeof(q.ticks), uintptr(unsafe.Pointer(&q.ticks)), 8, queryResult64Bit)
	if r == notReady || !q.check("time work", r) {
		return 0
	}
	return elapsed(q.ticks[:runs], q.clockBits(), q.physical.properties.limits.timestampPeriod)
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
