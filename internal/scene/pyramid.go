package scene

// Smaller copies of the textures, for reading one over an area. Each is made when it is first asked for.

import (
	"sync"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Pyramids holds the levels of a flattening's textures. Any thread may use it.
type Pyramids struct {
	levels sync.Map // from a levelKey to a func() *kernel.Scene
}

type levelKey struct {
	first uint32
	srgb  bool
	level int
}

// Level returns a texture halved so many times, and the scene that holds its texels.
func (p *Pyramids) Level(f *Flat, texture uint32, level int) (*kernel.Scene, kernel.Texture) {
	t := f.Textures[texture]
	if level == 0 {
		return &f.Scene, t
	}
	key := levelKey{t.First, t.Flags&kernel.SRGB != 0, level}
	t.First, t.Width, t.Height = 0, max(t.Width>>level, 1), max(t.Height>>level, 1)
	made, known := p.levels.Load(key)
	if !known {
		width, height := int(t.Width), int(t.Height)
		made, _ = p.levels.LoadOrStore(key, sync.OnceValue(func() *kernel.Scene {
			holder, larger := p.Level(f, texture, level-1)
			return &kernel.Scene{Texels: shrink(holder, &larger, width, height), Linear: f.Linear}
		}))
	}
	return made.(func() *kernel.Scene)(), t
}

// fine is the number that stands for 1 while pixels are averaged.
const fine = 1<<16 - 1

// coding goes between a channel's bytes and linear numbers.
type coding struct {
	linear [256]uint32
	code   [fine + 1]uint8
}

func newCoding(linear func(code float64) float32) *coding {
	c := new(coding)
	for code := range c.linear {
		c.linear[code] = uint32(linear(float64(code)/255)*fine + 0.5)
	}
	code := 0
	for value := range c.code {
		if code < 255 && 2*uint32(value) > c.linear[code]+c.linear[code+1] {
			code++
		}
		c.code[value] = uint8(code)
	}
	return c
}

var (
	srgbCoding  = sync.OnceValue(func() *coding { return newCoding(func(x float64) float32 { return float32(pixels.FromSRGB(x)) }) })
	plainCoding = sync.OnceValue(func() *coding { return newCoding(func(code float64) float32 { return float32(code) }) })
)

// shrink averages light rather than bytes. Where a side is odd, some pixels take in three.
func shrink(holder *kernel.Scene, t *kernel.Texture, width, height int) []uint32 {
	c := plainCoding()
	if t.Flags&kernel.SRGB != 0 {
		c = srgbCoding()
	}
	from, to := holder.Texels[t.First:], make([]uint32, width*height)
	columns := make([]int, width+1)
	for x := range columns {
		columns[x] = x * int(t.Width) / width
	}
	for y := range height {
		top, bottom := y*int(t.Height)/height, (y+1)*int(t.Height)/height
		for x := range width {
			var r, g, b, alpha uint32
			for row := top; row < bottom; row++ {
				for _, rgba := range from[row*int(t.Width):][columns[x]:columns[x+1]] {
					r, g, b, alpha = r+c.linear[rgba&255], g+c.linear[rgba>>8&255], b+c.linear[rgba>>16&255], alpha+rgba>>24
				}
			}
			count := uint32((bottom - top) * (columns[x+1] - columns[x]))
			to[y*width+x] = uint32(c.code[r/count]) | uint32(c.code[g/count])<<8 | uint32(c.code[b/count])<<16 | (alpha+count/2)/count<<24
		}
	}
	return to
}
