// Pictures in KTX2 textures.

package encode

import (
	"fmt"
	"io"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/ktx2"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func rgbaTexels(kind maps.Kind) ktx2.Format {
	if kind == maps.Precise {
		return ktx2.RGBA32F
	}
	return ktx2.RGBA16F
}

func rgb9e5Texels(maps.Kind) ktx2.Format { return ktx2.RGB9E5 }

// bc6hTexels uses no bias, which would make the steps in the dark as large as those beside a lamp.
func bc6hTexels(kind maps.Kind) ktx2.Format {
	if kind == maps.Signed || kind == maps.Precise {
		return ktx2.SignedBC6H
	}
	return ktx2.BC6H
}

// strips cuts the stacked slices of a level into rows of blocks.
type strips struct {
	count, size            int // size is in bytes
	side, height, perSlice int
}

func newStrips(t *ktx2.Texture, level int) strips {
	_, height, depth := t.Size(level)
	across, down := t.Blocks(level)
	return strips{count: down * depth, size: across * t.Format.BlockSize(), side: t.Format.BlockSide(), height: height, perSlice: down}
}

// in returns one strip, which shares the image's values.
func (s strips) in(image *pixels.Image, index int) pixels.Image {
	slice, top := index/s.perSlice, index%s.perSlice*s.side
	strip, stride := *image, image.Width*image.Channels
	strip.Height = min(s.side, s.height-top)
	strip.Values = image.Values[(slice*s.height+top)*stride:][:strip.Height*stride]
	return strip
}

func writeKTX2(texels func(maps.Kind) ktx2.Format) writer {
	return func(w io.Writer, pictures []Picture, codings []Coding, threads int) error {
		p, kind, depth := pictures[0], pictures[0].Output.Kind, max(pictures[0].Depth, 1)
		t := &ktx2.Texture{
			Format: texels(kind), Width: p.Levels[0].Width, Height: p.Levels[0].Height / depth, Depth: depth,
			Levels: len(p.Levels), Colour: kind == maps.Light || kind == maps.Colour,
		}
		for level, image := range p.Levels {
			if width, height, depth := t.Size(level); image.Width != width || image.Height != height*depth {
				return fmt.Errorf("level %d of %s has %d x %d texels, and KTX2 needs %d x %d",
					level, p.Output.Name, image.Width, image.Height, width, height*depth)
			}
		}
		return t.Write(w, func(level int) error { return writeLevel(w, t, level, p, codings[0], threads) })
	}
}

func writeLevel(w io.Writer, t *ktx2.Texture, level int, p Picture, c Coding, threads int) error {
	const bandSize = 1 << 16
	s, scratch := newStrips(t, level), make([][]float32, threads)
	inBand := max(bandSize/s.size, 1)
	return parallel.Write(w, threads, (s.count-1)/inBand+1, func(out []byte, worker, band int) ([]byte, error) {
		for index := band * inBand; index < min((band+1)*inBand, s.count); index++ {
			strip := s.in(p.Levels[level], index)
			if !c.plain() {
				scratch[worker] = c.appendReduced(scratch[worker][:0], strip.Values)
				strip.Values = scratch[worker]
			}
			var earlier []byte
			if level < len(p.Blocks) && len(p.Blocks[level]) == t.Bytes(level) {
				earlier = p.Blocks[level][index*s.size:]
			}
			out = slices.Grow(out, s.size)[:len(out)+s.size]
			t.Format.Put(out[len(out)-s.size:], &strip, earlier)
		}
		return out, nil
	})
}

func readKTX2(texels func(maps.Kind) ktx2.Format) reader {
	return func(data []byte, pictures []Picture, _ []Coding) error {
		t, levels, err := ktx2.Decode(data)
		if err != nil {
			return err
		}
		p := &pictures[0]
		if want := texels(p.Output.Kind); t.Format != want {
			return fmt.Errorf("KTX2 holds %v, not %v", t.Format, want)
		}
		for level, blocks := range levels {
			width, height, depth := t.Size(level)
			image, s := pixels.New(width, height*depth, p.Output.Channels), newStrips(t, level)
			for index := range s.count {
				strip := s.in(image, index)
				t.Format.Get(&strip, blocks[index*s.size:])
			}
			p.Levels = append(p.Levels, image)
		}
		if p.Depth = t.Depth; t.Format.BlockSide() > 1 {
			p.Blocks = levels
		}
		return nil
	}
}
