package opencl

// An open device, and its buffers.

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/native"
)

type device struct {
	hardware
	context uintptr
	// chores is the queue for placing and mapping memory, which must not wait behind a stream's work.
	chores uintptr

	mutex     sync.Mutex
	streams   map[*stream]struct{}
	buffers   map[*buffer]struct{}
	pipelines []*pipeline
	// taken is the bytes of its own memory that buffers hold.
	taken uint64
}

func (h hardware) open() (compute.Device, error) {
	if why := h.unfit(); why != "" {
		return nil, errors.New(why)
	}
	d := &device{hardware: h, streams: map[*stream]struct{}{}, buffers: map[*buffer]struct{}{}}
	properties, id := [...]uintptr{clContextPlatform, h.platform, 0}, h.id
	var code status
	native.Shield(func() {
		d.context = h.cl.createContext.Call(uintptr(unsafe.Pointer(&properties)), 1, uintptr(unsafe.Pointer(&id)), 0, 0, uintptr(unsafe.Pointer(&code)))
	})
	if code == clSuccess {
		if d.chores, code = d.newQueue(0); code != clSuccess {
			h.cl.releaseContext.Call(d.context)
		}
	}
	if code != clSuccess {
		return nil, code.failure("open the device")
	}
	return d, nil
}

func (d *device) newQueue(properties uintptr) (queue uintptr, code status) {
	queue = d.cl.createCommandQueue.Call(d.context, d.id, properties, uintptr(unsafe.Pointer(&code)))
	return queue, code
}

func (d *device) Close() {
	d.mutex.Lock()
	streams, buffers, pipelines, context := maps.Clone(d.streams), maps.Clone(d.buffers), d.pipelines, d.context
	d.pipelines, d.context = nil, 0
	d.mutex.Unlock()
	if context == 0 {
		return
	}
	for s := range streams {
		s.Free()
	}
	for _, p := range pipelines {
		d.cl.releaseKernel.Call(p.kernel)
	}
	for b := range buffers {
		b.Free()
	}
	d.cl.releaseCommandQueue.Call(d.chores)
	d.cl.releaseContext.Call(context)
}

type buffer struct {
	device *device
	memory uintptr
	words  int
	// taken is its part of the device's.
	taken uint64
}

func (d *device) NewBuffer(words int) (compute.Buffer, error) {
	if words < 0 || words > d.largestBuffer() {
		return nil, fmt.Errorf("cannot make a buffer of %d words: the device allows %d", words, d.largestBuffer())
	}
	// OpenCL has no empty buffers.
	bytes := uintptr(max(words, 1)) * wordBytes
	b := &buffer{device: d, words: words}
	code := clMemObjectAllocationFailure
	if d.reserve(b, uint64(bytes)) {
		b.memory, code = d.allocate(bytes, clMemReadWrite)
	}
	d.mutex.Lock()
	if code != clSuccess {
		d.taken, b.taken = d.taken-b.taken, 0
	}
	d.mutex.Unlock()
	if code.outOfMemory() {
		b.memory, code = d.allocate(bytes, clMemReadWrite|clMemAllocHostPtr)
	}
	if code != clSuccess {
		return nil, code.failure(fmt.Sprintf("make a buffer of %d MiB", (bytes-1)>>20+1))
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.buffers[b] = struct{}{}
	return b, nil
}

// reserve keeps count of the device's memory, because some drivers grant more than there is and fail only when a
// program needs it all at once. A sixteenth is left for the driver and the programs' own variables.
func (d *device) reserve(b *buffer, bytes uint64) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.taken+bytes > d.memoryBytes-d.memoryBytes/16 {
		return false
	}
	d.taken, b.taken = d.taken+bytes, bytes
	return true
}

// allocate uses the memory at once, since drivers put off finding it until then.
func (d *device) allocate(bytes, flags uintptr) (memory uintptr, code status) {
	memory = d.cl.createBuffer.Call(d.context, flags, bytes, 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		return 0, code
	}
	if flags&clMemAllocHostPtr == 0 {
		code = status(d.cl.enqueueMigrateMemObjects.Call(d.chores, 1, uintptr(unsafe.Pointer(&memory)), clMigrateMemObjectContentUndefined, 0, 0, 0))
	}
	// A driver that will not migrate is still put to the test by a write.
	if !code.outOfMemory() {
		var word uint32
		code = status(d.cl.enqueueWriteBuffer.Call(d.chores, memory, clTrue, bytes-wordBytes, wordBytes, uintptr(unsafe.Pointer(&word)), 0, 0, 0))
	}
	// Other queues may use the buffer only once this one has finished with it.
	if finished := status(d.cl.finish.Call(d.chores)); code == clSuccess {
		code = finished
	}
	if code != clSuccess {
		d.cl.releaseMemObject.Call(memory)
		return 0, code
	}
	return memory, clSuccess
}

func (b *buffer) Free() {
	d := b.device
	d.mutex.Lock()
	_, live := d.buffers[b]
	delete(d.buffers, b)
	d.taken, b.taken = d.taken-b.taken, 0
	d.mutex.Unlock()
	if live {
		d.cl.releaseMemObject.Call(b.memory)
		b.memory = 0
	}
}
