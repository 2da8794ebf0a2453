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
