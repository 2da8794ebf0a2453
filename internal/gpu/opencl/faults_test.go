//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package opencl

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/native"
)

// spy stands between the host and a real driver.
type spy struct {
	hardware
	// fault may fail a call instead of passing it on, and after may change its answer.
	fault func(name string, arguments []uintptr) status
	after func(name string, arguments []uintptr)
	// alive counts the objects made and not yet released.
	alive int
	calls map[string]int
}

// statusAt is the argument that takes the status, in the functions that return something else.
var statusAt = map[string]int{
	"clCreateContext": 5, "clCreateCommandQueue": 3, "clCreateBuffer": 4, "clCreateProgramWithSource": 4, "clCreateKernel": 2, "clEnqueueMapBuffer": 9,
}

func put[T any](address uintptr, value T) { **(**T)(unsafe.Pointer(&address)) = value }

func newSpy(t *testing.T) *spy {
	s := &spy{
		hardware: firstHardware(t), calls: map[string]int{},
		fault: func(string, []uintptr) status { return clSuccess }, after: func(string, []uintptr) {},
	}
	// Runs do not wait for their turn, as on a card.
	s.platformName = "Maker"
	for name, function := range s.cl.functions() {
		original := *function.address
		*function.address = native.Function(purego.NewCallback(func(a, b, c, d, e, f, g, h, i, j uintptr) uintptr {
			return s.pass(name, original, []uintptr{a, b, c, d, e, f, g, h, i, j})
		}))
	}
	return s
}

func (s *spy) pass(name string, original native.Function, arguments []uintptr) uintptr {
	s.calls[name]++
	if code := s.fault(name, arguments); code != clSuccess {
		if at, makes := statusAt[name]; makes {
			put(arguments[at], code)
			return 0
		}
		return uintptr(code)
	}
	switch name {
	case "clEnqueueReadBuffer", "clEnqueueWriteBuffer", "clEnqueueNDRangeKernel":
		if event := arguments[8]; event != 0 {
			s.alive++
		}
	default:
		if _, makes := statusAt[name]; makes {
			s.alive++
		} else if strings.HasPrefix(name, "clRelease") || name == "clEnqueueUnmapMemObject" {
			s.alive--
		}
	}
	defer s.after(name, arguments)
	return original.Call(arguments...)
}

// session opens the device, adds seven to some words, and closes it.
func (s *spy) session(count int) ([]uint32, error) {
	d, err := s.info(0).Open()
	if err != nil {
		return nil, err
	}
	defer d.Close()
	words := make([]uint32, count)
	return words, roundTrip(d, kernel("b[i] += n;"), 7, words)
}

func allSeven(words []uint32) bool { return slices.Min(words) == 7 && slices.Max(words) == 7 }

func TestAnyFailedCallIsReportedAndLeaksNothing(t *testing.T) {
	s := newSpy(t)
	for _, failing := range []string{
		"clCreateContext", "clCreateCommandQueue", "clCreateProgramWithSource", "clBuildProgram", "clCreateKernel", "clCreateBuffer",
		"clEnqueueMapBuffer", "clEnqueueWriteBuffer", "clSetKernelArg", "clEnqueueNDRangeKernel", "clFlush", "clEnqueueReadBuffer", "clFinish", "clGetEventInfo",
	} {
		for nth := 1; ; nth++ {
			clear(s.calls)
			failed, closing := false, false
			s.fault = func(name string, _ []uintptr) status {
				if closing = closing || name == "clReleaseCommandQueue"; name != failing || s.calls[name] != nth || closing {
					return clSuccess
				}
				failed = true
				return clInvalidContext
			}
			// A real clFinish that fails has still ended the work.
			s.after = func(name string, arguments []uintptr) {
				if failing == "clFinish" && name == "clEnqueueReadBuffer" {
					firstHardware(t).cl.finish.Call(arguments[0])
				}
			}
			words, err := s.session(compute.GroupSize)
			if s.alive != 0 {
				t.Fatalf("call %d of %s leaves %d objects", nth, failing, s.alive)
			}
			if !failed {
				if nth == 1 || err != nil || !allSeven(words) {
					t.Errorf("without call %d of %s: %v", nth, failing, err)
				}
				break
			}
			if !errors.Is(err, clInvalidContext) || !strings.Contains(err.Error(), "the device was lost") {
				t.Errorf("call %d of %s gives %v", nth, failing, err)
			}
		}
	}
}

