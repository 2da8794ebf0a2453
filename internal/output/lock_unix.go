//go:build unix

package output

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock takes the folder itself. Unlock also tidies up.
func lock(path string, tidy func()) (unlock func(), busy bool) {
	folder, err := os.OpenFile(path, os.O_RDONLY|unix.O_DIRECTORY, 0)
	if err != nil {
		return tidy, false
	}
	if errors.Is(unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		_ = folder.Close()
		return nil, true
	}
	return func() {
		tidy()
		_ = unix.Flock(int(folder.Fd()), unix.LOCK_UN) // a child that is just starting would hold it past Close
		_ = folder.Close()
	}, false
}
