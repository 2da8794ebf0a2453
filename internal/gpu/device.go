// Package gpu runs the kernel's programs on a graphics card. Work that a device cannot do, because it is lost or too
// small, is handed back for the CPU to do.
package gpu

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Device is an open one. The nil device takes no work.
type Device struct {
	compute.Info
	// Note, if set, is told once that the driver is taking long. It may be called from any goroutine.
	Note   func(string)
	noted  sync.Once
	driver compute.Device
	// warn is told once of each reason for which the CPU takes over.
	warn   func(string)
	warned sync.Map
	lost   atomic.Bool

	pipelines  sync.Map // of functions that compile once
	worlds     residence
	batcher    batcher
	shift      *shift
	background sync.WaitGroup

	busy busyClock
	rays atomic.Int64
}

// Open takes a function for warnings, which may be called from any goroutine.
func Open(info compute.Info, warn func(string)) (*Device, error) {
	driver, err := info.Open()
	if err != nil {
		return nil, err
	}
	d := &Device{Info: info, driver: driver, warn: warn}
	d.batcher.open(d)
	return d, nil
}

// Close frees all that it has taken. A driver that is still compiling is not waited for long, and is closed later.
func (d *Device) Close() {
	if d == nil {
		return
	}
	closed := make(chan struct{})
	go func() {
		d.background.Wait()
		d.Vacate()
		d.driver.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}

// Usage returns how long its programs have run so far, and the rays that they have traced.
func (d *Device) Usage() (busy time.Duration, rays int64) {
	if d == nil {
		return 0, 0
	}
	return d.busy.read(), d.rays.Load()
}

func (d *Device) works() bool { return d != nil && !d.lost.Load() }

func (d *Device) noteCompiling() {
	if d.Note != nil {
		d.noted.Do(func() {
			d.Note(NameOf(d.Info) + " is compiling Kiln's programs; most drivers do that only once for each kind of scene")
		})
	}
}

// unfitWork is the error for work that a sound device cannot do. Any other loses the device.
type unfitWork string

func (e unfitWork) Error() string { return string(e) }

// report tells the user why the CPU takes over.
func (d *Device) report(err error) {
	name := fmt.Sprintf("%s (%s)", NameOf(d.Info), d.Name)
	if unfit, ok := errors.AsType[unfitWork](err); ok {
		if _, told := d.warned.LoadOrStore(unfit, true); !told {
			d.warn(fmt.Sprintf("%s: %s, so the CPU does that part", name, unfit))
		}
	} else if !d.lost.Swap(true) {
		d.warn(fmt.Sprintf("%s has failed, so the CPU does the rest: %v", name, err))
	}
}

// Prepare starts to compile programs that take no world, so that their first runs need not wait. An error shows then.
func (d *Device) Prepare(names ...string) { d.prepare(nil, names...) }

// Expect is Prepare for the programs that will gather in a world. They need not know its trees.
func (d *Device) Expect(world *kernel.World) {
	m := image{onlyLasting: true}
	m.add(world)
	d.prepare(m.features, tracing, folding)
}

func (d *Device) prepare(features map[string]bool, names ...string) {
	d.background.Go(func() {
		for i := 0; i < len(names) && d.works(); i++ {
			source := programs.Named(names[i])
			_, _ = d.pipeline(source, compute.Variant{Features: d.featureBits(source, features)})
		}
	})
}

func (d *Device) pipeline(source *compute.Source, variant compute.Variant) (compute.Pipeline, error) {
	type key struct {
		*compute.Source
		compute.Variant
	}
	compile, _ := d.pipelines.LoadOrStore(key{source, variant}, sync.OnceValues(func() (compute.Pipeline, error) {
		return d.driver.Compile(source.For(variant))
	}))
	return compile.(func() (compute.Pipeline, error))()
}
