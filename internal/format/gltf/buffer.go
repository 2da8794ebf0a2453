package gltf

import (
	"errors"
	"fmt"
)

// What a buffer view is bound as, with OpenGL's numbers.
const (
	VertexTarget = 34962
	IndexTarget  = 34963
)

// Buffer is a run of bytes. LoadBuffers fills in Data, and Path if they came from a file of their own.
type Buffer struct {
	JSON   Value
	URI    string
	Length int
	Data   []byte
	Path   string
}

// View is a span of a buffer. Stride and Target are 0 when absent.
type View struct {
	JSON                   Value
	Buffer, Offset, Length int
	Stride, Target         int
}

func decodeBuffer(f fields) Buffer {
	f.require("byteLength")
	return Buffer{JSON: f.json, URI: f.text("uri"), Length: f.whole("byteLength", 0)}
}

func decodeView(f fields) View {
	const maxStride = 252
	f.require("buffer", "byteLength")
	view := View{
		JSON:   f.json,
		Buffer: f.index("buffer", "buffer"),
		Offset: f.whole("byteOffset", 0),
		Length: f.whole("byteLength", 0),
		Stride: f.whole("byteStride", 0),
		Target: f.whole("target", 0),
	}
	if view.Stride > maxStride {
		f.fail("has a stride of %d bytes; glTF allows %d", view.Stride, maxStride)
	}
	return view
}

// LoadBuffers reads the buffers that views refer to, with relative URIs starting from folder.
// It then checks that every view and accessor lies inside its bytes, so that reading one cannot fail.
func (doc *Document) LoadBuffers(folder string) error {
	files := map[string][]byte{}
	for i, view := range doc.Views {
		buffer := &doc.Buffers[view.Buffer]
		if buffer.Data == nil {
			if err := doc.loadBuffer(view.Buffer, folder, files); err != nil {
				return fmt.Errorf("%s: %w", label("buffer", view.Buffer, buffer.URI, ""), err)
			}
		}
		if view.Offset+view.Length > len(buffer.Data) {
			return fmt.Errorf("buffer view %d runs past the end of buffer %d", i, view.Buffer)
		}
	}
	for i := range doc.Accessors {
		if err := doc.checkAccessor(&doc.Accessors[i]); err != nil {
			return fmt.Errorf("accessor %d %w", i, err)
		}
	}
	return nil
}

// loadBuffer reads one buffer. Buffers that name the same file share its bytes through files.
func (doc *Document) loadBuffer(index int, folder string, files map[string][]byte) (err error) {
	buffer := &doc.Buffers[index]
	blob := InMemory(doc.binaryChunk)
	if buffer.URI != "" {
		if blob, err = resolve(buffer.URI, folder); err != nil {
			return err
		}
	} else if index > 0 || doc.binaryChunk == nil {
		return errors.New("it has no URI, and no GLB chunk holds it")
	}
	if blob.Size < buffer.Length {
		return fmt.Errorf("it is cut short, with %d of its %d bytes", blob.Size, buffer.Length)
	}
	buffer.Path = blob.Path
	if shared := files[blob.Path]; blob.Path != "" && len(shared) > 0 && len(shared) >= buffer.Length {
		buffer.Data = shared[:buffer.Length]
		return nil
	}
	buffer.Data, err = blob.Head(buffer.Length)
	files[blob.Path] = buffer.Data
	return err
}

// ViewData returns the bytes of a buffer view.
func (doc *Document) ViewData(index int) []byte {
	view := &doc.Views[index]
	end := view.Offset + view.Length
	return doc.Buffers[view.Buffer].Data[view.Offset:end:end]
}
