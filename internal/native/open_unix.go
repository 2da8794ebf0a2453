//go:build !static && (linux || darwin) && (amd64 || arm64)

package native

import "github.com/ebitengine/purego"

// Open loads a library by its name or path, for good.
func Open(path string) (uintptr, error) {
	return purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
}

// Symbol returns zero for a name that the module lacks.
func Symbol(module uintptr, name string) uintptr {
	address, _ := purego.Dlsym(module, name)
	return address
}
