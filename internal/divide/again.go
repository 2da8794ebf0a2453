// Dividing a part as it once was.

package divide

import "github.com/kiln-bake/kiln/internal/scene"

// Again takes the vertices that were added to a part, with their positions, and the triangles that it then had. All
// else at those vertices comes from the part as it is now.
func Again(loaded *scene.Part, added []scene.Mix, positions [][3]float32, triangles [][3]uint32, parents []uint32) scene.Part {
	p := growingPart{Part: *loaded, loaded: loaded}
	p.own()
	for i, mix := range added {
		p.add(mix, positions[i])
	}
	p.Triangles, p.Parents, p.Walled = triangles, parents, make([]uint8, len(triangles))
	return p.Part
}
