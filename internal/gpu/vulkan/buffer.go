//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Buffers, and the choice of memory for each use.

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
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
	forUploads = purpose{bufferUsageTransferSrcBit, []wish{{visible | coherent, local}, {with: visible | coherent}}}
	// The processor reads memory that is not cached many times more slowly.
	forDownloads = purpose{
		bufferUsageTransferDstBit,
		[]wish{{visible | cached, local}, {with: visible | cached}, {visible, local}, {with: visible}},
	}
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
	words          int
}

func (d *device) NewBuffer(words int) (compute.Buffer, error) {
	if most := d.physical.largestBuffer(); words < 0 || words > most {
		return nil, fmt.Errorf("a buffer of %d bytes is needed, and the device allows %d", 4*words, 4*most)
	}
	b, err := d.newBuffer(words, forPrograms)
	if err != nil {
		return nil, err
	}
	return b, nil
}

func (d *device) newBuffer(words int, use purpose) (*buffer, error) {
	b := &buffer{objects: objects{device: d}, words: words}
	// Vulkan has no empty buffers.
	info := &bufferCreateInfo{sType: structureTypeBufferCreateInfo, size: 4 * uint64(max(words, 1)), usage: use.usage}
	if len(d.families) > 1 {
		info.sharingMode, info.queueFamilyIndexCount, info.pQueueFamilyIndices = sharingModeConcurrent, uint32(len(d.families)), &d.families[0]
	}
	task := fmt.Sprintf("make a buffer of %d bytes", info.size)
	b.buffer = b.create(task, d.vk.CreateBuffer, d.vk.DestroyBuffer, unsafe.Pointer(info))
	if b.err != nil || !b.check(task, b.allocate(use)) || !b.check(task, d.vk.BindBufferMemory.call(d.handle, b.buffer, b.memory, 0)) {
		b.Free()
		return nil, b.err
	}
	return b, nil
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

func (b *buffer) holds(at, words int) error {
	if at < 0 || words > b.words-at {
		return fmt.Errorf("%d words at %d lie outside a buffer of %d", words, at, b.words)
	}
	return nil
}
