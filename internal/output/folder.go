// Package output writes a bake's files so that they appear whole and together, or not at all.
package output

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Folder collects files under temporary names until Commit.
type Folder struct {
	path    string
	made    []string // the folders that did not exist before, innermost first
	pending map[string]*os.File
	names   []string
}

// Open prepares to write the named files, so that a bake that could not keep its results fails before it starts.
// It refuses to replace any of the inputs. The caller must Close the folder.
func Open(path string, names, inputs []string) (*Folder, error) {
	for _, name := range names {
		if err := checkReplaceable(filepath.Join(path, name), inputs); err != nil {
			return nil, err
		}
	}
	f := &Folder{path: path, pending: map[string]*os.File{}, names: names}
	for missing := filepath.Clean(path); missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		f.made = append(f.made, missing)
	}
	err := os.MkdirAll(path, 0o777)
	for i := 0; i < len(names) && err == nil; i++ {
		// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
		temporary := filepath.Join(path, "."+names[i]+"."+rand.Text()[:8]+".part")
		var file *os.File
		if file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
			f.pending[names[i]] = file
		}
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: cannot write there: %w", path, Cause(err))
	}
	return f, nil
}

func checkReplaceable(path string, inputs []string) error {
	existing, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to replace, and any other trouble shows on writing
	}
	if existing.IsDir() {
		return fmt.Errorf("%s: a folder is in the way of this result", path)
	}
	if slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, existing)
	}) {
		return fmt.Errorf("%s: this is an input of the bake, so it is not overwritten; choose another output folder", path)
	}
	return nil
}

// Cause strips the operation and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// Write fills one of the files, and gives up when ctx ends. Different files may be written at the same time.
func (f *Folder) Write(ctx context.Context, name string, content func(io.Writer) error) error {
	file := f.pending[name]
	buffered := bufio.NewWriterSize(stoppable{ctx, file}, 1<<16)
	err := content(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Join(f.path, name), Cause(err))
	}
	return nil
}

type stoppable struct {
	ctx context.Context
	to  io.Writer
}

func (s stoppable) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.to.Write(data)
}

// Commit gives the files their names, in the order in which they were named to Open.
func (f *Folder) Commit() error {
	for _, name := range f.names {
		if err := os.Rename(f.pending[name].Name(), filepath.Join(f.path, name)); err != nil {
			return err
		}
		delete(f.pending, name)
	}
	f.made = nil
	return nil
}

// Close removes all that was not committed.
func (f *Folder) Close() {
	for _, file := range f.pending {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	for _, folder := range f.made {
		_ = os.Remove(folder) // fails, as it should, if someone has put a file there
	}
}
