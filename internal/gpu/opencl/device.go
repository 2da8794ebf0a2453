package opencl

// An open device, and its memory.

import (
	"fmt"
	"sync/atomic"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

type device struct {
	hardware
	context uintptr
	// chores is the queue for placing and mapping memory, which must not wait behind a stream's work.
	chores uintptr

	// taken is the bytes of its own memory that buffers hold.
	taken atomic.Int64
}

func (h hardware) open() (host.Driver, error) {
	d := &device{hardware: h}
	properties, id := [...]uintptr{clContextPlatform, h.platform, 0}, h.id
	var code status
	d.context = h.cl.createContext.Call(uintptr(unsafe.Pointer(&properties)), 1, uintptr(unsafe.Pointer(&id)), 0, 0, uintptr(unsafe.Pointer(&code)))
	if code == clSuccess {
		if d.chores, code = d.createQueue(0); code != clSuccess {
			h.cl.releaseContext.Call(d.context)
		}
	}
	if code != clSuccess {
		return nil, code.failure("open the device")
	}
	return d, nil
}

func (d *device) createQueue(properties uintptr) (queue uintptr, code status) {
	queue = d.cl.createCommandQueue.Call(d.context, d.id, properties, uintptr(unsafe.Pointer(&code)))
	return queue, code
}

func (d *device) Close() {
	d.cl.releaseCommandQueue.Call(d.chores)
	d.cl.releaseContext.Call(d.context)
}

type buffer struct {
	device *device
	memory uintptr
	// taken is its part of the device's.
	taken int64
}

// NewBuffer keeps count of the device's memory, because some drivers grant more than there is and fail only when a
// program needs it all at once. A sixteenth is left for the driver and the programs' own variables.
func (d *device) NewBuffer(words int) (host.Object, error) {
	bytes := uintptr(words) * wordBytes
	b, code := &buffer{device: d, taken: int64(bytes)}, clMemObjectAllocationFailure
	if uint64(d.taken.Add(b.taken)) <= d.memoryBytes-d.memoryBytes/16 {
		b.memory, code = d.allocate(bytes, clMemReadWrite)
	}
	if code != clSuccess {
		d.taken.Add(-b.taken)
		b.taken = 0
	}
	if code.outOfMemory() {
		b.memory, code = d.allocate(bytes, clMemReadWrite|clMemAllocHostPtr)
	}
	if code != clSuccess {
		return nil, code.failure(fmt.Sprintf("make a buffer of %d MiB", (bytes-1)>>20+1))
	}
	return b, nil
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
	b.device.cl.releaseMemObject.Call(b.memory)
	b.device.taken.Add(-b.taken)
}

// mapping is a buffer in the computer's memory that stays mapped, and that queues know only by its address.
type mapping struct {
	device          *device
	memory, address uintptr
}

func (d *device) NewBlock(words int) (host.Block, error) {
	const task = "make room for a transfer"
	m, bytes := &mapping{device: d}, uintptr(words)*wordBytes
	var code status
	m.memory = d.cl.createBuffer.Call(d.context, clMemReadWrite|clMemAllocHostPtr, bytes, 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		return host.Block{}, code.failure(task)
	}
	m.address = d.cl.enqueueMapBuffer.Call(d.chores, m.memory, clTrue, clMapRead|clMapWrite, 0, bytes, 0, 0, 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		d.cl.releaseMemObject.Call(m.memory)
		return host.Block{}, code.failure(task)
	}
	return host.Block{Object: m, Words: unsafe.Slice(*(**uint32)(unsafe.Pointer(&m.address)), words)}, nil
}

func (m *mapping) Free() {
	d := m.device
	d.cl.enqueueUnmapMemObject.Call(d.chores, m.memory, m.address, 0, 0, 0)
	d.cl.finish.Call(d.chores)
	d.cl.releaseMemObject.Call(m.memory)
}
