// Package compute is what Kiln asks of a GPU's driver: buffers of words, compiled programs, and streams of work.
// It knows nothing of baking.
package compute

import "time"

// GroupSize is the number of invocations that a device starts together.
const GroupSize = 64

// The most that a program may take. MostInvocations is for one run.
const (
	MostBuffers     = 16
	MostNumbers     = 32
	MostInvocations = 65535 * GroupSize
)

// Kind ranks devices, from the least wanted up.
type Kind uint8

// The kinds.
const (
	// Software runs on the processor.
	Software Kind = iota
	Integrated
	Discrete
)

// Info describes a device without opening it.
type Info struct {
	// API is vulkan or opencl, and Index the device's place among all that the API lists.
	API   string
	Index int
	// Driver is a short name with a version.
	Name, Driver string
	Kind         Kind
	// Memory is the device's own, in bytes. LargestBuffer is the most words in one that a program can address.
	Memory        uint64
	LargestBuffer int
	// Unfit says why the device cannot be opened, and is empty if it can.
	Unfit string
	// Open returns a new connection to the device.
	Open func() (Device, error)
}

// Program is one kernel in each API's form.
type Program struct {
	// SPIRV has the entry point main, a storage buffer at each of the first bindings of set 0, its numbers as push
	// constants, and its constants as the first specialisation constants.
	SPIRV []byte
	// OpenCL has the kernel named run, which takes its buffers and then its numbers. Its constants are the macros
	// CONSTANT0, CONSTANT1 and so on.
	OpenCL           string
	Buffers, Numbers int
	Constants        []uint32
}

// Device may be used from several goroutines. After an error from a stream's Finish, all that it has made can only be freed.
type Device interface {
	// NewBuffer leaves the words undefined. When the device's own memory is full it takes the computer's, if it can.
	NewBuffer(words int) (Buffer, error)
	// Compile may take seconds. The pipeline lasts as long as the device.
	Compile(program Program) (Pipeline, error)
	NewStream() (Stream, error)
	// Close frees whatever is left of all that the device has made. No stream may be in use, but it waits for a Compile.
	Close()
}

// Buffer is memory that programs work on.
type Buffer interface {
	// Free must wait until every stream that has used the buffer has finished.
	Free()
}

// Pipeline is a compiled program. Several streams may run it at once.
type Pipeline any

// Stream is work for one goroutine. Each step sees the results of those before it, and of whatever any stream had
// finished by then. The first error ends the work and is kept for Finish.
type Stream interface {
	// Write has done with the words when it returns.
	Write(to Buffer, at int, words []uint32)
	// Run starts at least so many invocations, in whole groups. One buffer may be given twice if it is only read.
	Run(pipeline Pipeline, invocations int, buffers []Buffer, numbers []uint32)
	// Read fills the words by the time that Finish returns. Until then no other read may be given any of them.
	Read(from Buffer, at int, words []uint32)
	// Finish waits for the steps so far, and returns how long the device took over the runs among them.
	Finish() (time.Duration, error)
	Free()
}
