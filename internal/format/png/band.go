package png

import (
	"bytes"

	"github.com/klauspost/compress/flate"

	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	// deflateLevel is as fast as level 1 on lightmaps. Level 4 takes twice as long on noisy ones and saves nothing.
	deflateLevel = 2
	// upFilter stores each sample's difference from the one above. It is the cheapest filter, and on lightmaps
	// comes within about 1% of averaging the neighbours.
	upFilter = 2
)

// bandEncoder is one thread's scratch memory.
type bandEncoder struct {
	above, row, filtered []byte
	packed               bytes.Buffer
	deflate              *flate.Writer
}

// encode leaves a band's rows in filtered, and in packed those compressed without reference to the bands before.
func (e *bandEncoder) encode(image *pixels.Codes, band int) (err error) {
	top, bottom := image.Band(band)
	if e.deflate == nil {
		stride := image.Stride()
		e.above, e.row = make([]byte, stride), make([]byte, stride)
		if e.deflate, err = flate.NewWriter(nil, deflateLevel); err != nil {
			return err
		}
	}
	clear(e.above)
	if top > 0 {
		image.Fill(e.above, top-1)
	}
	e.filtered = e.filtered[:0]
	for y := top; y < bottom; y++ {
		image.Fill(e.row, y)
		e.filtered = appendFiltered(e.filtered, e.row, e.above)
		e.above, e.row = e.row, e.above
	}

	e.packed.Reset()
	e.deflate.Reset(&e.packed)
	if _, err := e.deflate.Write(e.filtered); err != nil {
		return err
	}
	// A flush ends on a whole byte and leaves the stream open, so the next band can simply follow.
	if bottom < image.Height {
		return e.deflate.Flush()
	}
	return e.deflate.Close()
}

func appendFiltered(out, row, above []byte) []byte {
	out = append(append(out, upFilter), row...)
	residuals := out[len(out)-len(above):]
	for i, code := range above {
		residuals[i] -= code
	}
	return out
}
