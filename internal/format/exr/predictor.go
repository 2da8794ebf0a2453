package exr

// RLE and ZIP both compress a block only after it has been rearranged: its even bytes, then its odd bytes, each
// stored as its difference from the one before, plus 128. Blocks always have an even length.

// predict writes the rearranged form of block to residuals, which has the same length.
func predict(residuals, block []byte) {
	half := len(block) / 2
	even, odd := residuals[:half], residuals[half:][:half]
	lastEven, lastOdd := byte(128), block[len(block)-2]
	// Four pairs at a time: each byte less the one two before it, with no borrow between bytes.
	const tops, lows = 0x8080808080808080, 0x00ff00ff00ff00ff
	squeeze := func(spaced uint64) uint32 {
		spaced = (spaced | spaced>>8) & 0x0000ffff0000ffff
		return uint32(spaced | spaced>>16)
	}
	i, last := 0, uint64(lastEven)|uint64(lastOdd)<<8
	for ; i+4 <= half; i += 4 {
		pairs := littleEndian.Uint64(block[2*i : 2*i+8])
		before := pairs<<16 | last
		differences := ((pairs | tops) - before&^tops) ^ (pairs^before)&tops
		littleEndian.PutUint32(even[i:i+4], squeeze(differences&lows))
		littleEndian.PutUint32(odd[i:i+4], squeeze(differences>>8&lows))
		last = pairs >> 48
	}
	for lastEven, lastOdd = byte(last), byte(last>>8); i < half; i++ {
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
