// Package exr reads and writes OpenEXR images, after "OpenEXR File Layout" (openexr.com).
//
// A file is a header of named attributes, a table of offsets, and chunks. Each chunk holds one block of pixels (a
// few rows, or a tile), compressed on its own. Unpacked, a block is its rows in turn, and each row is all of one
// channel's samples and then all of the next's, in the alphabetical order of their names.
package exr

import (
	"bytes"
	"encoding/binary"
)

const (
	magic         = "\x76\x2f\x31\x01"
	formatVersion = 2
)

var littleEndian = binary.LittleEndian

// Recognises reports whether data starts as an OpenEXR file does.
func Recognises(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic))
}

// sampleType is the number format of a channel, numbered as in the file.
type sampleType int32

const (
	uintSamples sampleType = iota
	halfSamples
	floatSamples
)

func (s sampleType) size() int {
	if s == halfSamples {
		return 2
	}
	return 4
}
