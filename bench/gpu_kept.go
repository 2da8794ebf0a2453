package main

// Each bake opens its device and compiles its programs, and not every driver has a cache that makes this quick the
// second time. So the bakes here share one connection and its programs.

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

type keptDevice struct {
	compute.Device
	info      compute.Info
	id        string
	opening   time.Duration
	installed []gpu.API

	lock      sync.Mutex
	pipelines map[programKey]compute.Pipeline
	compiled  time.Duration
}

type programKey struct{ text, constants string }

// keepOpen gives every bake the same device, until it is released.
func keepOpen(name string) (*keptDevice, error) {
	if !gpu.IsName(name) {
		return nil, errors.New("it is not gpu, vulkan:N or opencl:N")
	}
	start := time.Now()
	info, err := gpu.Find(name)
	if err != nil {
		return nil, err
	}
	k := &keptDevice{info: info, id: gpu.NameOf(info), installed: gpu.APIs, pipelines: map[programKey]compute.Pipeline{}}
	if k.Device, err = info.Open(); err != nil {
		return nil, err
	}
	k.opening, info.Open = time.Since(start), func() (compute.Device, error) { return k, nil }
	listed := slices.Repeat([]compute.Info{info}, info.Index+1) // so that it keeps its number
	gpu.APIs = []gpu.API{{Name: info.API, Devices: func() ([]compute.Info, error) { return listed, nil }}}
	return k, nil
}

func (k *keptDevice) release() {
	k.Device.Close()
	gpu.APIs = k.installed
}

func (k *keptDevice) Close() {}

func (k *keptDevice) Compile(program compute.Program) (compute.Pipeline, error) {
	k.lock.Lock()
	defer k.lock.Unlock()
	key := programKey{program.OpenCL, fmt.Sprint(program.Constants)}
	if pipeline, known := k.pipelines[key]; known {
		return pipeline, nil
	}
	start := time.Now()
	pipeline, err := k.Device.Compile(program)
	if k.compiled += time.Since(start); err == nil {
		k.pipelines[key] = pipeline
	}
	return pipeline, err
}

// compiling is the time that has gone on that so far.
func (k *keptDevice) compiling() time.Duration {
	k.lock.Lock()
	defer k.lock.Unlock()
	return k.compiled
}

func (k *keptDevice) describe() string {
	cpu := kiln.Devices().CPU
	return fmt.Sprintf("%s is %q, with the driver %q, which started in %.2f s.\nThe CPU has the %s kernel and %d threads.\n",
		k.id, k.info.Name, k.info.Driver, k.opening.Seconds(), cpu.Kernel, cpu.Threads)
}
