package native

// Keeping a library from changing the process under Go's runtime.

import "runtime"

// Shield runs work that may start up a library or its compiler, and undoes what that does to the process. LLVM, which
// most GPU drivers hold, takes over a dozen signals, swallows some, and replaces the thread's stack for them; a
// library built with fast-math changes the thread's floating-point mode. So the work gets a thread that ends with it,
// and the handlers are put back. It costs too much to go around every call.
func Shield(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		// A goroutine that never unlocks takes its thread with it.
		runtime.LockOSThread()
		defer keepHandlers()()
		work()
	}()
	<-done
}
