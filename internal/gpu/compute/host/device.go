package host

// An open device, and the record of all that it has made.

import (
	"errors"
	"fmt"
	"maps"
	"sync"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/native"
)

var errClosed = errors.New("the device is closed")

type device struct {
	driver        Driver
	largestBuffer int

	// life is held for reading while anything is made, so that Close waits for a compiler that is still at work.
	life   sync.RWMutex
	closed bool

	// mutex is never held over a call to the driver.
	mutex sync.Mutex
	made  map[Object]struct{}
	// spare blocks pass from stream to stream, since a driver is slow to pin memory.
	spare []Block
	// buffers counts all that it has made.
	buffers int
}

// Describe returns the description with its Open, which calls open unless the device is unfit.
func Describe(info compute.Info, open func() (Driver, error)) compute.Info {
	info.Open = func() (_ compute.Device, err error) {
		if info.Unfit != "" {
			return nil, fmt.Errorf("cannot use the device: %s", info.Unfit)
		}
		d := &device{largestBuffer: info.LargestBuffer, made: map[Object]struct{}{}}
		if native.Shield(func() { d.driver, err = open() }); err != nil {
			return nil, err
		}
		return d, nil
	}
	return info
}

// keep makes an object that Close will free, unless free has.
func keep[T Object](d *device, create func() (T, error)) (made T, err error) {
	d.life.RLock()
	defer d.life.RUnlock()
	if d.closed {
		return made, errClosed
	}
	if made, err = create(); err == nil {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.made[made] = struct{}{}
	}
	return made, err
}

// free does nothing the second time, or after Close.
func (d *device) free(made Object) {
	d.mutex.Lock()
	_, live := d.made[made]
	delete(d.made, made)
	if d.mutex.Unlock(); live {
		made.Free()
	}
}

func (d *device) Close() {
	d.life.Lock()
	defer d.life.Unlock()
	if d.closed {
		return
	}
	d.mutex.Lock()
	left := maps.Clone(d.made)
	d.closed, d.spare = true, nil
	d.mutex.Unlock()
	// Queues go first, since the device may be at work on the rest.
	for made := range left {
		if queue, ok := made.(Queue); ok {
			d.free(queue)
		}
	}
	for made := range left {
		d.free(made)
	}
	d.driver.Close()
}

type buffer struct {
	device *device
	object Object
	// serial orders buffers.
	words, serial int
}

func (d *device) NewBuffer(words int) (compute.Buffer, error) {
	if words < 0 || words > d.largestBuffer {
		return nil, fmt.Errorf("cannot make a buffer of %d words: the device allows %d", words, d.largestBuffer)
	}
	// No API has empty buffers.
	object, err := keep(d, func() (Object, error) { return d.driver.NewBuffer(max(words, 1)) })
	if err != nil {
		return nil, err
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.buffers++
	return &buffer{d, object, words, d.buffers}, nil
}

func (b *buffer) Free() { b.device.free(b.object) }

type pipeline struct {
	object           Object
	buffers, numbers int
}

func (d *device) Compile(program compute.Program) (compute.Pipeline, error) {
	if program.Buffers > compute.MostBuffers || program.Numbers > compute.MostNumbers {
		return nil, fmt.Errorf("cannot compile a program of %d buffers and %d numbers: the most are %d and %d",
			program.Buffers, program.Numbers, compute.MostBuffers, compute.MostNumbers)
	}
	object, err := keep(d, func() (compiled Object, err error) {
		native.Shield(func() { compiled, err = d.driver.Compile(program) })
		return compiled, err
	})
	if err != nil {
		return nil, err
	}
	return &pipeline{object, program.Buffers, program.Numbers}, nil
}
