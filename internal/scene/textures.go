package scene

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // a format of glTF
	_ "image/png"  // a format of glTF
	"math"
	"slices"
	"unsafe"

	_ "golang.org/x/image/webp" // a format of glTF

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// MaxTexels is the most pixels that a scene's textures may have together.
const MaxTexels = math.MaxUint32

// LoadTextures decodes the images that some texture shows. It may run while the geometry is read.
func (f *Flat) LoadTextures(ctx context.Context, threads int) error {
	for code := range f.Linear {
		f.Linear[code] = float32(pixels.FromSRGB(float64(code) / 255))
	}
	shown := slices.Compact(slices.Sorted(slices.Values(f.imageOfTexture)))
	images := make([]Image, len(shown))
	for i, number := range shown {
		source := &f.source.Images[number]
		data, err := source.Bytes()
		if err != nil {
			return fmt.Errorf("%s: %w", source.Name, err)
		}
		images[i] = Image{Name: source.Name, Data: data}
	}
	sizes, firsts, total := make([]image.Point, len(images)), make([]int, len(images)), 0
	for i, source := range images {
		config, _, err := image.DecodeConfig(bytes.NewReader(source.Data))
		if err != nil {
			return fmt.Errorf("%s is damaged: %w", source.Name, err)
		}
		area := config.Width * config.Height
		if area == 0 || area > pixels.MaxPixels || total+area > MaxTexels {
			return fmt.Errorf("%s has %d x %d pixels; an image may have 1 to %d, and all together %d",
				source.Name, config.Width, config.Height, pixels.MaxPixels, MaxTexels)
		}
		sizes[i], firsts[i], total = image.Pt(config.Width, config.Height), total, total+area
	}
	for t, number := range f.imageOfTexture {
		i, _ := slices.BinarySearch(shown, number)
		f.Textures[t].First, f.Textures[t].Width, f.Textures[t].Height = uint32(firsts[i]), uint32(sizes[i].X), uint32(sizes[i].Y)
	}
	f.Texels = huge.Words(total)

	// The longest first, so that the threads finish together.
	order := make([]int, len(images))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(images[b].Data) - len(images[a].Data) })
	return parallel.For(ctx, threads, len(images), func(_, rank int) error {
		i := order[rank]
		decoded, _, err := image.Decode(bytes.NewReader(images[i].Data))
		if err != nil {
			return fmt.Errorf("%s is damaged: %w", images[i].Name, err)
		}
		copyTexels(f.Texels[firsts[i]:], sizes[i], decoded)
		return nil
	})
}

// Decoded is what LoadTextures makes.
type Decoded struct {
	textures []kernel.Texture
	texels   []uint32
	linear   [256]float32
}

// Decoded returns the textures, for another flattening with the same materials and images.
func (f *Flat) Decoded() *Decoded { return &Decoded{f.Textures, f.Texels, f.Linear} }

// UseDecoded stands in for LoadTextures.
func (f *Flat) UseDecoded(d *Decoded) {
	f.Textures, f.Texels, f.Linear = d.textures, d.texels, d.linear
}

func copyTexels(texels []uint32, size image.Point, from image.Image) {
	to := &image.NRGBA{Pix: unsafe.Slice((*byte)(unsafe.Pointer(&texels[0])), 4*size.X*size.Y), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	var canvas draw.Image = to
	if solid, ok := from.(interface{ Opaque() bool }); ok && solid.Opaque() {
		// The bytes are the same, and the library's fast conversions only write this type.
		canvas = (*image.RGBA)(to)
	}
	draw.Draw(canvas, to.Rect, from, from.Bounds().Min, draw.Src)
}
