//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// A command buffer that is filled again and again, with a barrier before each step that needs one.

import (
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

// scope is what a step does, as a barrier sees it.
type scope struct{ stages, reads, writes uint32 }

var (
	copying = scope{pipelineStageTransferBit, accessTransferReadBit, accessTransferWriteBit}
	working = scope{
		copying.stages | pipelineStageComputeShaderBit, copying.reads | accessShaderReadBit, copying.writes | accessShaderWriteBit,
	}
	hostReading = scope{stages: pipelineStageHostBit, reads: accessHostReadBit}
)

const recordingWork = "record work"

type recorder struct {
	owner  *objects
	engine engine
	// scope covers every step that it is given.
	scope          scope
	pool, commands handle
	// reading is set while the last step is a read.
	reading bool
}

func newRecorder(o *objects, e engine, steps scope) *recorder {
	r := &recorder{owner: o, engine: e, scope: steps}
	r.pool = o.create(makingQueue, o.vk.CreateCommandPool, o.vk.DestroyCommandPool, unsafe.Pointer(&commandPoolCreateInfo{
		sType: structureTypeCommandPoolCreateInfo, flags: commandPoolCreateTransientBit, queueFamilyIndex: e.family,
	}))
	if o.err == nil {
		info := &commandBufferAllocateInfo{sType: structureTypeCommandBufferAllocateInfo, commandPool: r.pool, commandBufferCount: 1}
		o.check(makingQueue, o.vk.AllocateCommandBuffers.call(o.handle, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&r.commands))))
	}
	return r
}

var beginOnce = commandBufferBeginInfo{sType: structureTypeCommandBufferBeginInfo, flags: commandBufferUsageOneTimeSubmitBit}

func (r *recorder) begin() {
	o := r.owner
	if r.reading = false; o.check(recordingWork, o.vk.ResetCommandPool.call(o.handle, r.pool, 0)) {
		o.check(recordingWork, o.vk.BeginCommandBuffer.call(r.commands, uintptr(unsafe.Pointer(&beginOnce))))
	}
}

// next puts the next step after all before it. Reads in a row may overlap, since each has its own place in a block.
func (r *recorder) next(reading bool) {
	if !reading || !r.reading {
		r.barrier(r.scope)
	}
	r.reading = reading
}

func (r *recorder) barrier(after scope) {
	barrier := &memoryBarrier{sType: structureTypeMemoryBarrier, srcAccessMask: r.scope.writes, dstAccessMask: after.reads | after.writes}
	r.owner.vk.CmdPipelineBarrier.call(r.commands, uintptr(r.scope.stages), uintptr(after.stages), 0, 1, uintptr(unsafe.Pointer(barrier)), 0, 0, 0, 0)
}

func (r *recorder) copy(to host.Object, toAt int, from host.Object, fromAt, words int) {
	region := &bufferCopy{srcOffset: 4 * uint64(fromAt), dstOffset: 4 * uint64(toAt), size: 4 * uint64(words)}
	r.owner.vk.CmdCopyBuffer.call(r.commands, from.(*buffer).buffer, to.(*buffer).buffer, 1, uintptr(unsafe.Pointer(region)))
}

// end returns a submission of the steps, which holds only if the owner has no error.
func (r *recorder) end() *submitInfo {
	r.owner.check(recordingWork, r.owner.vk.EndCommandBuffer.call(r.commands))
	return &submitInfo{sType: structureTypeSubmitInfo, commandBufferCount: 1, pCommandBuffers: &r.commands}
}
