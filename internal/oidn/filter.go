// Package oidn runs Open Image Denoise's lightmap filter, from a library that is loaded when it is asked for.
package oidn

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/native"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// scratchMegabytes is what the library may take beside a copy of the page. It cuts a larger page into tiles.
const scratchMegabytes = 512

// Filter denoises one page at a time, on the processor.
type Filter struct {
	*library
	device  handle
	threads int
}

// Open loads the library and proves that it can filter lightmaps, so that a bake fails before its work and not after.
func Open(threads int) (*Filter, error) {
	lib, err := find()
	if err != nil {
		return nil, err
	}
	// The library keeps its errors by thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	f := &Filter{lib, lib.newDevice(cpuDevice), max(threads, 1)}
	if f.device != 0 {
		f.setDeviceInt(f.device, "numThreads", int32(f.threads))
		f.setDeviceBool(f.device, "setAffinity", false) // it would tie Go's threads to cores
		f.commitDevice(f.device)
	}
	if err = f.failure(); err == nil {
		_, err = f.run(context.Background(), pixels.New(1, 1, 3))
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s cannot filter lightmaps: %w", lib.path, err)
	}
	return f, nil
}

// Close frees the library's threads and memory.
func (f *Filter) Close() {
	if f.device != 0 {
		f.releaseDevice(f.device)
		f.device = 0
	}
}

// Denoise filters an RGB page in place. The filter knows nothing of charts, so the gutters should be filled before
// and again after. After an error the page is unchanged.
func (f *Filter) Denoise(ctx context.Context, page *pixels.Image) error {
	if page.Channels != 3 {
		return fmt.Errorf("a page for Open Image Denoise needs 3 channels, not %d", page.Channels)
	}
	if f.device == 0 {
		return errors.New("the filter is closed")
	}
	filtered, err := f.run(ctx, page)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	if err := bound(ctx, filtered, page, f.threads); err != nil {
		return err
	}
	copy(page.Values, filtered.Values)
	return nil
}

func (f *Filter) run(ctx context.Context, page *pixels.Image) (*pixels.Image, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// The library holds on to these between calls.
	var pins runtime.Pinner
	defer pins.Unpin()
	filtered, cancelled := pixels.New(page.Width, page.Height, 3), new(atomic.Bool)
	pins.Pin(cancelled)
	defer context.AfterFunc(ctx, func() { cancelled.Store(true) })()

	filter := f.newFilter(f.device, "RTLightmap")
	if filter == 0 {
		return nil, f.failure()
	}
	defer f.releaseFilter(filter)
	for role, image := range map[string]*pixels.Image{"color": page, "output": filtered} {
		pins.Pin(&image.Values[0])
		f.setImage(filter, role, &image.Values[0], float3Format, uintptr(page.Width), uintptr(page.Height), 0, 0, 0)
	}
	f.setFilterInt(filter, "maxMemoryMB", scratchMegabytes)
	f.setMonitor(filter, f.monitor, cancelled)
	f.commitFilter(filter)
	if err := f.failure(); err != nil {
		return nil, err
	}
	f.executeFilter(filter)
	return filtered, f.failure()
}

// failure takes this thread's first error since the last call.
func (f *Filter) failure() error {
	var message *byte
	code := f.deviceError(f.device, &message)
	if code == 0 {
		return nil
	}
	return fmt.Errorf("error %d: %s", code, oneLine(native.GoString(message)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
