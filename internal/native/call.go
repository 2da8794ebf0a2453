//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package native

import "github.com/ebitengine/purego"

// CanLoad says whether this build can load libraries.
const CanLoad = true

func call(f Function, arguments []uintptr) uintptr {
	result, _, _ := purego.SyscallN(uintptr(f), arguments...)
	return result
}
