package exr

import "bytes"

// cursor reads values in turn. Past the end it returns zeros and sets short, so a group of reads needs one check.
type cursor struct {
	data     []byte
	position int
	short    bool
}

func (c *cursor) bytes(count int) []byte {
	if count < 0 || count > len(c.data)-c.position {
		c.position, c.short = len(c.data), true
		return nil
	}
	c.position += count
	return c.data[c.position-count : c.position]
}

// unsigned reads a little-endian number of up to eight bytes.
func (c *cursor) unsigned(size int) uint64 {
	var padded [8]byte
	copy(padded[:], c.bytes(size))
	return littleEndian.Uint64(padded[:])
}

func (c *cursor) int32() int {
	return int(int32(c.unsigned(4)))
}

// name reads text that ends with a zero byte.
func (c *cursor) name() string {
	text := c.bytes(bytes.IndexByte(c.data[c.position:], 0))
	c.bytes(1)
	return string(text)
}

func (c *cursor) rest() []byte {
	return c.bytes(len(c.data) - c.position)
}
