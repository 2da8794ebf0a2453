package pixels

// Rows is an image that is made a row at a time, so that writing it needs no second copy of the whole.
type Rows[T any] struct {
	Width, Height, Channels int
	// Fill sets all of one row. Several threads may call it at once.
	Fill func(row []T, y int)
}

// Rows returns the image's own values.
func (m *Image) Rows() Rows[float32] {
	return Rows[float32]{m.Width, m.Height, m.Channels, func(row []float32, y int) { copy(row, m.Row(y)) }}
}

// BandRows returns the height of the bands to make the image in: small enough to share a small image among threads,
// and large enough that compressing or writing each on its own costs little.
func (r Rows[T]) BandRows() int { return max((1<<16)/(r.Width*r.Channels), 8) }

// Bands returns how many there are of those.
func (r Rows[T]) Bands() int { return (r.Height-1)/r.BandRows() + 1 }

// Band returns the first row of one, and the row after its last.
func (r Rows[T]) Band(index int) (top, bottom int) {
	return index * r.BandRows(), min((index+1)*r.BandRows(), r.Height)
}

// Codes is an image of whole numbers.
type Codes struct {
	Rows[byte]
	// Bytes is the size of a code: 1, or 2 with the high byte first.
	Bytes int
	// SRGB says that all but a fourth channel are sRGB-encoded.
	SRGB bool
}

// Stride returns the bytes of one row.
func (c *Codes) Stride() int { return c.Width * c.Channels * c.Bytes }

// RGB returns the colour of pixel x in a row. A single channel is grey.
func RGB(row []float32, channels, x int) [3]float32 {
	if channels == 1 {
		return [3]float32{row[x], row[x], row[x]}
	}
	return [3]float32(row[x*channels:])
}
