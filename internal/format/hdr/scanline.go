package hdr

import "errors"

// rgbe is three mantissas and the exponent that they share.
type rgbe [4]byte

// These complete a sentence about a scanline.
var (
	errCutShort    = errors.New("is cut short")
	errBadRun      = errors.New("has a run that does not fit it")
	errWrongLength = errors.New("is not as long as the header says")
)

// takesRuns reports whether a scanline of this length can have the newer encoding.
func takesRuns(length int) bool { return length >= 8 && length < 1<<15 }

// readScanline fills scanline from the start of data, and returns the number of bytes that took.
func readScanline(scanline []rgbe, data []byte) (int, error) {
	// The mark of the newer encoding cannot be a pixel, whose largest mantissa is at least 128.
	marked := len(data) >= 4 && data[0] == 2 && data[1] == 2 && data[2] < 128
	if !marked || !takesRuns(len(scanline)) {
		return readPixels(scanline, data)
	}
	if int(data[2])<<8|int(data[3]) != len(scanline) {
		return 0, errWrongLength
	}
	used, err := readComponents(scanline, data[4:])
	return 4 + used, err
}

// readComponents reads the newer encoding: each of the four components in turn, in runs that start with a count.
// Up to 128 it counts literal bytes, and beyond that copies of one byte.
func readComponents(scanline []rgbe, data []byte) (used int, err error) {
	for component := range len(rgbe{}) {
		for rest := scanline; len(rest) > 0; {
			if used >= len(data) {
				return 0, errCutShort
			}
			count, size, step := int(data[used]), int(data[used]), 1
			if count > 128 {
				count, size, step = count-128, 1, 0
			}
			source := data[used+1:]
			if count > len(rest) {
				return 0, errBadRun
			}
			if size > len(source) {
				return 0, errCutShort
			}
			for i := range rest[:count] {
				rest[i][component] = source[i*step]
			}
			rest, used = rest[count:], used+1+size
		}
	}
	return used, nil
}

// readPixels reads whole pixels, with the older encoding's runs: mantissas of 1, 1, 1 repeat the pixel before as
// often as the exponent says. Several of these in a row are the digits of a longer count, lowest first.
func readPixels(scanline []rgbe, data []byte) (used int, err error) {
	shift := 0
	for filled := 0; filled < len(scanline); used += 4 {
		if used+4 > len(data) {
			return 0, errCutShort
		}
		pixel, count := rgbe(data[used:]), 1
		if pixel[0] == 1 && pixel[1] == 1 && pixel[2] == 1 {
			count = int(pixel[3]) << shift
			if filled == 0 || shift > 16 || count > len(scanline)-filled {
				return 0, errBadRun
			}
			pixel, shift = scanline[filled-1], shift+8
		} else {
			shift = 0
		}
		for range count {
			scanline[filled] = pixel
			filled++
		}
	}
	return used, nil
}
