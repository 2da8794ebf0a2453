// Package host is the part of a compute.Device that is the same for every API: it checks arguments, stages transfers,
// and frees what is left. An API need only provide a Driver.
package host

import (
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Driver is an open device. It is called from several goroutines, and only with arguments that are in range.
type Driver interface {
	// NewBuffer is asked for at least one word.
	NewBuffer(words int) (Object, error)
	NewBlock(words int) (Block, error)
	Compile(program compute.Program) (Object, error)
	NewQueue() (Queue, error)
	// Close comes after all that it has made is freed.
	Close()
}

// Object is anything that a driver makes. It is freed once.
type Object interface{ Free() }

// Block is memory that both the processor and the device reach.
type Block struct {
	Object
	Words []uint32
}

// Transfer is one copy, of at least one word, between a buffer and a block.
type Transfer struct {
	Buffer             Object
	Block              Block
	At, InBlock, Words int
}

// Queue does one stream's steps in order. After an error it is only waited for and freed.
type Queue interface {
	Write(Transfer) error
	Read(Transfer) error
	// Run starts at least one group, and has done with the slices when it returns.
	Run(pipeline Object, groups int, buffers []Object, numbers []uint32) error
	// Wait returns how long the runs took. The device has then done with the blocks, even if there is an error.
	Wait() (time.Duration, error)
	// Free need not do the steps that are left, but waits for any that the device has begun.
	Free()
}
