package oidn

// Where each system keeps the library. The current folder is never among the places: it may hold a stranger's files.

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// fileNames lists the newest version first.
func fileNames() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"OpenImageDenoise.dll"}
	case "darwin":
		return []string{"libOpenImageDenoise.2.dylib", "libOpenImageDenoise.1.dylib", "libOpenImageDenoise.dylib"}
	}
	return []string{"libOpenImageDenoise.so.2", "libOpenImageDenoise.so.1", "libOpenImageDenoise.so"}
}

// candidates lists what to try loading. Only Linux gets bare names, since the other loaders would look for those in
// the current folder.
func candidates() (paths []string) {
	var folders []string
	switch runtime.GOOS {
	case "windows":
		program, _ := os.Executable()
		folders = append([]string{filepath.Dir(program)}, filepath.SplitList(os.Getenv("PATH"))...)
	case "darwin":
		folders = slices.Concat(filepath.SplitList(os.Getenv("DYLD_LIBRARY_PATH")),
			filepath.SplitList(os.Getenv("DYLD_FALLBACK_LIBRARY_PATH")),
			[]string{"/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"})
	default:
		paths = fileNames()
	}
	folders = append(folders, filepath.Join(os.Getenv("CONDA_PREFIX"), "lib"))
	for _, folder := range folders {
		if filepath.IsAbs(folder) {
			for _, name := range fileNames() {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
	}
	return paths
}
