package gputest

// Software drivers take many seconds over a program, so each is opened once and keeps what it has compiled.

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
)

var drivers, pipelines sync.Map

func once[T any](known *sync.Map, key string, create func() (T, error)) (T, error) {
	get, _ := known.LoadOrStore(key, sync.OnceValues(create))
	return get.(func() (T, error))()
}

// kept fails the test if a buffer or a stream has not been freed when the device is closed.
func kept(t *testing.T, info compute.Info) compute.Info {
	open := info.Open
	info.Open = func() (compute.Device, error) {
		driver, err := once(&drivers, info.API, open)
		return &keptDevice{Device: driver, t: t, api: info.API}, err
	}
	return info
}

type keptDevice struct {
	compute.Device
	t     *testing.T
	api   string
	taken atomic.Int64
}

func (d *keptDevice) Compile(p compute.Program) (compute.Pipeline, error) {
	if tracing := programs.Named("TraceSamples"); d.api == "vulkan" && p.OpenCL == tracing.OpenCL && p.Buffers == tracing.Buffers {
		p.Constants = slices.Concat([]uint32{widened(tracing, p.Constants[0])}, p.Constants[1:])
	}
	return once(&pipelines, fmt.Sprint(d.api, p.Constants, p.OpenCL), func() (compute.Pipeline, error) { return d.Device.Compile(p) })
}

// widened leaves lavapipe, which is by far the slower, two sets of features to compile. A feature too many does no harm.
func widened(source *compute.Source, features uint32) uint32 {
	all := uint32(1)<<len(source.Features) - 1
	rare := uint32(1)<<slices.Index(source.Features, "gloss") | 1<<slices.Index(source.Features, "veils")
	if features&rare == 0 {
		return all &^ rare
	}
	return all
}

func (d *keptDevice) Close() {
	if taken := d.taken.Load(); taken != 0 {
		d.t.Errorf("%d buffers and streams were not freed", taken)
	}
}

func (d *keptDevice) NewBuffer(words int) (compute.Buffer, error) {
	buffer, err := d.Device.NewBuffer(words)
	if err != nil {
		return nil, err
	}
	d.taken.Add(1)
	return &countedBuffer{buffer, d}, nil
}

type countedBuffer struct {
	compute.Buffer
	device *keptDevice
}

func (b *countedBuffer) Free() {
	b.device.taken.Add(-1)
	b.Buffer.Free()
}

func (d *keptDevice) NewStream() (compute.Stream, error) {
	stream, err := d.Device.NewStream()
	if err != nil {
		return nil, err
	}
	d.taken.Add(1)
	return countedStream{stream, d}, nil
}

type countedStream struct {
	compute.Stream
	device *keptDevice
}

func (s countedStream) Write(to compute.Buffer, at int, words []uint32) {
	s.Stream.Write(to.(*countedBuffer).Buffer, at, words)
}

func (s countedStream) Read(from compute.Buffer, at int, words []uint32) {
	s.Stream.Read(from.(*countedBuffer).Buffer, at, words)
}

func (s countedStream) Run(pipeline compute.Pipeline, invocations int, buffers []compute.Buffer, numbers []uint32) {
	var own []compute.Buffer
	for _, buffer := range buffers {
		own = append(own, buffer.(*countedBuffer).Buffer)
	}
	s.Stream.Run(pipeline, invocations, own, numbers)
}

func (s countedStream) Free() {
	s.device.taken.Add(-1)
	s.Stream.Free()
}
