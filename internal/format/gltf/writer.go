package gltf

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
)

// Piece is a span of a GLB's binary chunk, made only when its turn comes to be written.
type Piece struct {
	Size  int
	Write func(w *bufio.Writer) error
}

// Piece returns the piece that holds the blob.
func (b Blob) Piece() Piece {
	return Piece{b.Size, func(w *bufio.Writer) error { return b.Copy(w) }}
}

// WriteRecords writes count records of one size, each filled in from zeros.
func WriteRecords(w *bufio.Writer, count, size int, fill func(record []byte, i int)) error {
	for i := 0; i < count; {
		if w.Available() < size {
			if err := w.Flush(); err != nil {
				return err
			}
		}
		batch := w.AvailableBuffer()[:min(count-i, w.Available()/size)*size]
		clear(batch)
		for at := 0; at < len(batch); at, i = at+size, i+1 {
			fill(batch[at:at+size], i)
		}
		if _, err := w.Write(batch); err != nil {
			return err
		}
	}
	return nil
}

// Chunk is the binary chunk of a GLB that is yet to be written.
type Chunk struct {
	pieces []Piece
	size   int
}

// pieceAlignment suits the 64-bit numbers that some extensions keep in buffer views.
const pieceAlignment = 8

func padding(size int) int { return -size & (pieceAlignment - 1) }

// Add appends a piece and returns its offset.
func (c *Chunk) Add(piece Piece) int {
	offset := c.size
	c.pieces, c.size = append(c.pieces, piece), c.size+piece.Size+padding(piece.Size)
	return offset
}

// Size returns the length of the buffer that the chunk holds.
func (c *Chunk) Size() int { return c.size }

// WriteGLB streams a GLB to w.
func WriteGLB(w io.Writer, root Value, chunk *Chunk) error {
	text := string(root)
	if strings.Contains(text, "\n") {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(text)); err != nil {
			return err
		}
		text = compact.String()
	}
	size := glbHeaderSize + chunkHeaderSize + Align(len(text))
	if chunk.size > 0 {
		size += chunkHeaderSize + chunk.size
	}
	if size > math.MaxUint32 {
		return fmt.Errorf("the scene needs %.1f GiB, and a GLB holds 4 at most", float64(size)/(1<<30))
	}
	// The writer keeps its first error and returns it from every later call.
	out := bufio.NewWriterSize(w, 256<<10)
	number := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	_, _ = out.WriteString(glbMagic + number(2) + number(size) + number(Align(len(text))) + jsonChunkType)
	_, _ = out.WriteString(text)
	_, _ = out.WriteString("   "[:Align(len(text))-len(text)])
	if chunk.size > 0 {
		_, _ = out.WriteString(number(chunk.size) + binaryChunkType)
	}
	var zeros [pieceAlignment]byte
	for _, piece := range chunk.pieces {
		if err := piece.Write(out); err != nil {
			return err
		}
		_, _ = out.Write(zeros[:padding(piece.Size)])
	}
	return out.Flush()
}
