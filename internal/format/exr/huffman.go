package exr

import (
	"encoding/binary"
	"errors"
)

const (
	// longestCode is the longest code that a table can describe.
	longestCode = 58
	// quickBits is the longest code that is decoded with one look-up.
	quickBits = 12
	// lengthBits is the room for a code's length, in a file's table and in a codeEntry.
	lengthBits = 6
)

var errBadCodes = errors.New("its Huffman codes are inconsistent")

// codeEntry is a symbol above the length of its code. Zero is no code.
type codeEntry uint32

func (e codeEntry) symbol() int { return int(e >> lengthBits) }
func (e codeEntry) length() int { return int(e & (1<<lengthBits - 1)) }

// huffmanDecoder reads PIZ's canonical Huffman code. Codes of one length count up in the order of their symbols,
// and the longest codes take the lowest numbers. The last symbol is not a word: with the byte after it, it
// repeats the word before.
type huffmanDecoder struct {
	byLength  [longestCode + 1][]codeEntry
	firstCode [longestCode + 1]uint64
	quick     [1 << quickBits]codeEntry
}

// decode fills words.
func (d *huffmanDecoder) decode(words []uint16, coded []byte) error {
	front := cursor{data: coded}
	firstSymbol, repeat, _, bitCount, _ := front.int32(), front.int32(), front.int32(), front.unsigned(4), front.int32()
	if front.short || firstSymbol < 0 || firstSymbol > repeat || repeat > 1<<16 {
		return errBadCodes
	}
	stream := bitStream(front.rest())
	position := d.readLengths(stream, firstSymbol, repeat)
	if err := d.assignCodes(); err != nil {
		return err
	}
	position = (position + 7) &^ 7
	end := position + int(bitCount)
	if end > 8*len(stream) {
		return errTooFewSamples
	}

	filled := 0
	for position < end {
		window := stream.at(position)
		entry := d.quick[window>>(64-quickBits)]
		if entry == 0 {
			if entry = d.findLong(window); entry == 0 {
				return errBadCodes
			}
		}
		position += entry.length()
		word, count := uint16(entry.symbol()), 1
		if entry.symbol() == repeat {
			if filled == 0 {
				return errBadCodes
			}
			word, count = words[filled-1], int(stream.at(position)>>56)
			position += 8
		}
		if count > len(words)-filled {
			return errTooManySamples
		}
		for range count {
			words[filled] = word
			filled++
		}
	}
	if filled < len(words) || position > end {
		return errTooFewSamples
	}
	return nil
}

// readLengths reads the length of each symbol's code, and returns the number of bits that took. Numbers too
// large for a length stand for runs of symbols with no code.
func (d *huffmanDecoder) readLengths(stream bitStream, firstSymbol, lastSymbol int) (position int) {
	const (
		shortestRun     = 2
		longRun         = 1<<lengthBits - 1 // The next byte is added to the run's length.
		runFromOverflow = shortestRun - (longestCode + 1)
	)
	for length := range d.byLength {
		d.byLength[length] = d.byLength[length][:0]
	}
	for symbol := firstSymbol; symbol <= lastSymbol && position <= 8*len(stream); {
		length := int(stream.at(position) >> (64 - lengthBits))
		position += lengthBits
		if length <= longestCode {
			d.byLength[length] = append(d.byLength[length], codeEntry(symbol<<lengthBits|length))
			symbol++
			continue
		}
		symbol += length + runFromOverflow
		if length == longRun {
			symbol += int(stream.at(position) >> 56)
			position += 8
		}
	}
	return position
}

func (d *huffmanDecoder) assignCodes() error {
	clear(d.quick[:])
	var code uint64
	for length := longestCode; length > 0; length-- {
		d.firstCode[length] = code
		entries := d.byLength[length]
		if code+uint64(len(entries)) > 1<<length {
			return errBadCodes
		}
		if spare := quickBits - length; spare >= 0 {
			for i := range len(entries) << spare {
				d.quick[int(code)<<spare+i] = entries[i>>spare]
			}
		}
		code = (code + uint64(len(entries))) / 2
	}
	return nil
}

// findLong returns the code of more than quickBits at the top of window.
func (d *huffmanDecoder) findLong(window uint64) codeEntry {
	for length := quickBits + 1; length <= longestCode; length++ {
		if index := window>>(64-length) - d.firstCode[length]; index < uint64(len(d.byLength[length])) {
			return d.byLength[length][index]
		}
	}
	return 0
}

// bitStream is read from the top bit of each byte down.
type bitStream []byte

// at returns the bits from position on, with zeros past the end. Only the top 57 are sure to be there, but a
// longer code would take a block of a million million words.
func (s bitStream) at(position int) uint64 {
	start := position >> 3
	if start+8 <= len(s) {
		return binary.BigEndian.Uint64(s[start:]) << (position & 7)
	}
	var tail [8]byte
	copy(tail[:], s[min(start, len(s)):])
	return binary.BigEndian.Uint64(tail[:]) << (position & 7)
}
