//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// A stream records its steps, and submits them at Finish or when its staging or its pools are full.

import (
	"fmt"
	"time"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// mostRuns is for one submission.
const mostRuns = 32

const makingStream = "make a stream"

type stream struct {
	objects
	// The writes that open a submission go ahead on the queue for uploads, and signal the rest to start.
	ahead, rest     recorder
	uploaded, fence handle
	up, down        staging
	// timestamps has a pair for each run, and is zero if the queue has no clock.
	descriptors, timestamps handle
	runs                    int
	reads                   []read
	submissions             uint32
	took                    time.Duration

	bufferInfos [compute.MostBuffers]descriptorBufferInfo
	bindings    [compute.MostBuffers]writeDescriptorSet
	ticks       [mostRuns][2]uint64
}

// read is words that will be at a place in the staging.
type read struct {
	words []uint32
	at    int
}

func (d *device) NewStream() (compute.Stream, error) {
	s := &stream{objects: objects{device: d}, up: staging{purpose: forUploads}, down: staging{purpose: forDownloads}}
	s.ahead, s.rest = newRecorder(&s.objects, d.uploads, copying), newRecorder(&s.objects, d.work, working)
	s.uploaded = s.create(makingStream, d.vk.CreateSemaphore, d.vk.DestroySemaphore, unsafe.Pointer(&semaphoreCreateInfo{sType: structureTypeSemaphoreCreateInfo}))
	s.fence = s.create(makingStream, d.vk.CreateFence, d.vk.DestroyFence, unsafe.Pointer(&fenceCreateInfo{sType: structureTypeFenceCreateInfo}))
	s.descriptors = s.create(makingStream, d.vk.CreateDescriptorPool, d.vk.DestroyDescriptorPool, unsafe.Pointer(&descriptorPoolCreateInfo{
		sType: structureTypeDescriptorPoolCreateInfo, maxSets: mostRuns,
		poolSizeCount: 1, pPoolSizes: &descriptorPoolSize{descriptorTypeStorageBuffer, mostRuns * compute.MostBuffers},
	}))
	if d.clockBits() > 0 {
		s.timestamps = s.create(makingStream, d.vk.CreateQueryPool, d.vk.DestroyQueryPool, unsafe.Pointer(&queryPoolCreateInfo{
			sType: structureTypeQueryPoolCreateInfo, queryType: queryTypeTimestamp, queryCount: 2 * mostRuns,
		}))
	}
	if s.err == nil {
		s.err = s.down.grow(d, leastStaging)
	}
	if s.err != nil {
		s.Free()
		return nil, s.err
	}
	s.forget()
	return s, nil
}

// Free need not wait: work is on the device only within submit.
func (s *stream) Free() {
	s.objects.Free()
	s.up.free()
	s.down.free()
}

func (s *stream) Write(to compute.Buffer, at int, words []uint32) {
	b := to.(*buffer)
	s.inPieces(&s.up, b, at, words, func(at, staged int, piece []uint32) {
		copy(s.up.mapped[staged:], piece)
		r := &s.ahead
		if s.rest.begun {
			r = &s.rest
		}
		r.copy(b, at, s.up.buffer, staged, len(piece))
	})
}

func (s *stream) Read(from compute.Buffer, at int, words []uint32) {
	b := from.(*buffer)
	s.inPieces(&s.down, b, at, words, func(at, staged int, piece []uint32) {
		s.rest.copy(s.down.buffer, staged, b, at, len(piece))
		s.reads = append(s.reads, read{piece, staged})
	})
}

// inPieces gives each piece of a transfer its place in the buffer and in the staging.
func (s *stream) inPieces(through *staging, b *buffer, at int, words []uint32, move func(at, staged int, piece []uint32)) {
	if s.err == nil {
		s.err = b.holds(at, len(words))
	}
	for s.err == nil && len(words) > 0 {
		if len(words) > through.room() {
			wanted := through.used + len(words)
			if s.submit(); s.err == nil {
				s.err = through.grow(s.device, wanted)
			}
			if s.err != nil {
				return
			}
		}
		count := min(len(words), through.room())
		move(at, through.take(count), words[:count])
		at, words = at+count, words[count:]
	}
}

func (s *stream) Run(compiled compute.Pipeline, invocations int, buffers []compute.Buffer, numbers []uint32) {
	p := compiled.(*pipeline)
	if s.err == nil && (len(buffers) != p.buffers || len(numbers) != p.numbers || invocations > compute.MostInvocations) {
		s.err = fmt.Errorf("a program of %d buffers and %d numbers cannot run %d times with %d and %d", p.buffers, p.numbers, invocations, len(buffers), len(numbers))
	}
	if s.runs == mostRuns {
		s.submit()
	}
	if invocations <= 0 || !s.rest.next() || !s.bind(p, buffers) {
		return
	}
	commands := s.rest.commands
	if len(numbers) > 0 {
		s.vk.CmdPushConstants.call(commands, p.layout, shaderStageComputeBit, 0, 4*uintptr(len(numbers)), uintptr(unsafe.Pointer(&numbers[0])))
	}
	s.stamp(2 * s.runs)
	s.vk.CmdDispatch.call(commands, uintptr((invocations+compute.GroupSize-1)/compute.GroupSize), 1, 1)
	s.stamp(2*s.runs + 1)
	s.runs++
}

func (s *stream) bind(p *pipeline, buffers []compute.Buffer) bool {
	if s.runs == 0 {
		s.vk.ResetDescriptorPool.call(s.handle, s.descriptors, 0)
	}
	var set handle
	info := &descriptorSetAllocateInfo{
		sType: structureTypeDescriptorSetAllocateInfo, descriptorPool: s.descriptors, descriptorSetCount: 1, pSetLayouts: &p.setLayout,
	}
	if !s.check(recordingWork, s.vk.AllocateDescriptorSets.call(s.handle, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&set)))) {
		return false
	}
	for i, b := range buffers {
		s.bufferInfos[i] = descriptorBufferInfo{buffer: b.(*buffer).buffer, Range: wholeSize}
		s.bindings[i] = writeDescriptorSet{
			sType: structureTypeWriteDescriptorSet, dstSet: set, dstBinding: uint32(i),
			descriptorCount: 1, descriptorType: descriptorTypeStorageBuffer, pBufferInfo: &s.bufferInfos[i],
		}
	}
	s.vk.UpdateDescriptorSets.call(s.handle, uintptr(len(buffers)), uintptr(unsafe.Pointer(&s.bindings)), 0, 0)
	s.vk.CmdBindPipeline.call(s.rest.commands, pipelineBindPointCompute, p.pipeline)
	s.vk.CmdBindDescriptorSets.call(s.rest.commands, pipelineBindPointCompute, p.layout, 0, 1, uintptr(unsafe.Pointer(&set)), 0, 0)
	return true
}
