// Pictures of lightmap UVs, with their faults marked.

package check

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Picture is one page, or the UVs of several meshes side by side.
type Picture struct {
	Name   string
	panels []*panel
}

// panel is a sheet with what was found on it.
type panel struct {
	sheet
	title              string
	overlaps, bleeding *clashes
	doubled            []int32 // the instances that others lie exactly on, in order
}

func (p *panel) findClashes(ctx context.Context, threads int, fine, coarse rows) (err error) {
	if p.overlaps, err = p.findOverlaps(ctx, threads, fine); err == nil {
		p.bleeding, err = p.findBleeding(ctx, threads, coarse)
	}
	return err
}

// The colours, by their place in the palette. The charts' greys follow.
const (
	offPage = iota
	onPage
	lettering
	overlapMark
	paddingMark
	outsideMark
	firstGrey
	greys = 8
)

func palette() color.Palette {
	colours := color.Palette{
		color.Gray{0}, color.Gray{32}, color.Gray{255},
		color.RGBA{235, 40, 40, 255}, color.RGBA{255, 215, 0, 255}, color.RGBA{50, 130, 255, 255},
	}
	for i := range uint8(greys) {
		colours = append(colours, color.Gray{96 + 14*i})
	}
	return colours
}

const pictureSide, lineHeight, margin = 1024, 18, 4

// WritePNG draws the picture.
func (p Picture) WritePNG(w io.Writer) error {
	across := int(math.Ceil(math.Sqrt(float64(len(p.panels)))))
	side, down := pictureSide/across, (len(p.panels)+across-1)/across
	cell := image.Pt(side+2*margin, side+lineHeight+margin)
	canvas := image.NewPaletted(image.Rect(0, 0, across*cell.X, down*cell.Y+lineHeight), palette())
	for i, view := range p.panels {
		corner := image.Pt(i%across*cell.X+margin, i/across*cell.Y)
		write(canvas, image.Rectangle{corner, corner.Add(image.Pt(side, lineHeight))}, view.title, lettering)
		corner.Y += lineHeight
		view.draw(canvas.SubImage(image.Rectangle{corner, corner.Add(image.Pt(side, side))}).(*image.Paletted))
	}
	if p.panels[0].overlaps != nil {
		for i, meaning := range []string{"overlap", "too little padding", "outside 0..1"} {
			write(canvas, image.Rect(margin+160*i, down*cell.Y, canvas.Rect.Dx(), canvas.Rect.Dy()), meaning, overlapMark+i)
		}
	}
	// Package png of Kiln writes light. This is a few flat colours, for which a palette is small and quick.
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, canvas)
}

func write(canvas *image.Paletted, within image.Rectangle, text string, colour int) {
	pen := font.Drawer{
		Dst: canvas.SubImage(within).(draw.Image), Src: image.NewUniform(canvas.Palette[colour]),
		Face: basicfont.Face7x13, Dot: fixed.P(within.Min.X, within.Max.Y-5),
	}
	pen.DrawString(text)
}

// window returns the range of UVs to show: the unit square, and up to one more on each side if UVs lie there.
func (p *panel) window() (low, high float32) {
	high = 1
	for i := range p.patches {
		for _, uv := range p.patches[i].uvs {
			if !atlas.InRange(uv) {
				low, high = min(low, uv[0]-0.02, uv[1]-0.02), max(high, uv[0]+0.02, uv[1]+0.02)
			}
		}
	}
	return max(low, -1), min(high, 2)
}

func (p *panel) draw(canvas *image.Paletted) {
	side := canvas.Rect.Dx()
	low, high := p.window()
	pixel := func(uv float32) int { return int((uv - low) / (high - low) * float32(side)) }
	fill := func(y, start, end int, colour uint8) {
		for x := max(start, 0); x < min(end, side) && y >= 0 && y < side; x++ {
			canvas.Pix[y*canvas.Stride+x] = colour
		}
	}
	pageStart, pageEnd := pixel(0), pixel(1)
	for y := pageStart; y < pageEnd; y++ {
		fill(y, pageStart, pageEnd, onPage)
	}
	budget := 64 * side * side // past this many pixels, all has long been painted over
	for i := 0; i < len(p.patches) && budget > 0; i++ {
		uvs, colour := p.patches[i].uvs, uint8(firstGrey+kernel.Hash(1, uint32(p.patches[i].chart))%greys)
		if _, doubled := slices.BinarySearch(p.doubled, p.patches[i].instance); doubled {
			colour = overlapMark
		}
		paint := func(y, start, end int) {
			if budget -= max(end-start, 0); y < pageStart || y >= pageEnd {
				fill(y, start, end, outsideMark)
				return
			}
			fill(y, start, min(end, pageStart), outsideMark)
			fill(y, max(start, pageStart), min(end, pageEnd), colour)
			fill(y, max(start, pageEnd), end, outsideMark)
		}
		for k, uv := range uvs {
			// What is collapsed shows as dots, and so does what lies beyond the window, at its edge.
			if !atlas.InRange(uv) || isLine(p.patches[i].uvs) {
				x := min(pixel(min(max(uv[0], low), high)), side-1)
				paint(min(pixel(min(max(uv[1], low), high)), side-1), x, x+1)
			}
			uvs[k] = [2]float32{(uv[0] - low) / (high - low), (uv[1] - low) / (high - low)}
		}
		shape := atlas.NewShape(uvs, side)
		for y, end := (rows{side, 1}).near(&uvs, 1); y < end; y++ {
			start, end := shape.Covered(y)
			paint(y, start, end)
		}
	}
	mark := func(c *clashes, colour uint8) {
		at := func(texel int) int { return pixel(float32(texel) / float32(c.side)) }
		for _, r := range c.runs {
			top := r.y - c.stride/2
			for y := at(top); y < max(at(top+c.stride), at(top)+1); y++ {
				fill(y, at(r.start), max(at(r.end), at(r.start)+1), colour)
			}
		}
	}
	if p.overlaps != nil {
		mark(p.bleeding, paddingMark)
		mark(p.overlaps, overlapMark)
	}
}
