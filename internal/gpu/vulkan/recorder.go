//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// A command buffer that is filled again and again, with a barrier before each step.

import "unsafe"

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
	owner *objects
	// scope covers every step that it is given.
	scope          scope
	pool, commands handle
	begun          bool
}

func newRecorder(o *objects, q queue, steps scope) recorder {
	r := recorder{owner: o, scope: steps}
	r.pool = o.create(makingStream, o.vk.CreateCommandPool, o.vk.DestroyCommandPool, unsafe.Pointer(&commandPoolCreateInfo{
		sType: structureTypeCommandPoolCreateInfo, flags: commandPoolCreateTransientBit, queueFamilyIndex: q.family,
	}))
	if o.err == nil {
		info := &commandBufferAllocateInfo{sType: structureTypeCommandBufferAllocateInfo, commandPool: r.pool, commandBufferCount: 1}
		o.check(makingStream, o.vk.AllocateCommandBuffers.call(o.handle, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&r.commands))))
	}
	return r
}

var beginOnce = commandBufferBeginInfo{sType: structureTypeCommandBufferBeginInfo, flags: commandBufferUsageOneTimeSubmitBit}

// next puts the next step after all before it, and says whether it may be recorded.
func (r *recorder) next() bool {
	o := r.owner
	if o.err == nil && !r.begun {
		r.begun = o.check(recordingWork, o.vk.ResetCommandPool.call(o.handle, r.pool, 0)) &&
			o.check(recordingWork, o.vk.BeginCommandBuffer.call(r.commands, uintptr(unsafe.Pointer(&beginOnce))))
	}
	if o.err != nil {
		return false
	}
	r.barrier(r.scope)
	return true
}

func (r *recorder) barrier(after scope) {
	barrier := &memoryBarrier{sType: structureTypeMemoryBarrier, srcAccessMask: r.scope.writes, dstAccessMask: after.reads | after.writes}
	r.owner.vk.CmdPipelineBarrier.call(r.commands, uintptr(r.scope.stages), uintptr(after.stages), 0, 1, uintptr(unsafe.Pointer(barrier)), 0, 0, 0, 0)
}

func (r *recorder) copy(to *buffer, toAt int, from *buffer, fromAt, words int) {
	if r.next() {
		region := &bufferCopy{srcOffset: 4 * uint64(fromAt), dstOffset: 4 * uint64(toAt), size: 4 * uint64(words)}
		r.owner.vk.CmdCopyBuffer.call(r.commands, from.buffer, to.buffer, 1, uintptr(unsafe.Pointer(region)))
	}
}

// end returns a submission of the steps, which holds only if the owner has no error.
func (r *recorder) end() *submitInfo {
	r.begun = false
	r.owner.check(recordingWork, r.owner.vk.EndCommandBuffer.call(r.commands))
	return &submitInfo{sType: structureTypeSubmitInfo, commandBufferCount: 1, pCommandBuffers: &r.commands}
}
