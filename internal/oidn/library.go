package oidn

// The part of the library's C interface that Kiln uses, and the search for the library.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/native"
)

// Variable is the environment variable that names the library's file.
const Variable = "KILN_OIDN"

// ErrMissing is the error for a library that is not installed, or that this build cannot load.
var ErrMissing = errors.New("--denoise oidn needs Open Image Denoise")

const (
	cpuDevice    = 1
	float3Format = 3
)

// handle is a device or a filter.
type handle uintptr

type library struct {
	path string
	// monitor is a C function that tells the library to stop once the flag that it is given is set.
	monitor uintptr

	newDevice     func(kind int32) handle
	setDeviceInt  func(device handle, name string, value int32)
	setDeviceBool func(device handle, name string, value bool)
	commitDevice  func(device handle)
	deviceError   func(device handle, message **byte) int32
	releaseDevice func(device handle)

	newFilter     func(device handle, kind string) handle
	setImage      func(filter handle, role string, values *float32, format int32, width, height, offset, pixelStride, rowStride uintptr)
	setFilterInt  func(filter handle, name string, value int32)
	setMonitor    func(filter handle, monitor uintptr, cancelled *atomic.Bool)
	commitFilter  func(filter handle)
	executeFilter func(filter handle)
	releaseFilter func(filter handle)
}

// binding is a field of library, and its names in versions 2 and 1 where they differ.
type binding struct {
	field any
	names []string
}

func (l *library) bindings() []binding {
	return []binding{
		{&l.newDevice, []string{"oidnNewDevice"}},
		{&l.setDeviceInt, []string{"oidnSetDeviceInt", "oidnSetDevice1i"}},
		{&l.setDeviceBool, []string{"oidnSetDeviceBool", "oidnSetDevice1b"}},
		{&l.commitDevice, []string{"oidnCommitDevice"}},
		{&l.deviceError, []string{"oidnGetDeviceError"}},
		{&l.releaseDevice, []string{"oidnReleaseDevice"}},
		{&l.newFilter, []string{"oidnNewFilter"}},
		{&l.setImage, []string{"oidnSetSharedFilterImage"}},
		{&l.setFilterInt, []string{"oidnSetFilterInt", "oidnSetFilter1i"}},
		{&l.setMonitor, []string{"oidnSetFilterProgressMonitorFunction"}},
		{&l.commitFilter, []string{"oidnCommitFilter"}},
		{&l.executeFilter, []string{"oidnExecuteFilter"}},
		{&l.releaseFilter, []string{"oidnReleaseFilter"}},
	}
}

// find loads the file that Variable names, or else the first of the system's candidates that loads.
func find() (*library, error) {
	if !native.CanLoad {
		return nil, fmt.Errorf("%w, and %w", ErrMissing, native.ErrNoLoader)
	}
	if named := os.Getenv(Variable); named != "" {
		// A bare name would be searched for.
		path, err := filepath.Abs(named)
		if err == nil {
			var lib *library
			if lib, err = load(path); err == nil {
				return lib, nil
			}
		}
		return nil, fmt.Errorf("%s=%q is not Open Image Denoise's library: %s", Variable, named, oneLine(err.Error()))
	}
	for _, path := range candidates() {
		if lib, err := load(path); err == nil {
			return lib, nil
		}
	}
	return nil, fmt.Errorf("%w: install it (conda-forge's openimagedenoise, or a release from its makers) and set %s to its %s",
		ErrMissing, Variable, fileNames()[0])
}
