package opencl

// A stream's in-order queue, and the record of what is on it.

import (
	"cmp"
	"sync"
	"time"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
	"github.com/kiln-bake/kiln/internal/native"
)

const (
	writing = "write to the device"
	reading = "read from the device"
	running = "run a program"
)

type queue struct {
	device *device
	handle uintptr
	steps  []step
	// firstRun is when the first run among the steps was queued, and busy the time of runs that are no longer among them.
	firstRun time.Time
	busy     time.Duration
	// The driver puts its answers here, which saves allocating them.
	event  uintptr
	state  status
	moment uint64
}

type step struct {
	task  string
	event uintptr
}

func (d *device) NewQueue() (host.Queue, error) {
	handle, code := d.createQueue(clQueueProfilingEnable)
	if code != clSuccess {
		return nil, code.failure("make a queue on the device")
	}
	return &queue{device: d, handle: handle}, nil
}

func (q *queue) Write(t host.Transfer) error {
	return q.transfer(writing, q.device.cl.enqueueWriteBuffer, t)
}

func (q *queue) Read(t host.Transfer) error {
	return q.transfer(reading, q.device.cl.enqueueReadBuffer, t)
}

// transfer starts the device on a block that is full while the next is filled.
func (q *queue) transfer(task string, enqueue native.Function, t host.Transfer) error {
	code := status(enqueue.Call(q.handle, t.Buffer.(*buffer).memory, clFalse, uintptr(t.At)*wordBytes, uintptr(t.Words)*wordBytes,
		uintptr(unsafe.Pointer(&t.Staged()[0])), 0, 0, uintptr(unsafe.Pointer(&q.event))))
	return q.record(task, code, t.InBlock+t.Words == len(t.Block.Words))
}

// poclTurn lets PoCL do one run at a time in the whole process. Version 3.1 aborts when runs of one program with
// different numbers of invocations overlap, and each run has all of the processor anyway.
var poclTurn sync.Mutex

func (q *queue) Run(compiled host.Object, groups int, buffers []host.Object, numbers []uint32) error {
	takesTurns := q.device.processor && q.device.platformName == poclPlatform
	if takesTurns {
		poclTurn.Lock()
		defer poclTurn.Unlock()
	}
	if q.firstRun.IsZero() {
		q.firstRun = time.Now()
	}
	err := q.record(running, compiled.(*pipeline).enqueue(q, groups, buffers, numbers), true)
	if takesTurns {
		return cmp.Or(err, q.drain())
	}
	return err
}

// record notes the command that has just been queued. A driver may hold it back until it is flushed.
func (q *queue) record(task string, code status, flush bool) error {
	if code == clSuccess {
		if q.steps = append(q.steps, step{task, q.event}); flush {
			code = status(q.device.cl.flush.Call(q.handle))
		}
	}
	return code.failure(task)
}

func (q *queue) Wait() (time.Duration, error) {
	err := q.drain()
	busy := q.busy
	q.busy = 0
	return busy, err
}

func (q *queue) drain() error {
	if len(q.steps) == 0 {
		return nil
	}
	cl := q.device.cl
	err := status(cl.finish.Call(q.handle)).failure("finish the device's work")
	if !q.firstRun.IsZero() {
		q.busy += q.timeOfRuns(time.Since(q.firstRun))
	}
	for _, done := range q.steps {
		code := status(cl.getEventInfo.Call(done.event, clEventCommandExecutionStatus, unsafe.Sizeof(q.state), uintptr(unsafe.Pointer(&q.state)), 0))
		// A command that was cut short has an error for its state.
		err = cmp.Or(err, cmp.Or(code, min(q.state, clSuccess)).failure(done.task))
		cl.releaseEvent.Call(done.event)
	}
	q.steps, q.firstRun = q.steps[:0], time.Time{}
	return err
}

func (q *queue) Free() {
	_ = q.drain() // nobody is left to tell
	q.device.cl.releaseCommandQueue.Call(q.handle)
}
