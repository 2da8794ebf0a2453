package opencl

// Reaching a driver without the loader, as cl_khr_icd describes. Containers and servers often have NVIDIA's driver,
// but not the loader or not the file that names the driver to it.

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/native"
)

// driver is a library, and how the name of its platform starts.
type driver struct{ file, platform string }

var nvidia = driver{"libnvidia-opencl.so.1", "NVIDIA"}

// overlooked returns the driver's devices unless the loader has listed them, or the user has told it which to list.
func (d driver) overlooked(listed []hardware) []hardware {
	if runtime.GOOS != "linux" || os.Getenv("OCL_ICD_VENDORS") != "" ||
		slices.ContainsFunc(listed, func(h hardware) bool { return strings.HasPrefix(h.platformName, d.platform) }) {
		return nil
	}
	cl := d.load()
	if cl == nil {
		return nil
	}
	all, _ := list(cl)
	return all
}

// load returns nil if the driver is missing, too old, or finds no card.
func (d driver) load() *library {
	module, err := native.Open(d.file)
	if err != nil {
		return nil
	}
	lookUp := native.Function(native.Symbol(module, "clGetExtensionFunctionAddress"))
	if lookUp == 0 {
		return nil
	}
	getPlatformIDs := native.Function(lookUp.Call(uintptr(unsafe.Pointer(native.CString("clIcdGetPlatformIDsKHR")))))
	// A platform starts with the address of its table of functions.
	var platform **native.Function
	if getPlatformIDs == 0 || status(getPlatformIDs.Call(1, uintptr(unsafe.Pointer(&platform)), 0)) != clSuccess || platform == nil {
		return nil
	}
	cl := new(library)
	for _, f := range cl.functions() {
		*f.address = unsafe.Slice(*platform, f.slot+1)[f.slot]
	}
	cl.getPlatformIDs = getPlatformIDs
	if !cl.complete() {
		return nil
	}
	return cl
}
