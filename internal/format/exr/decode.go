package exr

import (
	"fmt"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// Decode returns the data window of a single-part image as RGB; of a tiled image with levels, the largest. It
// reads NONE, RLE, ZIPS, ZIP and PIZ compression. Colour comes from R, G and B, from those of a named layer, from
// Y, or from the only channel. Values are returned as stored, NaN and negative ones too.
func Decode(data []byte) (*pixels.Image, error) {
	file := &cursor{data: data}
	h, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	colour, err := chooseColour(h.channels)
	if err != nil {
		return nil, err
	}
	images, err := decodeChannels(file, h, [][]*channel{colour[:]})
	if err != nil {
		return nil, err
	}
	return images[0], nil
}

// decodeChannels makes an image from each list of channels. A nil channel is black.
func decodeChannels(file *cursor, h *header, lists [][]*channel) ([]*pixels.Image, error) {
	chunks, err := findChunks(file, h)
	if err != nil {
		return nil, err
	}
	images := make([]*pixels.Image, len(lists))
	for i, list := range lists {
		images[i] = pixels.New(h.width, h.height, len(list))
	}
	unpacker := h.compression.newUnpacker(h.channels)
	var unpacked []byte
	for _, c := range chunks {
		block, rowSize := c.packed, c.width*h.pixelSize()
		// A block that compression would not shrink is stored as it is.
		if len(block) < c.rows*rowSize {
			unpacked = resized(unpacked, c.rows*rowSize)
			if err := unpacker.unpack(unpacked, c.packed, c.width, c.rows); err != nil {
				return nil, fmt.Errorf("EXR has damaged %s data for %v: %w", h.compression.name, c, err)
			}
			block = unpacked
		}
		for i, list := range lists {
			c.copyTo(images[i], list, block, rowSize)
		}
	}
	return images, nil
}

// chunk is a block of the image and its bytes in the file.
type chunk struct {
	x, y, width, rows int
	offset            uint64
	packed            []byte
}

// String gives the chunk's place, for errors.
func (c chunk) String() string {
	return fmt.Sprintf("the pixels from column %d, row %d (at byte %d)", c.x, c.y, c.offset)
}

// copyTo puts some channels of the chunk's unpacked block in their place in an image.
func (c chunk) copyTo(image *pixels.Image, channels []*channel, block []byte, rowSize int) {
	for row := range c.rows {
		for component, source := range channels {
			if source != nil {
				source.copyTo(image.Row(c.y + row)[image.Channels*c.x+component:], image.Channels, block[row*rowSize:], c.width)
			}
		}
	}
}

// findChunks reads the table of offsets, and checks that the file has enough bytes for the pixels it claims.
// The table runs from the top down whatever order the chunks are stored in.
func findChunks(file *cursor, h *header) ([]chunk, error) {
	across, down := (h.width-1)/h.blockWidth+1, (h.height-1)/h.blockHeight+1
	table := cursor{data: file.bytes(8 * across * down)}
	if file.short {
		return nil, fmt.Errorf("EXR is cut short at byte %d, in the table of its %d chunks", file.position, across*down)
	}
	unclaimed := len(file.rest())
	chunks := make([]chunk, across*down)
	for i := range chunks {
		c := &chunks[i]
		c.x, c.y = i%across*h.blockWidth, i/across*h.blockHeight
		c.width, c.rows = min(h.blockWidth, h.width-c.x), min(h.blockHeight, h.height-c.y)
		c.offset = table.unsigned(8)
		if err := c.find(file.data, h); err != nil {
			return nil, err
		}
		// Chunks that shared bytes would let a small file claim any size.
		if unclaimed -= len(c.packed); unclaimed < 0 {
			return nil, fmt.Errorf("EXR is damaged: %v overlap other data", c)
		}
	}
	return chunks, nil
}

// find sets packed, after checking the label in front of it.
func (c *chunk) find(data []byte, h *header) error {
	if c.offset == 0 {
		return fmt.Errorf("EXR was never finished: it lacks the pixels from column %d, row %d", c.x, c.y)
	}
	file := cursor{data: data, position: int(min(c.offset, uint64(len(data))))}
	label := []int{h.top + c.y}
	if h.tiled {
		label = []int{c.x / h.blockWidth, c.y / h.blockHeight, 0, 0}
	}
	for _, want := range label {
		if file.int32() != want && !file.short {
			return fmt.Errorf("EXR is damaged: %v are labelled as another part of the image", c)
		}
	}
	c.packed = file.bytes(file.int32())
	if file.short {
		return fmt.Errorf("EXR is cut short at byte %d, before the end of %v", len(data), c)
	}
	if size := c.width * c.rows * h.pixelSize(); len(c.packed) > size || len(c.packed)*h.compression.bestRatio < size {
		return fmt.Errorf("EXR is damaged: %v need %d bytes, which %d bytes with %s compression cannot be",
			c, size, len(c.packed), h.compression.name)
	}
	return nil
}
