// Package ktx2 writes the container of KTX 2.0 textures, after the Khronos specification, and reads those like them:
// 2D or 3D, with any number of levels, and without supercompression.
package ktx2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	identifier = "\xabKTX 20\xbb\r\n\x1a\n"
	headerSize = 80
	entrySize  = 24 // of a level in the index
)

var littleEndian = binary.LittleEndian

// Texture describes a file's contents.
type Texture struct {
	Format        Format
	Width, Height int
	// Depth is 1 for a 2D texture.
	Depth, Levels int
	// Colour says that the values are Rec.709 colours. Decode leaves it unset.
	Colour bool
}

// Size returns the texels of a level along each side.
func (t *Texture) Size(level int) (width, height, depth int) {
	return max(t.Width>>level, 1), max(t.Height>>level, 1), max(t.Depth>>level, 1)
}

// Blocks returns how many a slice of a level has each way.
func (t *Texture) Blocks(level int) (across, down int) {
	width, height, _ := t.Size(level)
	return (width-1)/t.Format.BlockSide() + 1, (height-1)/t.Format.BlockSide() + 1
}

// Bytes returns the length of a level: its slices in turn, each as rows of blocks from the top.
func (t *Texture) Bytes(level int) int {
	across, down := t.Blocks(level)
	_, _, depth := t.Size(level)
	return across * down * depth * t.Format.BlockSize()
}

func (t *Texture) check() error {
	switch {
	case t.Format.BlockSize() == 0:
		return fmt.Errorf("KTX2 with Vulkan format %d is not supported", uint32(t.Format))
	case min(t.Width, t.Height, t.Depth) < 1 || t.Width > pixels.MaxPixels/t.Height/t.Depth:
		return fmt.Errorf("KTX2 of %d x %d x %d texels is outside the limits of 1 to %d", t.Width, t.Height, t.Depth, pixels.MaxPixels)
	case t.Levels < 1 || t.Levels > bits.Len(uint(max(t.Width, t.Height, t.Depth))):
		return fmt.Errorf("KTX2 of %d x %d x %d texels cannot have %d levels", t.Width, t.Height, t.Depth, t.Levels)
	}
	return nil
}

// Write writes the front of the file, and then has writeLevel write the Bytes of each level, smallest first.
func (t *Texture) Write(w io.Writer, writeLevel func(level int) error) error {
	if err := t.check(); err != nil {
		return err
	}
	if _, err := w.Write(t.front()); err != nil {
		return err
	}
	for level := t.Levels - 1; level >= 0; level-- {
		if err := writeLevel(level); err != nil {
			return err
		}
	}
	return nil
}

func (t *Texture) front() []byte {
	depth, orientation := 0, "rd"
	if t.Depth > 1 {
		depth, orientation = t.Depth, "rdi"
	}
	descriptor := t.Format.descriptor(t.Colour)
	notes := appendNote(appendNote(nil, "KTXorientation", orientation), "KTXwriter", "Kiln")
	descriptorAt := headerSize + entrySize*t.Levels
	notesAt := descriptorAt + len(descriptor)
	padding := -(notesAt + len(notes)) & (t.Format.BlockSize() - 1) // Levels start on a whole block.

	out := appendWords([]byte(identifier), int(t.Format), layouts[t.Format].number, t.Width, t.Height, depth, 0, 1, t.Levels, 0)
	out = appendWords(out, descriptorAt, len(descriptor), notesAt, len(notes), 0, 0, 0, 0)
	out = append(out, make([]byte, entrySize*t.Levels)...)
	for level, offset := t.Levels-1, notesAt+len(notes)+padding; level >= 0; level-- {
		for i, field := range []int{offset, t.Bytes(level), t.Bytes(level)} {
			littleEndian.PutUint64(out[headerSize+entrySize*level+8*i:], uint64(field))
		}
		offset += t.Bytes(level)
	}
	return bytes.Join([][]byte{out, descriptor, notes, make([]byte, padding)}, nil)
}

func appendNote(out []byte, key, value string) []byte {
	note := key + "\x00" + value + "\x00"
	return append(append(appendWords(out, len(note)), note...), make([]byte, -len(note)&3)...)
}

func appendWords[T int | uint32](out []byte, words ...T) []byte {
	for _, word := range words {
		out = littleEndian.AppendUint32(out, uint32(word))
	}
	return out
}

// Decode returns a file's description and the bytes of its levels, largest first. They refer to data.
func Decode(data []byte) (*Texture, [][]byte, error) {
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte(identifier)) {
		return nil, nil, errors.New("not a KTX2 texture, or one cut short in its header")
	}
	word := func(index int) int { return int(littleEndian.Uint32(data[len(identifier)+4*index:])) }
	if layers, faces, supercompression := word(5), word(6), word(8); layers != 0 || faces != 1 || supercompression != 0 {
		return nil, nil, errors.New("KTX2 with layers, cube faces or supercompression is not supported")
	}
	t := &Texture{Format: Format(word(0)), Width: word(2), Height: word(3), Depth: max(word(4), 1), Levels: word(7)}
	if err := t.check(); err != nil {
		return nil, nil, err
	}
	if len(data) < headerSize+entrySize*t.Levels {
		return nil, nil, fmt.Errorf("KTX2 is cut short at byte %d, in its index of levels", len(data))
	}
	levels := make([][]byte, t.Levels)
	for level := range levels {
		entry := data[headerSize+entrySize*level:]
		offset, length := littleEndian.Uint64(entry), littleEndian.Uint64(entry[8:])
		if length != uint64(t.Bytes(level)) {
			return nil, nil, fmt.Errorf("KTX2 is damaged: level %d has %d bytes, and needs %d", level, length, t.Bytes(level))
		}
		if size := uint64(len(data)); offset > size || length > size-offset {
			return nil, nil, fmt.Errorf("KTX2 is cut short at byte %d, before the end of level %d", size, level)
		}
		levels[level] = data[offset:][:length]
	}
	return t, levels, nil
}
