// The surface of a mesh: its parts welded into one patch, with a crease wherever light jumps across an edge.

package atlas

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// Shading normals more than 40 degrees apart always make a crease.
	sharpCosine = 0.766
	// Those more than 5 degrees apart do if the facets are wide enough for the jump to show.
	gentleCosine = 0.996
	// Faces folded by more than 100 degrees see different light, whatever their shading normals say.
	foldCosine = -0.17
	// Faces within 1 degree of each other lie in one plane.
	planarCosine = 0.99985
)

// surface is a patch that still knows the mesh it came from.
type surface struct {
	patch
	forecast
	mesh       *scene.Mesh
	forNormals scene.Transform
	rounding   float64      // how far float32 may have moved a point
	edges      []int64      // each half-edge, below its higher point; those on one edge are together
	barriers   []int32      // the half-edges, on both sides, of creases that light does not cross
	gentle     []int32      // a half-edge of each hard edge that may yet become a crease
	degenerate []triangleID // left out of the patch
}

// newSurface welds a mesh, under a transform, mends its cracks and links its faces.
func newSurface(ctx context.Context, mesh *scene.Mesh, transform *scene.Transform, expected forecast) (*surface, error) {
	s := &surface{forecast: expected, mesh: mesh, forNormals: transform.ForNormals()}
	numbers, keys := weld(mesh, false)
	s.points = make([]scene.Vec, len(keys))
	for i := range keys {
		s.points[i] = scene.VecOf(transform.Vector(keys[i].position))
		s.rounding = max(s.rounding, s.points[i].Dot(s.points[i]))
	}
	s.rounding = float32Step * math.Sqrt(s.rounding)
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
	s.sortEdges()
	s.mend(keys)
	s.settleSlivers()
	s.links = slices.Repeat([]link{border}, len(s.corners))
	s.eachEdge(s.linkEdge)
	s.edges = nil
	return s, ctx.Err()
}

func triangleCount(mesh *scene.Mesh) int {
	count := 0
	for p := range mesh.Parts {
		count += len(mesh.Parts[p].Triangles)
	}
	return count
}

// linkEdge pairs the half-edges of one edge.
func (s *surface) linkEdge(halves []int32) {
	const mostFaces = 8 // pairing is cubic, and a thicker sheaf has no sides to tell apart
	if len(halves) > mostFaces {
		return
	}
	if len(halves) > 2 {
		// Faces with area choose first.
		slices.SortStableFunc(halves, func(a, b int32) int { return int(s.faces[a/3].kind/degenerate) - int(s.faces[b/3].kind/degenerate) })
	}
	for i, a := range halves {
		for _, b := range halves[i+1:] {
			if s.corners[a] == s.corners[b] || s.links[a] != border || s.links[b] != border {
				continue
			}
			folded := s.faces[a/3].normal.Dot(s.faces[b/3].normal) < foldCosine
			switch {
			case folded && len(halves) > 2: // one of the others may continue this face
			case !folded && (s.walled(a) || s.walled(b) || s.interrupted(a, b, halves)):
				s.barriers = append(s.barriers, a, b)
				fallthrough
			case folded:
				s.links[a], s.links[b] = creaseTo(b), creaseTo(a)
			default:
				s.linkByShading(a, b)
			}
		}
	}
}

// walled reports whether a chart must end at a half-edge.
func (s *surface) walled(c int32) bool {
	id := s.faces[c/3].id
	if id == filler {
		return false
	}
	walled := s.mesh.Parts[id.part].Walled
	return walled != nil && walled[id.index]>>(c%3)&1 != 0
}

// interrupted reports whether a third face stands on the edge between two others, as a wall does on a floor.
// A copy of either, such as the back of a two-sided sheet, is not in the way.
func (s *surface) interrupted(a, b int32, halves []int32) bool {
	for _, c := range halves {
		if c != a && c != b && s.faces[c/3].kind != degenerate && !s.coincide(c, a) && !s.coincide(c, b) {
			return true
		}
	}
	return false
}

// coincide reports whether the faces of two half-edges on one edge leave it in the same direction.
func (s *surface) coincide(a, b int32) bool {
	cosine := s.faces[a/3].normal.Dot(s.faces[b/3].normal)
	if s.corners[a] != s.corners[b] {
		cosine = -cosine
	}
	return cosine > planarCosine
}

// linkByShading joins two half-edges, unless their shading normals are far apart.
func (s *surface) linkByShading(a, b int32) {
	cosine := min(s.shadingCosine(a, nextCorner(b)), s.shadingCosine(nextCorner(a), b))
	s.links[a], s.links[b] = link(b), link(a)
	if cosine < sharpCosine {
		s.sever(a)
	} else if cosine <= gentleCosine {
		s.gentle = append(s.gentle, a)
	}
}

// shadingCosine compares the shading normals at two corners.
func (s *surface) shadingCosine(a, b int32) float64 {
	normalA, normalB := s.vertexNormal(a), s.vertexNormal(b)
	if normalA != nil && normalB != nil && *normalA == *normalB {
		return 1
	}
	return s.shadingNormal(a, normalA).Dot(s.shadingNormal(b, normalB))
}

func (s *surface) vertexNormal(c int32) *[3]float32 {
	id := s.faces[c/3].id
	if id == filler || s.mesh.Parts[id.part].Normals == nil {
		return nil
	}
	part := &s.mesh.Parts[id.part]
	return &part.Normals[part.Triangles[id.index][c%3]]
}

func (s *surface) shadingNormal(c int32, given *[3]float32) scene.Vec {
	if given != nil {
		if normal := scene.VecOf(s.forNormals.Vector(*given)).Unit(); normal != (scene.Vec{}) {
			return normal
		}
	}
	return s.faces[c/3].normal
}
