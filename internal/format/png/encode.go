// Package png writes 8- and 16-bit PNG images, after the PNG specification and RFC 1950, and reads them through the
// standard library. That library's encoder is many times slower and uses one thread.
package png

import (
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"hash/crc32"
	"io"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	signature = "\x89PNG\r\n\x1a\n"
	// zlibHeader announces deflate with a 32 KB window.
	zlibHeader = "\x78\x01"
)

var bigEndian = binary.BigEndian

// colourTypes gives PNG's colour type for a number of channels.
var colourTypes = map[int]byte{1: 0, 3: 2, 4: 6}

// Write writes an image of 1 (grey), 3 (RGB) or 4 (RGBA) channels. The bytes do not depend on threads.
func Write(w io.Writer, image *pixels.Codes, threads int) error {
	colourType, known := colourTypes[image.Channels]
	if !known || image.Width < 1 || image.Height < 1 {
		return fmt.Errorf("cannot write %d x %d pixels of %d channels as PNG", image.Width, image.Height, image.Channels)
	}
	size := bigEndian.AppendUint32(bigEndian.AppendUint32(nil, uint32(image.Width)), uint32(image.Height))
	front := appendChunk([]byte(signature), "IHDR", append(size, byte(8*image.Bytes), colourType, 0, 0, 0))
	// Other data gets no tag: a gamma of 1 would invite readers to convert it for display.
	if image.SRGB {
		front = appendChunk(front, "sRGB", []byte{0})
	}
	if _, err := w.Write(appendChunk(front, "IDAT", []byte(zlibHeader))); err != nil {
		return err
	}
	checksum, err := writeBands(w, image, max(threads, 1))
	if err != nil {
		return err
	}
	back := appendChunk(nil, "IDAT", bigEndian.AppendUint32(nil, checksum))
	_, err = w.Write(appendChunk(back, "IEND", nil))
	return err
}

// writeBands writes the image's rows as one deflate stream, and returns the Adler-32 of what it holds.
func writeBands(w io.Writer, image *pixels.Codes, threads int) (uint32, error) {
	encoders, checksums := make([]bandEncoder, threads), make([]uint32, image.Bands())
	err := parallel.Write(w, threads, len(checksums), func(out []byte, worker, band int) ([]byte, error) {
		e := &encoders[worker]
		err := e.encode(image, band)
		checksums[band] = adler32.Checksum(e.filtered)
		return appendChunk(out, "IDAT", e.packed.Bytes()), err
	})
	checksum := uint32(1)
	for band := range checksums {
		top, bottom := image.Band(band)
		checksum = joinAdler32(checksum, checksums[band], (bottom-top)*(1+image.Stride()))
	}
	return checksum, err
}

// joinAdler32 returns the checksum of two texts in a row, from that of each and the length of the second.
func joinAdler32(first, second uint32, length int) uint32 {
	const modulus = 65521
	// The first text adds its byte sum to each of the second's running sums.
	bytesBefore := uint64(first&0xffff) + modulus - 1
	sum := (bytesBefore + uint64(second&0xffff)) % modulus
	sumOfSums := (uint64(first>>16) + uint64(second>>16) + bytesBefore*uint64(length)) % modulus
	return uint32(sumOfSums<<16 | sum)
}

func appendChunk(out []byte, kind string, body []byte) []byte {
	out = bigEndian.AppendUint32(out, uint32(len(body)))
	start := len(out)
	out = append(append(out, kind...), body...)
	return bigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
