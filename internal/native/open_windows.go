//go:build !static && (amd64 || arm64)

package native

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// Open looks for the module's own imports beside it and in the system's folders, not in the current one.
func Open(path string) (uintptr, error) {
	search := uintptr(windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	if filepath.IsAbs(path) {
		// Windows refuses this flag with a bare name.
		search |= windows.LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR
	}
	module, err := windows.LoadLibraryEx(path, 0, search)
	return uintptr(module), err
}

// Symbol returns zero for a name that the module lacks.
func Symbol(module uintptr, name string) uintptr {
	address, _ := windows.GetProcAddress(windows.Handle(module), name)
	return address
}
