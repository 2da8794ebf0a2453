//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Buffers, and the choice of memory for each use.

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

const (
	local    = memoryPropertyDeviceLocalBit
	visible  = memoryPropertyHostVisibleBit
	coherent = memoryPropertyHostCoherentBit
	cached   = memoryPropertyHostCachedBit
)

// purpose is what a buffer is for, with the kinds of memory that suit it from the best down.
type purpose struct {
	usage  uint32
	wishes []wish
}

type wish struct{ with, without uint32 }

var (
	forPrograms = purpose{
		bufferUsageStorageBufferBit | bufferUsageTransferSrcBit | bufferUsageTransferDstBit,
		[]wish{{with: local}, {}},
	}
	// The processor reads memory that is not cached many times more slowly. Every device has some that is coherent.
	forStaging = purpose{bufferUsageTransferSrcBit | bufferUsageTransferDstBit, []wish{
		{visible | coherent | cached, local}, {with: visible | coherent | cached}, {visible | coherent, local}, {with: visible | coherent},
	}}
)

// memoryTypes lists those to try in turn, one for each heap. Drivers put the plainer and faster of two types first.
func (p *physical) memoryTypes(use purpose, needs memoryRequirements) (types []uint32) {
	var heaps []uint32
	for _, w := range use.wishes {
		// Any other property marks memory that takes a feature of its own.
		without := w.without | ^uint32(local|visible|coherent|cached)
		for index, t := range p.memory.memoryTypes[:p.memory.memoryTypeCount] {
			if needs.memoryTypeBits>>index&1 != 0 && t.propertyFlags&(w.with|without) == w.with &&
				needs.size <= p.memory.memoryHeaps[t.heapIndex].size && !slices.Contains(heaps, t.heapIndex) {
				types, heaps = append(types, uint32(index)), append(heaps, t.heapIndex)
			}
		}
	}
	return types
}

type buffer struct {
	objects
	buffer, memory handle
}

func (d *device) NewBuffer(words int) (host.Object, error) { return d.newBuffer(words, forPrograms) }

func (d *device) NewBlock(words int) (host.Block, error) {
	b, err := d.newBuffer(words, forStaging)
	if err != nil {
		return host.Block{}, err
	}
	var first *uint32
	if !b.check("map memory", d.vk.MapMemory.call(d.handle, b.memory, 0, wholeSize, 0, uintptr(unsafe.Pointer(&first)))) {
		b.Free()
		return host.Block{}, b.err
	}
	return host.Block{Object: b, Words: unsafe.Slice(first, words)}, nil
}

func (d *device) newBuffer(words int, use purpose) (*buffer, error) {
	b := &buffer{objects: objects{device: d}}
	info := &bufferCreateInfo{sType: structureTypeBufferCreateInfo, size: 4 * uint64(words), usage: use.usage}
	if len(d.families) > 1 {
		info.sharingMode, info.queueFamilyIndexCount, info.pQueueFamilyIndices = sharingModeConcurrent, uint32(len(d.families)), &d.families[0]
	}
	task := fmt.Sprintf("make a buffer of %d bytes", info.size)
	b.buffer = b.create(task, d.vk.CreateBuffer, d.vk.DestroyBuffer, unsafe.Pointer(info))
	if b.err == nil && b.check(task, b.allocate(use)) {
		b.check(task, d.vk.BindBufferMemory.call(d.handle, b.buffer, b.memory, 0))
	}
	return whole(b, b.err)
}

func (b *buffer) allocate(use purpose) result {
	var needs memoryRequirements
	b.vk.GetBufferMemoryRequirements.call(b.handle, b.buffer, uintptr(unsafe.Pointer(&needs)))
	r := result(errorOutOfDeviceMemory)
	for _, index := range b.physical.memoryTypes(use, needs) {
		info := &memoryAllocateInfo{sType: structureTypeMemoryAllocateInfo, allocationSize: needs.size, memoryTypeIndex: index}
		if r = b.vk.AllocateMemory.call(b.handle, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&b.memory))); r == success {
			b.keep(b.memory, b.vk.FreeMemory)
			break
		}
	}
	return r
}
