package exr

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/number"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Write writes layers of one size as ZIP-compressed scanlines. The bytes do not depend on threads. The compressed
// file is held in memory, because its table of offsets comes first.
func Write(w io.Writer, layers []Layer, threads int) error {
	planes, err := listPlanes(layers)
	if err != nil {
		return err
	}
	chunks := make([][]byte, (layers[0].Height+zipRows-1)/zipRows)
	encoders := make([]chunkEncoder, max(threads, 1))
	err = parallel.For(context.Background(), threads, len(chunks), func(worker, index int) (err error) {
		chunks[index], err = encoders[worker].encode(planes, index*zipRows)
		return err
	})
	if err != nil {
		return err
	}
	front := encodeHeader(planes)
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

func encodeHeader(planes []plane) []byte {
	var channels []byte
	version := formatVersion
	for _, p := range planes {
		// After the type come an unused hint and the sampling steps in x and y.
		channels = appendInts(append(channels, p.name+"\x00"...), int(p.samples), 0, 1, 1)
		if len(p.name) > longestShortName {
			version |= longNamesFlag
		}
	}
	window := appendInts(nil, 0, 0, planes[0].layer.Width-1, planes[0].layer.Height-1)
	one := littleEndian.AppendUint32(nil, math.Float32bits(1))

	header := appendInts([]byte(magic), version)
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
	row   []float32
	block []byte
	zip   zipPacker
}

// encode returns the chunk for the block that starts at row top.
func (e *chunkEncoder) encode(planes []plane, top int) ([]byte, error) {
	e.gather(planes, top)
	body, err := e.zip.pack(e.block, planes[0].layer.Width)
	if err != nil {
		return nil, err
	}
	if len(body) >= len(e.block) {
		body = e.block // Readers tell from the size that it is not compressed.
	}
	return slices.Concat(appendInts(nil, top, len(body)), body), nil
}

func (e *chunkEncoder) gather(planes []plane, top int) {
	width, bottom := planes[0].layer.Width, min(top+zipRows, planes[0].layer.Height)
	last := planes[len(planes)-1]
	rowSize := width * (last.offset + last.samples.size())
	e.block = resized(e.block, (bottom-top)*rowSize)
	for y := top; y < bottom; y++ {
		for i, p := range planes {
			if i == 0 || p.layer != planes[i-1].layer {
				e.row = resized(e.row, width*p.layer.Channels)
				p.layer.Fill(e.row, y)
			}
			put := number.PutHalves
			if p.samples == floatSamples {
				put = putFloats
			}
			put(p.in(e.block[(y-top)*rowSize:], width), e.row[p.component:], p.layer.Channels)
		}
	}
}

// resized returns a slice of the given length and unspecified contents, in old's memory if that is large enough.
func resized[T any](old []T, length int) []T {
	return slices.Grow(old[:0], length)[:length]
}
