package exr

// RLE and ZIP both compress a block only after it has been rearranged: its even bytes, then its odd bytes, each
// stored as its difference from the one before, plus 128. Blocks always have an even length.

// predict writes the rearranged form of block to residuals, which has the same length.
func predict(residuals, block []byte) {
	half := len(block) / 2
	even, odd := residuals[:half], residuals[half:][:half]
	lastEven, lastOdd := byte(128), block[len(block)-2]
	for i := range even {
		pair := littleEndian.Uint16(block[2*i : 2*i+2])
		low, high := byte(pair), byte(pair>>8)
		even[i], odd[i] = low-lastEven+128, high-lastOdd+128
		lastEven, lastOdd = low, high
	}
}

// restore undoes predict.
func restore(block, residuals []byte) {
	half := len(block) / 2
	value := byte(128)
	for parity := range 2 {
		for i, residual := range residuals[parity*half:][:half] {
			value += residual - 128
			block[2*i+parity] = value
		}
	}
}
