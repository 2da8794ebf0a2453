package cache

// How large the cells are.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// reflects reports whether a triangle needs cells. Paths end at once on the others, or go on from a veil,
// from metal or through glass.
func (b *builder) reflects(triangle uint32) bool {
	m := b.MaterialOf(triangle)
	if b.Glossy() && (m.PBR.Metallic == 1 && m.PBR.MetalRoughTexture == kernel.None || m.Transmission == 1 && m.TransmissionTexture == kernel.None) {
		return false
	}
	return m.Base.RGB.Sum() > 0 && m.Flags&(kernel.CastsNothing|kernel.BouncesNothing) == 0
}

// chooseSize finds the side that gives about as many whole cells as wanted, and the least area that gets any.
func (b *builder) chooseSize(cells float32) {
	const shift = 21 // four classes of area to each doubling
	var classes [1 << (31 - shift)]struct{ faces, area float64 }
	var total float64
	for triangle := range uint32(len(b.Triangles)) {
		if b.reflects(triangle) {
			area, faces := b.Area(triangle), float64(1+b.MaterialOf(triangle).Flags&kernel.DoubleSided)
			class := &classes[math.Float32bits(area)>>shift]
			class.faces, class.area, total = class.faces+faces, class.area+faces*float64(area), total+faces*float64(area)
		}
	}
	// Set the largest triangles aside for as long as each would take more than its share of what is left.
	left := float64(cells)
	for i := len(classes) - 1; i >= 0; i-- {
		class, most := &classes[i], mostShare*float64(cells)
		if class.faces == 0 {
			continue
		}
		if class.area/class.faces <= most*total/left || class.faces*most > left/2 || total-class.area < 1e-12*total {
			break
		}
		total, left = total-class.area, left-class.faces*most
	}
	b.size = max(float32(math.Sqrt(total/left)), 1e-12)

	// A speck costs more to fit into a cell than the few paths that meet it cost to trace on.
	const (
		speckPaths = 0.3  // that would leave it
		mostSpecks = 0.05 // of all the area
	)
	var specks float64
	for i := range classes {
		upTo := math.Float32frombits(uint32(i+1) << shift)
		if specks += classes[i].area; specks > mostSpecks*total || upTo*pathsACell > speckPaths*b.size*b.size {
			break
		}
		b.leastArea = upTo
	}
}

func (b *builder) sizeOn(triangle uint32) float32 {
	return b.size * float32(uint64(1)<<b.levels[triangle])
}
