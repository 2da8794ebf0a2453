// Package computetest holds the tests that every implementation of package compute must pass.
package computetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Run tests a device, which it opens afresh for each situation. What a situation does not free is left to Close.
func Run(t *testing.T, info compute.Info) {
	for _, situation := range []struct {
		name string
		test func(rig)
	}{
		{"the description is complete", description},
		{"steps keep their order", order},
		{"transfers go to their offsets", offsets},
		{"a write has done with its words", writeCopies},
		{"large transfers arrive whole", largeTransfers},
		{"many steps go before one finish", manySteps},
		{"empty steps do nothing", emptySteps},
		{"invocations come in whole groups", wholeGroups},
		{"the most invocations all start", mostInvocations},
		{"the most buffers and numbers arrive", mostArguments},
		{"each pipeline keeps its constants", constants},
		{"one buffer is given twice", bufferTwice},
		{"only runs are timed", timing},
		{"streams run at once", concurrentStreams},
		{"programs compile while a stream runs", concurrentCompiles},
		{"a stream sees what another finished", handOver},
		{"a stream is freed unfinished", freedUnfinished},
		{"a program does not compile", badProgram},
		{"a buffer is past the limit", bufferPastLimit},
		{"a transfer is past the end", transferPastEnd},
		{"a run has the wrong arguments", wrongArguments},
	} {
		t.Run(situation.name, func(t *testing.T) {
			r := open(t, info)
			defer r.device.Close()
			situation.test(r)
		})
	}
}

func description(r rig) {
	info := r.info
	if info.API == "" || info.Name == "" || info.Driver == "" || info.Unfit != "" {
		r.Errorf("a name is missing, or the device opens though unfit: %+v", info)
	}
	if info.LargestBuffer < 1<<24 || uint64(info.LargestBuffer)*4 > info.Memory {
		r.Errorf("the largest buffer has %d words, in a memory of %d bytes", info.LargestBuffer, info.Memory)
	}
}

func badProgram(r rig) {
	good := stepping(r)
	bad := good
	bad.SPIRV, bad.OpenCL = good.SPIRV[:len(good.SPIRV)/8*4], good.OpenCL[:len(good.OpenCL)/2]
	for _, program := range []compute.Program{bad, {SPIRV: []byte("not a program"), OpenCL: "not a program"}, {}} {
		if _, err := r.device.Compile(program); err == nil {
			r.Errorf("%q compiled", program.OpenCL)
		}
	}
	order(r)
}

func bufferPastLimit(r rig) {
	if _, err := r.device.NewBuffer(r.info.LargestBuffer + 1); err == nil {
		r.Error("the buffer was made")
	}
	offsets(r)
}

func transferPastEnd(r rig) {
	buffer := r.newBuffer(10)
	for name, transfer := range map[string]func(compute.Stream, compute.Buffer, int, []uint32){
		"write": compute.Stream.Write, "read": compute.Stream.Read,
	} {
		stream := r.newStream()
		transfer(stream, buffer, 8, make([]uint32, 3))
		transfer(stream, buffer, 0, make([]uint32, 3))
		if _, err := stream.Finish(); err == nil {
			r.Errorf("the %s gave no error", name)
		}
		stream.Free()
	}
}

func wrongArguments(r rig) {
	pipeline, b := r.compile(stepping(r)), r.newBuffer(1)
	for want, run := range map[string]func(compute.Stream){
		"it takes 2 and 2": func(s compute.Stream) { s.Run(pipeline, 1, []compute.Buffer{b}, []uint32{0, 0}) },
		"and 1 numbers":    func(s compute.Stream) { s.Run(pipeline, 1, []compute.Buffer{b, b}, []uint32{0}) },
		"times at once": func(s compute.Stream) {
			s.Run(pipeline, compute.MostInvocations+1, []compute.Buffer{b, b}, []uint32{0, 0})
		},
	} {
		stream := r.newStream()
		run(stream)
		if _, err := stream.Finish(); !strings.Contains(fmt.Sprint(err), want) {
			r.Errorf("got %v, want %q", err, want)
		}
	}
}