func TestCommandCutShortIsAnErrorAndDeliversNothing(t *testing.T) {
	s := newSpy(t)
	s.after = func(name string, arguments []uintptr) {
		if name == "clGetEventInfo" && s.calls[name] == 2 {
			put(arguments[3], clOutOfResources)
		}
	}
	words, err := s.session(compute.GroupSize)
	if !strings.HasPrefix(fmt.Sprint(err), "cannot run a program: the device ran out") || slices.Max(words) != 0 || s.alive != 0 {
		t.Errorf("got %v, %v and %d objects", err, words, s.alive)
	}
}

func TestBufferThatTheDeviceFindsNoRoomForGoesToTheComputer(t *testing.T) {
	s := newSpy(t)
	s.fault = func(name string, _ []uintptr) status {
		if name == "clEnqueueMigrateMemObjects" {
			return clMemObjectAllocationFailure
		}
		return clSuccess
	}
	words, err := s.session(compute.GroupSize)
	if err != nil || !allSeven(words) || s.alive != 0 {
		t.Errorf("got %v, %v and %d objects", err, words, s.alive)
	}
}

func TestDeviceIsNotAskedForMoreMemoryThanItHas(t *testing.T) {
	s := newSpy(t)
	s.memoryBytes = 10 << 20
	var inComputer []bool
	s.after = func(name string, arguments []uintptr) {
		if name == "clCreateBuffer" {
			inComputer = append(inComputer, arguments[1]&clMemAllocHostPtr != 0)
		}
	}
	d := opened(t, s.hardware)
	var buffers []compute.Buffer
	for i := range 5 {
		if i == 3 {
			buffers[0].Free()
			buffers[2].Free()
		}
		buffer, err := d.NewBuffer(1 << 20)
		must(t, err)
		buffers = append(buffers, buffer)
	}
	if want := []bool{false, false, true, false, true}; !slices.Equal(inComputer, want) {
		t.Errorf("got %v, want %v", inComputer, want)
	}
}

func TestWhatIsFreedGoesBackToTheDriver(t *testing.T) {
	s := newSpy(t)
	computetest.Freeing(t, s.info(0), func() int { return s.alive })
}

func TestBatchWaitsOnceAndMakesNothingNew(t *testing.T) {
	s := newSpy(t)
	d, words := opened(t, s.hardware), make([]uint32, 1<<18)
	pipeline, compileErr := d.Compile(kernel("b[i] += n;"))
	buffer, bufferErr := d.NewBuffer(len(words))
	stream, streamErr := d.NewStream()
	must(t, errors.Join(compileErr, bufferErr, streamErr))
	for range 2 {
		clear(s.calls)
		stream.Write(buffer, 0, words)
		stream.Run(pipeline, len(words), []compute.Buffer{buffer}, []uint32{1})
		for at := 0; at < len(words); at += 1 << 10 {
			stream.Read(buffer, at, words[at:at+1<<10])
		}
		_, err := stream.Finish()
		must(t, err)
	}
	if s.calls["clFinish"] != 1 || s.calls["clCreateBuffer"] != 0 || s.calls["clEnqueueReadBuffer"] != 1 || slices.Min(words) != 2 {
		t.Errorf("got %d by the calls %v", slices.Min(words), s.calls)
	}
}

func TestDevicesClockIsBelievedOnlyWithinTheTimeThatPassed(t *testing.T) {
	s := newSpy(t)
	const passed = time.Second
	for _, c := range []struct {
		name       string
		start, end uint64
		want       time.Duration
	}{
		{"Card", 100, 350, 500}, {"Card", 100, 1e12, passed}, {"Card", 350, 100, passed}, {"Card", 0, 0, passed}, {"Apple M1", 100, 350, passed},
	} {
		s.name = c.name
		s.cl.getEventProfilingInfo = native.Function(purego.NewCallback(func(_, which, _, answer, _ uintptr) uintptr {
			put(answer, map[uint32]uint64{clProfilingCommandStart: c.start, clProfilingCommandEnd: c.end}[uint32(which)])
			return 0
		}))
		timed := &queue{device: &device{hardware: s.hardware}, steps: []step{{task: running}, {task: reading}, {task: running}}}
		if got := timed.timeOfRuns(passed); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
