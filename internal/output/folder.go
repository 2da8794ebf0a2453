// Package output writes a command's files so that they appear whole and together, or not at all.
package output

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Folder collects files under temporary names until Commit.
type Folder struct {
	path    string
	made    []string // the folders that did not exist before, innermost first
	pending map[string]*draft
	names   []string
	taken   map[string]bool // in lower case, and false for a folder
	inputs  []fs.FileInfo
	retired []string
}

// draft is a file under its temporary name. It is open only while it is written, since there may be thousands.
type draft struct {
	path    string
	written bool
}

// Open prepares to write the named files, so that a bake that could not keep its results fails before it starts.
// It refuses to replace any of the inputs. The caller must Close the folder.
func Open(path string, names, inputs []string) (*Folder, error) {
	f := &Folder{path: path, pending: map[string]*draft{}, taken: map[string]bool{}}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil {
			f.inputs = append(f.inputs, info)
		}
	}
	if err := f.Add(names...); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// TwiceError is the error for two files whose names differ at most in case.
type TwiceError struct {
	Name string
	// Folder says that one of the two is a folder that others lie in.
	Folder bool
}

func (e *TwiceError) Error() string { return "two results would be named " + e.Name }

// Add prepares to write more files, which may lie in folders below. They get their names before the earlier ones do.
func (f *Folder) Add(names ...string) error {
	for _, name := range names {
		if err := f.take(name); err != nil {
			return err
		}
		if err := f.checkReplaceable(filepath.Join(f.path, name)); err != nil {
			return err
		}
	}
	f.names = slices.Concat(names, f.names)
	for _, name := range names {
		if err := f.start(name); err != nil {
			return fmt.Errorf("%s: cannot write there: %w", filepath.Dir(filepath.Join(f.path, name)), Cause(err))
		}
	}
	return nil
}

func (f *Folder) take(name string) error {
	for at, isFile := filepath.Clean(name), true; at != filepath.Dir(at); at, isFile = filepath.Dir(at), false {
		if wasFile, taken := f.taken[strings.ToLower(at)]; taken && (isFile || wasFile) {
			return &TwiceError{filepath.ToSlash(at), isFile != wasFile}
		}
		f.taken[strings.ToLower(at)] = isFile
	}
	return nil
}

func (f *Folder) start(name string) error {
	folder, base := filepath.Split(filepath.Join(f.path, name))
	if err := f.makeFolder(filepath.Clean(folder)); err != nil {
		return err
	}
	// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
	temporary := filepath.Join(folder, "."+base+"."+rand.Text()[:8]+".part")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	f.pending[name] = &draft{path: temporary}
	return file.Close()
}

func (f *Folder) makeFolder(path string) error {
	var made []string
	for missing := filepath.Clean(path); missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		made = append(made, missing)
	}
	f.made = append(made, f.made...)
	return os.MkdirAll(path, 0o777)
}

func (f *Folder) checkReplaceable(path string) error {
	existing, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to replace, and any other trouble shows on writing
	}
	if existing.IsDir() {
		return fmt.Errorf("%s: a folder is in the way of this result", path)
	}
	if slices.ContainsFunc(f.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, existing) }) {
		return fmt.Errorf("%s: this is an input, so it is not overwritten; choose another output with -o", path)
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
	if err := f.pending[name].write(ctx, content); err != nil {
		return fmt.Errorf("%s: %w", filepath.Join(f.path, name), Cause(err))
	}
	return nil
}

func (d *draft) write(ctx context.Context, content func(io.Writer) error) error {
	file, err := os.OpenFile(d.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(stoppable{ctx, file}, 1<<16)
	if err = content(buffered); err == nil {
		err = buffered.Flush()
	}
	err = cmp.Or(err, file.Close())
	d.written = err == nil
	return err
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

// Retire names earlier results in the folder, which Commit removes if it does not replace them. Inputs stay.
func (f *Folder) Retire(names ...string) { f.retired = append(f.retired, names...) }

// Commit gives the files that were written their names, those named to Open last and in order.
func (f *Folder) Commit() error {
	replaced := map[string]bool{}
	for _, name := range f.names {
		if replaced[name] = f.pending[name].written; replaced[name] {
			if err := os.Rename(f.pending[name].path, filepath.Join(f.path, name)); err != nil {
				return err
			}
			delete(f.pending, name)
		}
	}
	f.made = nil
	for _, name := range f.retired {
		if path := filepath.Join(f.path, name); !replaced[name] && f.checkReplaceable(path) == nil {
			_ = os.Remove(path) // the results are whole even if it stays
		}
	}
	return nil
}

// Close removes all that was not committed.
func (f *Folder) Close() {
	for _, file := range f.pending {
		_ = os.Remove(file.path)
	}
	for _, folder := range f.made {
		_ = os.Remove(folder) // fails, as it should, if someone has put a file there
	}
}
