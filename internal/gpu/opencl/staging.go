package opencl

// The memory that transfers pass through. It is the driver's, so a card reaches it directly and Go's is never lent.

import "unsafe"

const (
	// blockWords is the most in one transfer. The device moves one block while the next is filled.
	blockWords = 1 << 20
	mostBlocks = 16
	// alignmentWords starts each transfer where a card copies at full speed.
	alignmentWords = 64
)

// block is a buffer in the computer's memory that stays mapped, and that the device knows only by its address.
type block struct {
	memory uintptr
	words  []uint32
}

func (d *device) newBlock() (block, status) {
	var code status
	memory := d.cl.createBuffer.Call(d.context, clMemReadWrite|clMemAllocHostPtr, blockWords*wordBytes, 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		return block{}, code
	}
	address := d.cl.enqueueMapBuffer.Call(d.chores, memory, clTrue, clMapRead|clMapWrite, 0, blockWords*wordBytes, 0, 0, 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		d.cl.releaseMemObject.Call(memory)
		return block{}, code
	}
	return block{memory, unsafe.Slice(*(**uint32)(unsafe.Pointer(&address)), blockWords)}, clSuccess
}

// staging hands out its blocks from first to last, and is rewound when the device has done with them.
type staging struct {
	blocks []block
	used   int
}

// take returns room for as many of the words as one block has left, or nothing when staging cannot grow.
func (s *staging) take(d *device, words int) ([]uint32, status) {
	index, at := s.used/blockWords, s.used%blockWords
	if index == len(s.blocks) {
		if index == mostBlocks {
			return nil, clSuccess
		}
		added, code := d.newBlock()
		if code != clSuccess {
			return nil, code
		}
		s.blocks = append(s.blocks, added)
	}
	words = min(words, blockWords-at)
	s.used += (words + alignmentWords - 1) / alignmentWords * alignmentWords
	return s.blocks[index].words[at : at+words], clSuccess
}

func (s *staging) free(d *device) {
	for _, b := range s.blocks {
		d.cl.enqueueUnmapMemObject.Call(d.chores, b.memory, uintptr(unsafe.Pointer(&b.words[0])), 0, 0, 0)
	}
	d.cl.finish.Call(d.chores)
	for _, b := range s.blocks {
		d.cl.releaseMemObject.Call(b.memory)
	}
	*s = staging{}
}
