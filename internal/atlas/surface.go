// The surface of a mesh: its parts welded into one patch, with a crease wherever light jumps across an edge.

package atlas

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// A triangle whose height is below this share of its length has no normal worth the name.
	degenerateHeight = 1e-7
	// Shading normals more than 40 degrees apart always make a crease.
	sharpCosine = 0.766
	// Those more than 5 degrees apart do if both faces are wide enough for the jump to show. Cutting
	// a finely faceted curve at every edge would spend the page on borders.
	gentleCosine   = 0.996
	wideFaceTexels = 2.5
	// Faces folded by more than 100 degrees see different light, whatever their shading normals say.
	foldCosine = -0.17
	// Faces within 1 degree of each other lie in one plane.
	planarCosine = 0.99985
)

// surface is a patch that still knows the mesh it came from.
type surface struct {
	patch
	mesh       *scene.Mesh
	forNormals scene.Transform
	texel      float64      // the expected side of a texel
	degenerate []triangleID // left out of the patch
}

// newSurface welds a mesh, under a transform, and links its faces.
func newSurface(ctx context.Context, mesh *scene.Mesh, transform *scene.Transform, texel float64) (*surface, error) {
	s := &surface{mesh: mesh, forNormals: transform.ForNormals(), texel: texel}
	numbers, keys := weld(mesh, false)
	s.points = make([]vec3, len(keys))
	for i := range keys {
		s.points[i] = toVec3(transform.Vector(keys[i].position))
	}
	count := triangleCount(mesh)
	s.faces, s.corners = make([]face, 0, count), make([]int32, 0, 3*count)
	for p := range mesh.Parts {
		for i, t := range mesh.Parts[p].Triangles {
			s.addFace(triangleID{int32(p), int32(i)}, numbers[p][t[0]], numbers[p][t[1]], numbers[p][t[2]])
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.linkEdges()
	return s, ctx.Err()
}

func triangleCount(mesh *scene.Mesh) int {
	count := 0
	for p := range mesh.Parts {
		count += len(mesh.Parts[p].Triangles)
	}
	return count
}

func (s *surface) addFace(id triangleID, a, b, c int32) {
	ab, ac := s.points[b].sub(s.points[a]), s.points[c].sub(s.points[a])
	normal := ab.cross(ac)
	twiceArea := normal.length()
	if twiceArea <= degenerateHeight*(ab.dot(ab)+ac.dot(ac)) {
		s.degenerate = append(s.degenerate, id)
		return
	}
	s.faces = append(s.faces, face{normal.times(1 / twiceArea), twiceArea / 2, id})
	s.corners = append(s.corners, a, b, c)
}

// linkEdges finds the half-edges that lie on each edge, by sorting them on their lower and then their higher point.
func (s *surface) linkEdges() {
	ends := make([]int32, len(s.points)+1)
	for c, point := range s.corners {
		ends[min(point, s.corners[nextCorner(int32(c))])+1]++
	}
	for point := range s.points {
		ends[point+1] += ends[point]
	}
	sorted := make([]int64, len(s.corners)) // the higher point above, the half-edge below
	s.links = make([]link, len(s.corners))
	for c, from := range s.corners {
		to := s.corners[nextCorner(int32(c))]
		lower := min(from, to)
		sorted[ends[lower]] = int64(max(from, to))<<32 | int64(c)
		ends[lower]++
		s.links[c] = border
	}
	var halves []int32
	start := int32(0)
	for _, end := range ends[:len(s.points)] {
		around := sorted[start:end]
		start = end
		slices.Sort(around)
		for i, entry := range around {
			halves = append(halves, int32(entry))
			if i+1 == len(around) || around[i+1]>>32 != entry>>32 {
				s.linkEdge(halves)
				halves = halves[:0]
			}
		}
	}
}

// linkEdge pairs the half-edges of one edge.
func (s *surface) linkEdge(halves []int32) {
	const mostFaces = 8 // pairing is cubic, and a thicker sheaf has no sides to tell apart
	if len(halves) > mostFaces {
		return
	}
	for i, a := range halves {
		for _, b := range halves[i+1:] {
			if s.corners[a] == s.corners[b] || s.links[a] != border || s.links[b] != border {
				continue
			}
			folded := s.faces[a/3].normal.dot(s.faces[b/3].normal) < foldCosine
			switch {
			case folded && len(halves) > 2: // one of the others may continue this face
			case folded || s.walled(a) || s.walled(b) || s.interrupted(a, b, halves) || s.lightJumps(a, b):
				s.links[a], s.links[b] = creaseTo(b), creaseTo(a)
			default:
				s.links[a], s.links[b] = link(b), link(a)
			}
		}
	}
}

// walled reports whether a chart must end at a half-edge.
func (s *surface) walled(c int32) bool {
	id := s.faces[c/3].id
	walled := s.mesh.Parts[id.part].Walled
	return walled != nil && walled[id.index]>>(c%3)&1 != 0
}

// interrupted reports whether a third face stands on the edge between two others, as a wall does on a floor.
// A copy of either, such as the back of a two-sided sheet, is not in the way.
func (s *surface) interrupted(a, b int32, halves []int32) bool {
	for _, c := range halves {
		if c != a && c != b && !s.coincide(c, a) && !s.coincide(c, b) {
			return true
		}
	}
	return false
}

// coincide reports whether the faces of two half-edges on one edge leave it in the same direction.
func (s *surface) coincide(a, b int32) bool {
	cosine := s.faces[a/3].normal.dot(s.faces[b/3].normal)
	if s.corners[a] != s.corners[b] {
		cosine = -cosine
	}
	return cosine > planarCosine
}

func (s *surface) lightJumps(a, b int32) bool {
	cosine := min(s.shadingCosine(a, nextCorner(b)), s.shadingCosine(nextCorner(a), b))
	if cosine > gentleCosine || cosine < sharpCosine {
		return cosine < sharpCosine
	}
	length, wide := s.edge(a).length(), wideFaceTexels*s.texel
	return length > wide && 2*min(s.faces[a/3].area, s.faces[b/3].area) > wide*length
}

// shadingCosine compares the shading normals at two corners.
func (s *surface) shadingCosine(a, b int32) float64 {
	normalA, normalB := s.vertexNormal(a), s.vertexNormal(b)
	if normalA != nil && normalB != nil && *normalA == *normalB {
		return 1
	}
	return s.shadingNormal(a, normalA).dot(s.shadingNormal(b, normalB))
}

func (s *surface) vertexNormal(c int32) *[3]float32 {
	id := s.faces[c/3].id
	part := &s.mesh.Parts[id.part]
	if part.Normals == nil {
		return nil
	}
	return &part.Normals[part.Triangles[id.index][c%3]]
}

func (s *surface) shadingNormal(c int32, given *[3]float32) vec3 {
	if given != nil {
		if normal := toVec3(s.forNormals.Vector(*given)).unit(); normal != (vec3{}) {
			return normal
		}
	}
	return s.faces[c/3].normal
}
