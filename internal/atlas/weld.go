// Welding: finding the vertices of a mesh that are the same, across all its parts, with an open hash table.

package atlas

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/scene"
)

// weldKey is what two vertices must have in common to count as one.
type weldKey struct {
	position [3]float32
	uv       [2]float32
}

func (k *weldKey) hash() uint64 {
	var hash uint64
	for _, value := range [...]float32{k.position[0], k.position[1], k.position[2], k.uv[0], k.uv[1]} {
		if value == 0 {
			value = 0 // minus zero equals zero, so it must hash alike
		}
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(math.Float32bits(value))) * 0x9e3779b97f4a7c15
	}
	return hash
}

// weld numbers the distinct positions of a mesh, or its distinct pairs of position and lightmap UV.
// It returns the number of each vertex by part, and the key of each number.
func weld(mesh *scene.Mesh, withUVs bool) (numbers [][]int32, keys []weldKey) {
	total := 0
	for p := range mesh.Parts {
		total += len(mesh.Parts[p].Positions)
	}
	tableBits := bits.Len(uint(total + total/2))
	table := make([]int32, 1<<tableBits) // a key's number plus one
	keys = make([]weldKey, 0, total)
	numbers = make([][]int32, len(mesh.Parts))
	for p := range mesh.Parts {
		part := &mesh.Parts[p]
		numbers[p] = make([]int32, len(part.Positions))
		for v, position := range part.Positions {
			key := weldKey{position: position}
			if withUVs {
				key.uv = part.UVSet(scene.LightmapSet)[v]
			}
			slot := int(key.hash() >> (64 - tableBits))
			for table[slot] != 0 && keys[table[slot]-1] != key {
				slot = (slot + 1) & (len(table) - 1)
			}
			if table[slot] == 0 {
				keys = append(keys, key)
				table[slot] = int32(len(keys))
			}
			numbers[p][v] = table[slot] - 1
		}
	}
	return numbers, keys
}
