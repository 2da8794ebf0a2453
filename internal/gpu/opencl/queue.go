package opencl

// A stream: one in-order queue, and the record of what is on it.

import (
	"fmt"
	"sync"
	"time"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/native"
)

const (
	writing = "write to the device"
	reading = "read from the device"
	running = "run a program"
)

type stream struct {
	device  *device
	queue   uintptr
	staging staging
	steps   []step
	// firstRun is when the first run among the steps was queued, and busy the time of runs that are no longer among them.
	firstRun time.Time
	busy     time.Duration
	err      error
	// The driver puts its answers here, which saves allocating them.
	event  uintptr
	state  status
	moment uint64
}

// step is a command on the queue. A read is copied from staged to result once it is complete.
type step struct {
	task           string
	event          uintptr
	staged, result []uint32
}

func (d *device) NewStream() (compute.Stream, error) {
	queue, code := d.newQueue(clQueueProfilingEnable)
	if code != clSuccess {
		return nil, code.failure("make a queue on the device")
	}
	s := &stream{device: d, queue: queue}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.streams[s] = struct{}{}
	return s, nil
}

func (s *stream) Write(to compute.Buffer, at int, words []uint32) {
	s.transfer(writing, s.device.cl.enqueueWriteBuffer, to.(*buffer), at, words)
}

func (s *stream) Read(from compute.Buffer, at int, words []uint32) {
	s.transfer(reading, s.device.cl.enqueueReadBuffer, from.(*buffer), at, words)
}

func (s *stream) transfer(task string, enqueue native.Function, b *buffer, at int, words []uint32) {
	if s.err == nil && (at < 0 || len(words) > b.words-at) {
		s.err = fmt.Errorf("cannot %s: %d words at %d are outside a buffer of %d", task, len(words), at, b.words)
	}
	for s.err == nil && len(words) > 0 {
		staged, code := s.staging.take(s.device, len(words))
		if staged == nil {
			if s.staging.used == 0 {
				s.err = code.failure(task)
			}
			s.drain()
			continue
		}
		next := step{task: task, staged: staged}
		if task == writing {
			copy(staged, words)
		} else {
			next.result = words[:len(staged)]
		}
		s.submit(next, status(enqueue.Call(s.queue, b.memory, clFalse, uintptr(at)*wordBytes, uintptr(len(staged))*wordBytes,
			uintptr(unsafe.Pointer(&staged[0])), 0, 0, uintptr(unsafe.Pointer(&s.event)))))
		at, words = at+len(staged), words[len(staged):]
	}
}

func (s *stream) Run(compiled compute.Pipeline, invocations int, buffers []compute.Buffer, numbers []uint32) {
	p := compiled.(*pipeline)
	switch {
	case s.err != nil || invocations == 0:
	case invocations < 0 || invocations > compute.MostInvocations:
		s.err = fmt.Errorf("cannot %s %d times at once: the most is %d", running, invocations, compute.MostInvocations)
	case len(buffers) != p.buffers || len(numbers) != p.numbers:
		// The kernel would run with what is left of the last run's arguments.
		s.err = fmt.Errorf("cannot %s with %d buffers and %d numbers: it takes %d and %d", running, len(buffers), len(numbers), p.buffers, p.numbers)
	default:
		if s.device.processor && s.device.platformName == poclPlatform {
			poclTurn.Lock()
			defer poclTurn.Unlock()
			defer s.drain()
		}
		if s.firstRun.IsZero() {
			s.firstRun = time.Now()
		}
		s.submit(step{task: running}, p.enqueue(s, invocations, buffers, numbers))
	}
}

// poclTurn lets PoCL do one run at a time in the whole process. Version 3.1 aborts when runs of one program with
// different numbers of invocations overlap, and each run has all of the processor anyway.
var poclTurn sync.Mutex

// submit records the command that has just been queued. A driver may hold back a run, or a full block, until it is flushed.
func (s *stream) submit(next step, code status) {
	if code == clSuccess {
		next.event = s.event
		s.steps = append(s.steps, next)
		if next.task == running || s.staging.used%blockWords == 0 {
			code = status(s.device.cl.flush.Call(s.queue))
		}
	}
	s.err = code.failure(next.task)
}

func (s *stream) Finish() (time.Duration, error) {
	s.drain()
	busy := s.busy
	s.busy = 0
	return busy, s.err
}

// drain waits for the steps, even after an error, since the device may still be using their memory.
func (s *stream) drain() {
	if len(s.steps) == 0 {
		return
	}
	cl := s.device.cl
	s.keep(status(cl.finish.Call(s.queue)), "finish the device's work")
	if !s.firstRun.IsZero() {
		s.busy += s.timeOfRuns(time.Since(s.firstRun))
	}
	for _, done := range s.steps {
		s.keep(status(cl.getEventInfo.Call(done.event, clEventCommandExecutionStatus, unsafe.Sizeof(s.state), uintptr(unsafe.Pointer(&s.state)), 0)), done.task)
		// A command that was cut short has an error for its state.
		s.keep(min(s.state, clSuccess), done.task)
		if s.err == nil {
			copy(done.result, done.staged)
		}
		cl.releaseEvent.Call(done.event)
	}
	clear(s.steps)
	s.steps, s.staging.used, s.firstRun = s.steps[:0], 0, time.Time{}
}

func (s *stream) keep(code status, task string) {
	if s.err == nil {
		s.err = code.failure(task)
	}
}

func (s *stream) Free() {
	d := s.device
	d.mutex.Lock()
	_, live := d.streams[s]
	delete(d.streams, s)
	d.mutex.Unlock()
	if live {
		// Reads that nobody finished are not delivered.
		s.keep(clInvalidCommandQueue, "use a stream that was freed")
		s.drain()
		s.staging.free(d)
		d.cl.releaseCommandQueue.Call(s.queue)
	}
}
