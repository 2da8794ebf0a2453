//go:build !static && (linux || darwin) && (amd64 || arm64)

package native

// Saving and restoring the handlers of signals.

import (
	"sync"
	"syscall"
	"unsafe"

	"github.com/ebitengine/purego"
)

// action has room for a struct sigaction, which on each of these systems starts with the handler.
type action struct {
	handler uintptr
	rest    [31]uintptr
}

const (
	// ignoring is SIG_IGN.
	ignoring = 1
	// standardSignals leaves out the real-time ones, which are the C library's or a driver's own business.
	standardSignals = 32
)

var sigaction = sync.OnceValue(func() Function { return Function(Symbol(purego.RTLD_DEFAULT, "sigaction")) })

// kept is saved by the first of the shields that overlap, since a later one might save a library's handlers.
var kept struct {
	sync.Mutex
	shields int
	actions [standardSignals]action
}

func actionOf(signal syscall.Signal) (a action) {
	sigaction().Call(uintptr(signal), 0, uintptr(unsafe.Pointer(&a)))
	return a
}

func keepHandlers() (restore func()) {
	kept.Lock()
	defer kept.Unlock()
	if kept.shields++; kept.shields == 1 {
		for signal := syscall.Signal(1); signal < standardSignals; signal++ {
			kept.actions[signal] = actionOf(signal)
		}
	}
	return restoreHandlers
}

// restoreHandlers leaves what package signal may have done meanwhile. It also leaves SIGFPE, which Go does not need on
// these processors, and by which PoCL survives a program's division by zero.
func restoreHandlers() {
	kept.Lock()
	defer kept.Unlock()
	kept.shields--
	// The runtime has one handler for all signals, and always takes this one.
	ours := kept.actions[syscall.SIGURG].handler
	for signal := syscall.Signal(1); signal < standardSignals; signal++ {
		// Even our own handler is put back, since a library that restores it by signal(3) drops the flags that Go needs.
		now := actionOf(signal).handler
		if byGo := now == ignoring || now == ours && kept.actions[signal].handler != ours; !byGo && signal != syscall.SIGFPE {
			sigaction().Call(uintptr(signal), uintptr(unsafe.Pointer(&kept.actions[signal])), 0)
		}
	}
}
