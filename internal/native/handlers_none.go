//go:build static || !((linux || darwin) && (amd64 || arm64))

package native

// keepHandlers has nothing to do where there are no signals, or no libraries.
func keepHandlers() (restore func()) { return func() {} }
