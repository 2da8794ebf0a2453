//go:build !static && linux && (amd64 || arm64)

package native

import (
	"syscall"
	"testing"

	"github.com/ebitengine/purego"
)

func TestHandlersComeBackHoweverALibraryLeavesThem(t *testing.T) {
	const byDefault = 0
	signal, before := Function(Symbol(purego.RTLD_DEFAULT, "signal")), actionOf(syscall.SIGUSR2)
	// The flags follow the handler and a mask of 1,024 bits.
	flags := func(a action) uint32 { return uint32(a.rest[16]) }
	for situation, handler := range map[string]uintptr{
		"its own": Symbol(purego.RTLD_DEFAULT, "getpid"), "none": byDefault, "Go's without the flags": before.handler,
	} {
		Shield(func() { signal.Call(uintptr(syscall.SIGUSR2), handler) })
		if after := actionOf(syscall.SIGUSR2); after.handler != before.handler || flags(after) != flags(before) {
			t.Errorf("%s: got %#x with the flags %#x, want %#x and %#x", situation, after.handler, flags(after), before.handler, flags(before))
		}
	}
}
