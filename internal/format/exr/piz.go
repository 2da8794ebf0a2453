package exr

import "errors"

// pizUnpacker undoes PIZ, which sees a block as 16-bit words, one channel after another. It renumbers the words
// that occur from zero up, applies a wavelet transform to each channel, and Huffman-codes the result.
type pizUnpacker struct {
	channels []channel
	// palette lists the words that occur, in order.
	palette []uint16
	words   []uint16
	huffman huffmanDecoder
}

func (u *pizUnpacker) unpack(block, packed []byte, width, rows int) error {
	chunk := cursor{data: packed}
	if err := u.readPalette(&chunk); err != nil {
		return err
	}
	coded := chunk.bytes(chunk.int32())
	if chunk.short {
		return errors.New("its parts are longer than the whole")
	}
	u.words = resized(u.words, len(block)/2)
	if err := u.huffman.decode(u.words, coded); err != nil {
		return err
	}

	rowSize := len(block) / rows
	for _, c := range u.channels {
		// The low and high words of 32-bit samples are transformed apart.
		perSample := c.samples.size() / 2
		words := u.words[c.offset/2*width*rows:][:perSample*width*rows]
		for part := range perSample {
			wavelet{words[part:], width, rows, perSample, len(u.palette) > 1<<14}.invert()
		}
		for row := range rows {
			out := c.in(block[row*rowSize:], width)
			for i, index := range words[row*perSample*width:][:perSample*width] {
				if int(index) >= len(u.palette) {
					return errors.New("a sample is not among the values it lists")
				}
				littleEndian.PutUint16(out[2*i:], u.palette[index])
			}
		}
	}
	return nil
}

// readPalette reads the stretch of a bitmap of all words outside which no bit is set. Zero always occurs.
func (u *pizUnpacker) readPalette(chunk *cursor) error {
	first, last := int(chunk.unsigned(2)), int(chunk.unsigned(2))
	if last >= 1<<16/8 {
		return errors.New("its list of values is too long")
	}
	u.palette = append(u.palette[:0], 0)
	for i, flags := range chunk.bytes(max(last-first+1, 0)) {
		for bit := 0; flags>>bit != 0; bit++ {
			if word := uint16(8*(first+i) + bit); flags>>bit&1 != 0 && word != 0 {
				u.palette = append(u.palette, word)
			}
		}
	}
	return nil
}
