//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package native

import "github.com/ebitengine/purego"

func call(f Function, arguments []uintptr) uintptr {
	result, _, _ := purego.SyscallN(uintptr(f), arguments...)
	return result
}
