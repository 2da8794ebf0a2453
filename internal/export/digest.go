package export

// A digest of an atlas and of the geometry that it was made for, which tells whether a file has been edited since.

import (
	"math"
	"math/bits"
	"strconv"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// digest is a sum over triangles, since those of a part are regrouped by page when they are written.
type digest uint64

func stir(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^value^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return high ^ low
}

func pack(a, b float32) uint64 { return uint64(math.Float32bits(a))<<32 | uint64(math.Float32bits(b)) }

func (d *digest) add(placing uint64, page int, triangles [][3]uint32, uvs [][2]float32) {
	for _, triangle := range triangles {
		hash := stir(placing, uint64(page))
		if uvs != nil {
			for _, vertex := range triangle {
				hash = stir(hash, pack(uvs[vertex][0], uvs[vertex][1]))
			}
		}
		*d += digest(hash)
	}
}

func (d digest) text(r *atlas.Recipe) string {
	hash := uint64(d)
	for _, value := range [...]uint64{uint64(r.Size), uint64(r.Mips), math.Float64bits(r.Density), uint64(r.Scales)} {
		hash = stir(hash, value)
	}
	return strconv.FormatUint(hash, 16)
}

// placings hashes each instance's transform and the bounds of its mesh, which dividing its triangles does not change.
func placings(s *scene.Scene) []uint64 {
	shapes := make([]uint64, len(s.Meshes))
	for m := range s.Meshes {
		shapes[m] = hashBounds(&s.Meshes[m])
	}
	hashes := make([]uint64, len(s.Instances))
	for i := range s.Instances {
		hashes[i] = shapes[s.Instances[i].Mesh]
		for _, row := range s.Instances[i].WorldFromObject {
			// Processors differ in the last bits of a product of matrices.
			hashes[i] = stir(stir(hashes[i], rough(row[0], row[1])), rough(row[2], row[3]))
		}
	}
	return hashes
}

// rough keeps two numbers to about four digits, and takes what is next to zero as zero.
func rough(a, b float64) uint64 {
	const shift, droppedBits = 0.1234567, 0x1ff_000001ff
	return pack(float32(a+shift), float32(b+shift)) &^ droppedBits
}

func hashBounds(mesh *scene.Mesh) (hash uint64) {
	const most = math.MaxFloat32
	low, high := [3]float32{most, most, most}, [3]float32{-most, -most, -most}
	for p := range mesh.Parts {
		part := &mesh.Parts[p]
		for _, triangle := range part.Triangles {
			for _, vertex := range triangle {
				for axis, x := range &part.Positions[vertex] {
					low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
				}
			}
		}
	}
	for axis := range low {
		hash = stir(hash, rough(float64(low[axis]), float64(high[axis])))
	}
	return hash
}

// digestOf takes the page of each part of each mesh.
func digestOf(source *load.Source, pages [][]uint16) (d digest) {
	for i, placing := range placings(source.Scene) {
		mesh := source.Scene.Instances[i].Mesh
		for p, page := range pages[mesh] {
			part := &source.Scene.Meshes[mesh].Parts[p]
			d.add(placing, int(page), part.Triangles, part.UVSet(scene.LightmapSet))
		}
	}
	return d
}
