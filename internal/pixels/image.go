// Package pixels holds the float image that the file formats and the stages of a bake pass to each other.
package pixels

// Image is linear float pixels, top row first, with the channels of a pixel side by side.
type Image struct {
	Width, Height, Channels int
	Values                  []float32
}

// MaxPixels is the largest image that Kiln reads or makes: 16384 x 16384.
const MaxPixels = 1 << 28

// New returns a black image.
func New(width, height, channels int) *Image {
	return &Image{Width: width, Height: height, Channels: channels, Values: make([]float32, width*height*channels)}
}

// At returns the channels of one pixel, to read or write.
func (m *Image) At(x, y int) []float32 {
	start := (y*m.Width + x) * m.Channels
	return m.Values[start : start+m.Channels]
}

// Row returns one row of pixels, to read or write.
func (m *Image) Row(y int) []float32 {
	stride := m.Width * m.Channels
	return m.Values[y*stride : (y+1)*stride]
}
