//go:build !static && (amd64 || arm64)

package native

import "golang.org/x/sys/windows"

// Open looks for the module's own imports beside it and in the system's folders, not in the current one.
func Open(path string) (uintptr, error) {
	module, err := windows.LoadLibraryEx(path, 0, windows.LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR|windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	return uintptr(module), err
}

// Symbol returns zero for a name that the module lacks.
func Symbol(module uintptr, name string) uintptr {
	address, _ := windows.GetProcAddress(windows.Handle(module), name)
	return address
}
