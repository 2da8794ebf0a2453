//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package oidn

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ebitengine/purego"

	"github.com/kiln-bake/kiln/internal/native"
)

// monitor is made once, since a callback is never freed. It leaves out the progress that follows the flag, because
// a callback on Windows cannot take a float.
var monitor = sync.OnceValue(func() uintptr {
	return purego.NewCallback(func(cancelled *atomic.Bool) (goOn uintptr) {
		if cancelled.Load() {
			return 0
		}
		return 1
	})
})

// load never unloads, since the library's threads outlive its devices.
func load(path string) (*library, error) {
	module, err := native.Open(path)
	if err != nil {
		return nil, err
	}
	lib := &library{path: path, monitor: monitor()}
	for _, b := range lib.bindings() {
		found := slices.IndexFunc(b.names, func(name string) bool { return native.Symbol(module, name) != 0 })
		if found < 0 {
			return nil, fmt.Errorf("it has no function %s", b.names[0])
		}
		purego.RegisterFunc(b.field, native.Symbol(module, b.names[found]))
	}
	return lib, nil
}
