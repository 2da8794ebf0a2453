//go:build !static && (linux || darwin) && (amd64 || arm64)

package oidn

import "github.com/ebitengine/purego"

func openModule(path string) (uintptr, error) {
	return purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
}

// symbol returns zero for a name that the module lacks.
func symbol(module uintptr, name string) uintptr {
	address, _ := purego.Dlsym(module, name)
	return address
}
