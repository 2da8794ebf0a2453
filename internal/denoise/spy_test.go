package denoise

// A driver that counts what is asked of it, and fails when told to.

import (
	"errors"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// sharedDriver stays open for a whole test, so that each program is compiled once.
type sharedDriver struct {
	compute.Device
	compiled sync.Map
}

func share(t *testing.T, info compute.Info) *sharedDriver {
	t.Helper()
	driver, err := info.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(driver.Close)
	return &sharedDriver{Device: driver}
}

func (d *sharedDriver) Compile(program compute.Program) (compute.Pipeline, error) {
	compile, _ := d.compiled.LoadOrStore(program.OpenCL, sync.OnceValues(func() (compute.Pipeline, error) { return d.Device.Compile(program) }))
	return compile.(func() (compute.Pipeline, error))()
}

// lend gives a graph a device of its own on this driver.
func (d *sharedDriver) lend(t *testing.T, info compute.Info, g *Graph, wrappers ...func(compute.Info) compute.Info) *spy {
	t.Helper()
	s := &spy{sharedDriver: d, stepsLeft: math.MaxInt, onFinish: func() {}}
	info.Open = func() (compute.Device, error) { return s, nil }
	for _, wrap := range wrappers {
		info = wrap(info)
	}
	device, err := gpu.Open(info, func(warning string) { s.warnings = append(s.warnings, warning) })
	if err != nil {
		t.Fatal(err)
	}
	leave := g.UseDevice(device)
	t.Cleanup(func() {
		if leave(); s.held != 0 {
			t.Errorf("%d buffers were never freed", s.held)
		}
	})
	return s
}

type spy struct {
	*sharedDriver
	stepsLeft, runs, finishes, written, buffers, held int
	warnings                                          []string
	onFinish                                          func()
}

var errBroken = errors.New("broken")

func (s *spy) step() bool {
	s.stepsLeft--
	return s.stepsLeft >= 0
}

// did checks that the device has done all the work.
func (s *spy) did(t *testing.T, runs int) {
	t.Helper()
	if s.runs != runs || s.warnings != nil {
		t.Errorf("%d runs instead of %d, with the warnings %q", s.runs, runs, s.warnings)
	}
}

type spiedBuffer struct {
	compute.Buffer
	spy *spy
}

func (s *spy) NewBuffer(words int) (compute.Buffer, error) {
	if !s.step() {
		return nil, errBroken
	}
	buffer, err := s.sharedDriver.NewBuffer(words)
	s.buffers, s.held = s.buffers+1, s.held+1
	return spiedBuffer{buffer, s}, err
}

func (b spiedBuffer) Free() {
	b.spy.held--
	b.Buffer.Free()
}

type spiedStream struct {
	compute.Stream
	*spy
}

func (s *spy) NewStream() (compute.Stream, error) {
	if !s.step() {
		return nil, errBroken
	}
	stream, err := s.sharedDriver.NewStream()
	return spiedStream{stream, s}, err
}

func (s spiedStream) Write(to compute.Buffer, at int, words []uint32) {
	if s.written += len(words); s.step() {
		s.Stream.Write(to.(spiedBuffer).Buffer, at, words)
	}
}

func (s spiedStream) Run(pipeline compute.Pipeline, invocations int, buffers []compute.Buffer, numbers []uint32) {
	var own []compute.Buffer
	for _, buffer := range buffers {
		own = append(own, buffer.(spiedBuffer).Buffer)
	}
	if s.runs++; s.step() {
		s.Stream.Run(pipeline, invocations, own, numbers)
	}
}

func (s spiedStream) Read(from compute.Buffer, at int, words []uint32) {
	if s.step() {
		s.Stream.Read(from.(spiedBuffer).Buffer, at, words)
	} else {
		clear(words)
	}
}

func (s spiedStream) Finish() (time.Duration, error) {
	took, err := s.Stream.Finish()
	s.onFinish()
	if s.finishes++; !s.step() {
		return 0, errBroken
	}
	return took, err
}
