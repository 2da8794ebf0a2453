// Package gputest gives tests the software devices, and ways to make them fail.
package gputest

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/vulkan"
	"github.com/kiln-bake/kiln/internal/outside"
)

// Each runs a test on the software device of each API. It fails if Vulkan's validation layer has anything to say.
func Each(t *testing.T, test func(t *testing.T, info compute.Info)) {
	t.Helper()
	for _, api := range gpu.APIs {
		t.Run(api.Name, func(t *testing.T) { test(t, Software(t, api)) })
	}
}

// Software returns that device of one API.
func Software(t *testing.T, api gpu.API) compute.Info {
	t.Helper()
	t.Setenv(vulkan.ValidateVariable, "1")
	devices, err := api.Devices()
	at := slices.IndexFunc(devices, func(d compute.Info) bool { return d.Kind == compute.Software && d.Unfit == "" })
	if at < 0 {
		t.Log(err)
		outside.Missing(t, "a software device for "+api.Name)
	}
	t.Cleanup(func() {
		for _, complaint := range vulkan.Complaints() {
			t.Error(complaint)
		}
	})
	return kept(t, devices[at])
}

// Offer makes a device the only one for the rest of a test, and returns the name by which a job asks for it.
func Offer(t *testing.T, info compute.Info) string {
	apis := gpu.APIs
	t.Cleanup(func() { gpu.APIs = apis })
	gpu.APIs = []gpu.API{{Name: info.API, Devices: func() ([]compute.Info, error) { return []compute.Info{info}, nil }}}
	return info.API + ":0"
}

// Failing returns a device that is lost once its streams have finished so many times. What is read then is garbage.
func Failing(info compute.Info, afterFinishes int) compute.Info {
	open := info.Open
	info.Open = func() (compute.Device, error) {
		device, err := open()
		failing := &failingDevice{Device: device}
		failing.left.Store(int64(afterFinishes))
		return failing, err
	}
	return info
}

type failingDevice struct {
	compute.Device
	left atomic.Int64
}

func (d *failingDevice) NewStream() (compute.Stream, error) {
	stream, err := d.Device.NewStream()
	if err != nil {
		return nil, err
	}
	return &failingStream{Stream: stream, device: d}, nil
}

type failingStream struct {
	compute.Stream
	device *failingDevice
	reads  [][]uint32
}

func (s *failingStream) Read(from compute.Buffer, at int, words []uint32) {
	s.reads = append(s.reads, words)
	s.Stream.Read(from, at, words)
}

func (s *failingStream) Finish() (time.Duration, error) {
	took, err := s.Stream.Finish()
	reads := s.reads
	if s.reads = nil; s.device.left.Add(-1) >= 0 {
		return took, err
	}
	for _, words := range reads {
		for i := range words {
			words[i] = 0x7F7F7F7F
		}
	}
	return 0, errors.New("the device was lost")
}
