// Package opencl offers the devices of OpenCL 1.2 and later as those of package compute.
package opencl

import (
	"errors"
	"slices"
	"sync"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/native"
)

// Devices lists the devices of all platforms, or says why there are none. It asks the drivers once in a process.
func Devices() ([]compute.Info, error) {
	infos, err := listed()
	return slices.Clone(infos), err
}

var listed = sync.OnceValues(func() (infos []compute.Info, err error) {
	var all []hardware
	native.Shield(func() { all, err = discover(loaderNames(), nvidia) })
	for index, h := range all {
		infos = append(infos, h.info(index))
	}
	return infos, err
})

func discover(loaders []string, direct driver) (all []hardware, err error) {
	cl, err := load(loaders)
	if err == nil {
		all, err = list(cl)
	}
	if more := direct.overlooked(all); more != nil {
		return append(all, more...), nil
	}
	return all, err
}

func list(cl *library) ([]hardware, error) {
	platforms := handles(func(room uintptr, found *uintptr, count *uint32) uintptr {
		return cl.getPlatformIDs.Call(room, uintptr(unsafe.Pointer(found)), uintptr(unsafe.Pointer(count)))
	})
	if len(platforms) == 0 {
		return nil, errors.New("OpenCL has no driver: install the graphics driver with its OpenCL support")
	}
	var all []hardware
	for _, platform := range platforms {
		for _, id := range handles(func(room uintptr, found *uintptr, count *uint32) uintptr {
			return cl.getDeviceIDs.Call(platform, clDeviceTypeAll, room, uintptr(unsafe.Pointer(found)), uintptr(unsafe.Pointer(count)))
		}) {
			all = append(all, describe(cl, platform, id))
		}
	}
	if len(all) == 0 {
		return nil, errors.New("OpenCL's drivers find no device: install the driver for this graphics card")
	}
	return all, nil
}

// handles returns nothing for a failure, which is how OpenCL reports an empty list.
func handles(fill func(room uintptr, found *uintptr, count *uint32) uintptr) []uintptr {
	var count uint32
	if status(fill(0, nil, &count)) != clSuccess || count == 0 {
		return nil
	}
	found := make([]uintptr, count)
	if status(fill(uintptr(count), &found[0], nil)) != clSuccess {
		return nil
	}
	return found
}
