package exr

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"
)

// The number of ZIP in a file, and the rows in each of its blocks.
const (
	zipCompression = 3
	zipRows        = 16
)

// unpacker expands the chunks of one file, and keeps its scratch memory between them.
type unpacker interface {
	// unpack fills block, which holds width x rows pixels.
	unpack(block, packed []byte, width, rows int) error
}

// compression is a method of packing blocks.
type compression struct {
	name string
	// rows is the height of a block in a file of scanlines.
	rows int
	// bestRatio is the most that the method can shrink a block by, which exposes sizes that a file only claims.
	bestRatio   int
	newUnpacker func(channels []channel) unpacker
}

// compressions is indexed by a method's number in the file. Those with only a name are not read.
var compressions = []compression{
	{"NONE", 1, 1, func([]channel) unpacker { return nil }}, // A block of full size is never unpacked.
	{"RLE", 1, 64, func([]channel) unpacker { return new(rleUnpacker) }},
	{"ZIPS", 1, 1032, func([]channel) unpacker { return new(zipUnpacker) }},
	{"ZIP", zipRows, 1032, func([]channel) unpacker { return new(zipUnpacker) }},
	{"PIZ", 32, 512, func(channels []channel) unpacker { return &pizUnpacker{channels: channels} }},
	{name: "PXR24"}, {name: "B44"}, {name: "B44A"}, {name: "DWAA"}, {name: "DWAB"}, {name: "HTJ2K"}, {name: "HTJ2K"},
}

func findCompression(number byte) (compression, error) {
	method := compression{name: fmt.Sprintf("type %d", number)}
	if int(number) < len(compressions) {
		method = compressions[number]
	}
	if method.newUnpacker == nil {
		return method, unsupported(method.name+" compression", "oiiotool IN.exr --compression zip -o OUT.exr")
	}
	return method, nil
}

var (
	errTooFewSamples  = errors.New("it holds too few samples")
	errTooManySamples = errors.New("it holds too many samples")
)

type zipUnpacker struct {
	residuals []byte
	zip       io.ReadCloser
}

func (u *zipUnpacker) unpack(block, packed []byte, _, _ int) (err error) {
	if resetter, ok := u.zip.(zlib.Resetter); ok {
		err = resetter.Reset(bytes.NewReader(packed), nil)
	} else {
		u.zip, err = zlib.NewReader(bytes.NewReader(packed))
	}
	if err != nil {
		return err
	}
	u.residuals = resized(u.residuals, len(block))
	if _, err := io.ReadFull(u.zip, u.residuals); err != nil {
		return err
	}
	// The checksum is only verified on reaching the end.
	if _, err := io.CopyN(io.Discard, u.zip, 1); err == nil {
		return errTooManySamples
	} else if !errors.Is(err, io.EOF) {
		return err
	}
	restore(block, u.residuals)
	return nil
}

type rleUnpacker struct {
	residuals []byte
}

// unpack reads runs that each start with a signed count: -n for n literal bytes, n for n+1 copies of one byte.
func (u *rleUnpacker) unpack(block, packed []byte, _, _ int) error {
	u.residuals = u.residuals[:0]
	for len(packed) >= 2 && len(u.residuals) < len(block) {
		if count := int(int8(packed[0])); count < 0 {
			end := min(1-count, len(packed))
			u.residuals, packed = append(u.residuals, packed[1:end]...), packed[end:]
		} else {
			for range count + 1 {
				u.residuals = append(u.residuals, packed[1])
			}
			packed = packed[2:]
		}
	}
	if len(u.residuals) < len(block) {
		return errTooFewSamples
	}
	if len(u.residuals) > len(block) || len(packed) > 0 {
		return errTooManySamples
	}
	restore(block, u.residuals)
	return nil
}
