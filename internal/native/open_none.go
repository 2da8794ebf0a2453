//go:build static || !((linux || darwin || windows) && (amd64 || arm64))

package native

// CanLoad says whether this build can load libraries.
const CanLoad = false

// Open returns ErrNoLoader.
func Open(string) (uintptr, error) { return 0, ErrNoLoader }

// Symbol finds nothing, since no module can be open.
func Symbol(uintptr, string) uintptr { return 0 }

func call(Function, []uintptr) uintptr { return 0 }
