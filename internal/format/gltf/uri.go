package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Blob is bytes that are either in memory or still in a local file.
type Blob struct {
	Path string // empty for bytes in memory
	Size int
	data []byte
}

// InMemory wraps bytes as a Blob.
func InMemory(data []byte) Blob { return Blob{Size: len(data), data: data} }

// OnDisk returns the Blob for a regular file. Its errors leave the path for the caller to add.
func OnDisk(path string) (Blob, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Blob{}, withoutPath(err)
	case info.IsDir():
		return Blob{}, errors.New("this is a folder, not a file")
	case !info.Mode().IsRegular():
		return Blob{}, errors.New("not a regular file")
	}
	return Blob{Path: path, Size: int(info.Size())}, nil
}

// Head returns the first size bytes, or all of them if there are fewer.
func (b Blob) Head(size int) ([]byte, error) {
	size = min(size, b.Size)
	if b.Path == "" {
		return b.data[:size], nil
	}
	file, err := os.Open(b.Path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	data := make([]byte, size)
	_, err = io.ReadFull(file, data)
	return data, withoutPath(err)
}

// Copy writes the bytes to w without holding a whole file in memory.
func (b Blob) Copy(w io.Writer) error {
	if b.Path == "" {
		_, err := w.Write(b.data)
		return err
	}
	file, err := os.Open(b.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err = io.CopyN(w, file, int64(b.Size)); errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: the file shrank while it was read", b.Path)
	}
	return err
}

func withoutPath(err error) error {
	var pathError *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fs.ErrNotExist
	case errors.As(err, &pathError):
		return pathError.Err
	}
	return err
}

// remoteURI matches a scheme, which unlike a Windows drive has two letters or more, or a host.
var remoteURI = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]+://|//)`)

func isDataURI(uri string) bool { return len(uri) > 5 && strings.EqualFold(uri[:5], "data:") }

// resolve finds what a URI refers to. A relative one starts from folder.
func resolve(uri, folder string) (Blob, error) {
	if isDataURI(uri) {
		return decodeDataURI(uri)
	}
	// Exporters also write paths as they are, so a name with a literal % gets a second try.
	unescaped, err := url.PathUnescape(uri)
	if err == nil && unescaped != uri {
		if blob, err := resolvePath(unescaped, folder); !errors.Is(err, fs.ErrNotExist) {
			return blob, err
		}
	}
	return resolvePath(uri, folder)
}

func resolvePath(path, folder string) (Blob, error) {
	path = strings.ReplaceAll(path, `\`, "/")
	if remoteURI.MatchString(path) {
		return Blob{}, errors.New("only paths of local files are read; save it beside the scene and refer to it by name")
	}
	if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	return OnDisk(path)
}

func decodeDataURI(uri string) (Blob, error) {
	header, payload, _ := strings.Cut(uri, ",")
	payload, err := url.PathUnescape(payload)
	data := []byte(payload)
	if err == nil && strings.HasSuffix(strings.ToLower(header), ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=\r\n"))
	}
	if err != nil {
		return Blob{}, fmt.Errorf("its data URI is damaged: %w", err)
	}
	return InMemory(data), nil
}

// label names an object in a message, by its file or else by the name it was given.
func label(noun string, index int, uri, name string) string {
	if uri != "" && !isDataURI(uri) {
		name = uri
	}
	if name == "" {
		return fmt.Sprintf("%s %d", noun, index)
	}
	return fmt.Sprintf("%s %d (%.200q)", noun, index, name)
}
