package exr

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// zipLevel is as fast as level 1 on lightmaps. Level 4 takes a third longer to save one byte in a hundred.
const zipLevel = 2

// channelNames lists an image's channels as a file does: alphabetically, which is their order in memory reversed.
var channelNames = map[int][]string{1: {"Y"}, 3: {"B", "G", "R"}, 4: {"A", "B", "G", "R"}}

// Encode writes an image of 1 (Y), 3 (RGB) or 4 (RGBA) channels as ZIP-compressed scanlines. Samples are half,
// or float if a value exceeds 65504 or the mean of those that are not zero is below 1/1024. The bytes do not
// depend on threads. The compressed file is held in memory, because its table of offsets comes first.
func Encode(w io.Writer, image *pixels.Image, threads int) error {
	if channelNames[image.Channels] == nil || image.Width < 1 || image.Height < 1 {
		return fmt.Errorf("cannot write %d x %d pixels of %d channels as EXR", image.Width, image.Height, image.Channels)
	}
	samples, err := chooseSamples(image, threads)
	if err != nil {
		return err
	}
	chunks := make([][]byte, (image.Height+zipRows-1)/zipRows)
	encoders := make([]chunkEncoder, max(threads, 1))
	err = parallel.For(context.Background(), threads, len(chunks), func(worker, index int) (err error) {
		chunks[index], err = encoders[worker].encode(image, samples, index*zipRows)
		return err
	})
	if err != nil {
		return err
	}
	front := encodeHeader(image, samples)
	offset := len(front) + 8*len(chunks)
	for _, chunk := range chunks {
		front = littleEndian.AppendUint64(front, uint64(offset))
		offset += len(chunk)
	}
	for _, part := range slices.Insert(chunks, 0, front) {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

func encodeHeader(image *pixels.Image, samples sampleType) []byte {
	var channels []byte
	for _, name := range channelNames[image.Channels] {
		// After the type come an unused hint and the sampling steps in x and y.
		channels = appendInts(append(channels, name+"\x00"...), int(samples), 0, 1, 1)
	}
	window := appendInts(nil, 0, 0, image.Width-1, image.Height-1)
	one := littleEndian.AppendUint32(nil, math.Float32bits(1))

	header := appendInts([]byte(magic), formatVersion)
	attribute := func(name, kind string, value []byte) {
		header = append(header, name+"\x00"+kind+"\x00"...)
		header = append(appendInts(header, len(value)), value...)
	}
	attribute("channels", "chlist", append(channels, 0))
	attribute("compression", "compression", []byte{zipCompression})
	attribute("dataWindow", "box2i", window)
	attribute("displayWindow", "box2i", window)
	attribute("lineOrder", "lineOrder", []byte{0})
	attribute("pixelAspectRatio", "float", one)
	attribute("screenWindowCenter", "v2f", make([]byte, 8))
	attribute("screenWindowWidth", "float", one)
	return append(header, 0)
}

func appendInts(out []byte, values ...int) []byte {
	for _, value := range values {
		out = littleEndian.AppendUint32(out, uint32(value))
	}
	return out
}

// chunkEncoder is one thread's scratch memory.
type chunkEncoder struct {
	block, residuals []byte
	packed           bytes.Buffer
	zip              *zlib.Writer
}

// encode returns the chunk for the block that starts at row top.
func (e *chunkEncoder) encode(image *pixels.Image, samples sampleType, top int) ([]byte, error) {
	e.gather(image, samples, top)
	if err := e.compress(); err != nil {
		return nil, err
	}
	body := e.packed.Bytes()
	if len(body) >= len(e.block) {
		body = e.block // Readers tell from the size that it is not compressed.
	}
	return slices.Concat(appendInts(nil, top, len(body)), body), nil
}

func (e *chunkEncoder) gather(image *pixels.Image, samples sampleType, top int) {
	put := putHalves
	if samples == floatSamples {
		put = putFloats
	}
	bottom, run := min(top+zipRows, image.Height), image.Width*samples.size()
	e.block = resized(e.block, (bottom-top)*image.Channels*run)
	out := e.block
	for y := top; y < bottom; y++ {
		for channel := image.Channels - 1; channel >= 0; channel-- {
			put(out[:run], image.Row(y)[channel:], image.Channels)
			out = out[run:]
		}
	}
}

func (e *chunkEncoder) compress() (err error) {
	e.residuals = resized(e.residuals, len(e.block))
	predict(e.residuals, e.block)
	if e.zip == nil {
		if e.zip, err = zlib.NewWriterLevel(nil, zipLevel); err != nil {
			return err
		}
	}
	e.packed.Reset()
	e.packed.Grow(len(e.block))
	e.zip.Reset(&e.packed)
	// The low bytes are mostly noise and the high bytes smooth, so each half gets Huffman codes of its own.
	for half := range slices.Chunk(e.residuals, len(e.residuals)/2) {
		if _, err := e.zip.Write(half); err != nil {
			return err
		}
		if err := e.zip.Flush(); err != nil {
			return err
		}
	}
	return e.zip.Close()
}

// resized returns a slice of the given length and unspecified contents, in old's memory if that is large enough.
func resized[T any](old []T, length int) []T {
	return slices.Grow(old[:0], length)[:length]
}
