// ZIP compression of a block: a zlib stream (RFC 1950) whose two halves are deflated each in its own way.

package exr

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"slices"

	"github.com/klauspost/compress/flate"
)

// zlibHeader announces deflate with a 32 KB window.
const zlibHeader = "\x78\x01"

// zipPacker keeps its scratch memory between blocks.
type zipPacker struct {
	residuals []byte
	packed    bytes.Buffer
	byLevel   map[int]*flate.Writer
}

// pack returns the compressed form of a block, which is valid until the next call.
func (p *zipPacker) pack(block []byte, width int) ([]byte, error) {
	p.residuals = resized(p.residuals, len(block))
	predict(p.residuals, block)
	p.packed.Reset()
	p.packed.WriteString(zlibHeader)
	// The low bytes are mostly noise and the high bytes smooth, so each half gets Huffman codes of its own.
	for half := range slices.Chunk(p.residuals, len(block)/2) {
		if err := p.deflate(half, chooseLevel(half, width)); err != nil {
			return nil, err
		}
	}
	const emptyLastBlock = "\x03\x00"
	p.packed.WriteString(emptyLastBlock)
	return binary.BigEndian.AppendUint32(p.packed.Bytes(), adler32.Checksum(p.residuals)), nil
}

// deflate ends on a whole byte and leaves the stream open, so that another part can follow.
func (p *zipPacker) deflate(part []byte, level int) (err error) {
	if p.byLevel == nil {
		p.byLevel = map[int]*flate.Writer{}
	}
	if p.byLevel[level] == nil {
		if p.byLevel[level], err = flate.NewWriter(nil, level); err != nil {
			return err
		}
	}
	writer := p.byLevel[level]
	writer.Reset(&p.packed)
	if _, err := writer.Write(part); err != nil {
		return err
	}
	return writer.Flush()
}

// chooseLevel leaves out the search for repeats, which is most of the work, unless a sample finds some: in flat
// areas, or from one channel to the next in grey ones. Higher levels save one byte in a hundred.
func chooseLevel(part []byte, width int) int {
	const length, step, worthwhile = 16, 251, 4 // at one place in four
	places, repeats := 0, 0
	// A channel's row takes one byte of the part for each half, and two for each float.
	for at := max(2*width, length); at+length <= len(part); at += step {
		same := func(back int) bool { return [length]byte(part[at:]) == [length]byte(part[at-back:]) }
		if places++; same(length) || same(width) || same(2*width) {
			repeats++
		}
	}
	if repeats*worthwhile < places {
		return flate.HuffmanOnly
	}
	return flate.BestSpeed
}
