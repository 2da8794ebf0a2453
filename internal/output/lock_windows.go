package output

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// lock holds a file that cannot be shared, and that the system deletes however the process ends. Unlock also tidies up.
func lock(path string, tidy func()) (unlock func(), busy bool) {
	// With this flag, a second opening fails: it would have to share deletion, which os.OpenFile does not.
	file, err := os.OpenFile(filepath.Join(path, ".bake.lock"), os.O_RDWR|os.O_CREATE|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o666)
	if err != nil {
		return tidy, errors.Is(err, windows.ERROR_SHARING_VIOLATION)
	}
	return func() {
		_ = file.Close()
		tidy()
	}, false
}
