// The brightness that an integer format calls white.

package encode

import (
	"math"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// white returns the value that an 8-bit copy of a page should call white. That is the brightest, unless a few
// texels beside a lamp are so far above the rest that they would leave it only a handful of levels.
func white(page *pixels.Image) float32 {
	const (
		outliers = 0.005
		headroom = 4
		shift    = 20 // leaves eight bins to each doubling
	)
	var histogram [1 << (32 - shift)]int
	var brightest uint32
	for _, value := range page.Values {
		bits := math.Float32bits(value) &^ (1 << 31)
		if bits >= infinityBits {
			bits = 0
		}
		histogram[bits>>shift]++
		brightest = max(brightest, bits)
	}
	if brightest == 0 {
		return 1
	}
	bin, above := brightest>>shift, 0
	for allowed := int(outliers * float64(len(page.Values)-histogram[0])); bin > 0 && above+histogram[bin] <= allowed; bin-- {
		above += histogram[bin]
	}
	return min(math.Float32frombits(brightest), headroom*math.Float32frombits((bin+1)<<shift))
}
