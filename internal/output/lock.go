package output

// Keeping two commands from working on one folder's results at once.

import (
	"errors"
	"fmt"
)

var errBusy = errors.New("another bake is writing to this folder; wait for it to end, or choose another folder with -o")

// Lock reserves a folder until unlock is called or the process ends, and leaves no file. It makes the folder, and
// unlock removes that again if it is empty. Where the system cannot lock a folder, nothing is reserved.
func Lock(path string) (unlock func(), err error) {
	f := &Folder{}
	_ = f.makeFolder(path) // Open tells of any trouble
	unlock, busy := lock(path, f.Close)
	if busy {
		return nil, fmt.Errorf("%s: %w", path, errBusy)
	}
	return unlock, nil
}
