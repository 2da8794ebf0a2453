//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// A stream's queue records its steps for one engine at a time, and waits for them before it turns to the other.
// That takes no semaphore, which would hold up the other streams' work behind it.

import (
	"cmp"
	"time"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

const (
	// mostRuns is for one submission.
	mostRuns = 32
	// largeCopy is the words that take the bus about as long as a submission takes the driver. Smaller copies stay
	// with the steps around them, and larger ones leave the device to another stream's runs.
	largeCopy = 1 << 18
)

const makingQueue = "make a stream"

type queue struct {
	objects
	// open is the one of the others that has steps, if any. They are the same if the engines are.
	forWork, forCopies, open *recorder
	fence                    handle
	// timestamps has a pair for each run, and is zero if the engine has no clock.
	descriptors, timestamps handle
	runs                    int
	// receipt is given the count of submissions by the last step of each.
	receipt     host.Block
	submissions uint32
	took        time.Duration

	bufferInfos [compute.MostBuffers]descriptorBufferInfo
	bindings    [compute.MostBuffers]writeDescriptorSet
	ticks       [mostRuns][2]uint64
}

func (d *device) NewQueue() (host.Queue, error) {
	receipt, err := d.NewBlock(1)
	if err != nil {
		return nil, err
	}
	receipt.Words[0] = 0
	q := &queue{objects: objects{device: d}, receipt: receipt}
	q.forWork = newRecorder(&q.objects, d.work[d.streams.Add(1)%uint32(len(d.work))], working)
	if q.forCopies = q.forWork; len(d.families) > 1 {
		q.forCopies = newRecorder(&q.objects, d.copies, copying)
	}
	q.fence = q.create(makingQueue, d.vk.CreateFence, d.vk.DestroyFence, unsafe.Pointer(&fenceCreateInfo{sType: structureTypeFenceCreateInfo}))
	q.descriptors = q.create(makingQueue, d.vk.CreateDescriptorPool, d.vk.DestroyDescriptorPool, unsafe.Pointer(&descriptorPoolCreateInfo{
		sType: structureTypeDescriptorPoolCreateInfo, maxSets: mostRuns,
		poolSizeCount: 1, pPoolSizes: &descriptorPoolSize{descriptorTypeStorageBuffer, mostRuns * compute.MostBuffers},
	}))
	if d.clockBits() > 0 {
		q.timestamps = q.create(makingQueue, d.vk.CreateQueryPool, d.vk.DestroyQueryPool, unsafe.Pointer(&queryPoolCreateInfo{
			sType: structureTypeQueryPoolCreateInfo, queryType: queryTypeTimestamp, queryCount: 2 * mostRuns,
		}))
	}
	return whole(q, q.err)
}

// Free need not wait: work is on the device only within submit.
func (q *queue) Free() {
	q.objects.Free()
	q.receipt.Free()
}

// turnTo says whether a step may be recorded.
func (q *queue) turnTo(r *recorder) bool {
	if q.open != r {
		if q.submit(); q.err == nil {
			q.open = r
			r.begin()
		}
	}
	return q.err == nil
}

func (q *queue) recorderFor(t host.Transfer) *recorder {
	if t.Words >= largeCopy {
		return q.forCopies
	}
	return cmp.Or(q.open, q.forWork)
}

func (q *queue) Write(t host.Transfer) error {
	if q.turnTo(q.recorderFor(t)) {
		q.open.next(false)
		q.open.copy(t.Buffer, t.At, t.Block.Object, t.InBlock, t.Words)
	}
	return q.err
}

func (q *queue) Read(t host.Transfer) error {
	if q.turnTo(q.recorderFor(t)) {
		q.open.next(true)
		q.open.copy(t.Block.Object, t.InBlock, t.Buffer, t.At, t.Words)
	}
	return q.err
}

func (q *queue) Run(compiled host.Object, groups int, buffers []host.Object, numbers []uint32) error {
	if q.runs == mostRuns {
		q.submit()
	}
	p, commands := compiled.(*pipeline), q.forWork.commands
	if !q.turnTo(q.forWork) || !q.bind(p, buffers) {
		return q.err
	}
	if len(numbers) > 0 {
		q.vk.CmdPushConstants.call(commands, p.layout, shaderStageComputeBit, 0, 4*uintptr(len(numbers)), uintptr(unsafe.Pointer(&numbers[0])))
	}
	q.open.next(false)
	q.stamp(2 * q.runs)
	q.vk.CmdDispatch.call(commands, uintptr(groups), 1, 1)
	q.stamp(2*q.runs + 1)
	q.runs++
	return nil
}

func (q *queue) bind(p *pipeline, buffers []host.Object) bool {
	if q.runs == 0 {
		q.vk.ResetDescriptorPool.call(q.handle, q.descriptors, 0)
	}
	var set handle
	info := &descriptorSetAllocateInfo{
		sType: structureTypeDescriptorSetAllocateInfo, descriptorPool: q.descriptors, descriptorSetCount: 1, pSetLayouts: &p.setLayout,
	}
	if !q.check(recordingWork, q.vk.AllocateDescriptorSets.call(q.handle, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&set)))) {
		return false
	}
	for i, b := range buffers {
		q.bufferInfos[i] = descriptorBufferInfo{buffer: b.(*buffer).buffer, Range: wholeSize}
		q.bindings[i] = writeDescriptorSet{
			sType: structureTypeWriteDescriptorSet, dstSet: set, dstBinding: uint32(i),
			descriptorCount: 1, descriptorType: descriptorTypeStorageBuffer, pBufferInfo: &q.bufferInfos[i],
		}
	}
	q.vk.UpdateDescriptorSets.call(q.handle, uintptr(len(buffers)), uintptr(unsafe.Pointer(&q.bindings)), 0, 0)
	q.vk.CmdBindPipeline.call(q.open.commands, pipelineBindPointCompute, p.pipeline)
	q.vk.CmdBindDescriptorSets.call(q.open.commands, pipelineBindPointCompute, p.layout, 0, 1, uintptr(unsafe.Pointer(&set)), 0, 0)
	return true
}
