// Package state keeps what the bakes into a folder have added to the scene: the divided meshes, the atlases, the copies
// of the lightmaps and the values at vertices. The atlas depends on the light and on where things stand, so a later bake
// could not make it again.
package state

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/scene"
)

// State shares its arrays with the bake that it was taken from.
type State struct {
	Objects    []Object // by instance
	Sheets     []Sheet
	Attributes []Attribute
}

// Object is one instance.
type Object struct {
	// Shape is the digest of its mesh as it was loaded. Mesh tells which others shared it when they were laid out.
	Shape uint32
	Mesh  int
	// Parts is nil unless it was divided.
	Parts []Division
}

// Division is what a part gained. It is zero for a part that was left whole.
type Division struct {
	// The first three go by added vertex, and the others by triangle.
	Vertices  [][3]uint32
	Weights   [][3]float64
	Positions [][3]float32
	Triangles [][3]uint32
	Parents   []uint32
}

// Attribute is one that a layer's map has put in scene.glb. Tangents have no map.
type Attribute struct {
	Layer, Map string
	export.Attribute
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func stir[T plain](digest uint32, values []T) uint32 {
	digest = crc32.Update(digest, castagnoli, binary.LittleEndian.AppendUint64(nil, uint64(len(values))))
	return crc32.Update(digest, castagnoli, bytesOf(values))
}

// Shapes returns, by instance, a digest of the triangles of its mesh and of one set of their UVs.
func Shapes(s *scene.Scene, set int) []uint32 {
	ofMesh, shapes := make([]uint32, len(s.Meshes)), make([]uint32, len(s.Instances))
	for m, mesh := range s.Meshes {
		for _, part := range mesh.Parts {
			ofMesh[m] = stir(stir(stir(ofMesh[m], part.Positions), part.Triangles), part.UVSet(set))
		}
	}
	for i := range shapes {
		shapes[i] = ofMesh[s.Instances[i].Mesh]
	}
	return shapes
}

// Geometry returns a digest of the shapes of a scene's instances, and of where they stand.
func Geometry(s *scene.Scene, shapes []uint32) uint32 {
	digest := stir(0, shapes)
	for i := range s.Instances {
		for _, row := range s.Instances[i].WorldFromObject {
			digest = stir(digest, row[:])
		}
	}
	return digest
}

// ObjectsOf takes a divided scene, and the shapes of the one that was loaded.
func ObjectsOf(s *scene.Scene, shapes []uint32) []Object {
	objects := make([]Object, len(shapes))
	for i := range objects {
		objects[i] = Object{Shape: shapes[i], Mesh: s.Instances[i].Mesh}
		if parts := s.Meshes[s.Instances[i].Mesh].Parts; slices.ContainsFunc(parts, func(part scene.Part) bool { return part.Loaded != nil }) {
			for p := range parts {
				objects[i].Parts = append(objects[i].Parts, divisionOf(&parts[p]))
			}
		}
	}
	return objects
}

func divisionOf(part *scene.Part) (d Division) {
	if part.Loaded == nil {
		return d
	}
	for _, mix := range part.Added {
		d.Vertices, d.Weights = append(d.Vertices, mix.Vertices), append(d.Weights, mix.Weights)
	}
	d.Positions, d.Triangles, d.Parents = part.Positions[len(part.Positions)-len(part.Added):], part.Triangles, part.Parents
	return d
}

// Divide returns a loaded scene with some of its instances divided as they were. Their shapes must be the same.
func (st *State) Divide(s *scene.Scene, which []bool) *scene.Scene {
	divided, users := *s, map[int]int{} // by mesh: the earlier mesh whose cuts it is to have
	divided.Meshes, divided.Instances = slices.Clip(s.Meshes), slices.Clone(s.Instances)
	for i, object := range st.Objects {
		number := s.Instances[i].Mesh
		if user, taken := users[number]; !which[i] || object.Parts == nil && (!taken || user == object.Mesh) {
			if which[i] {
				users[number] = object.Mesh
			}
			continue
		}
		mesh := scene.Mesh{Name: s.Meshes[number].Name, Parts: slices.Clone(s.Meshes[number].Parts)}
		for p, d := range object.Parts {
			if d.Triangles == nil {
				continue
			}
			added := make([]scene.Mix, len(d.Vertices))
			for k := range added {
				added[k] = scene.Mix{Vertices: d.Vertices[k], Weights: d.Weights[k]}
			}
			mesh.Parts[p] = divide.Again(&s.Meshes[number].Parts[p], added, d.Positions, d.Triangles, d.Parents)
		}
		divided.Instances[i].Mesh, divided.Meshes = len(divided.Meshes), append(divided.Meshes, mesh)
	}
	return &divided
}

// Carry returns an attribute for the same shape as it is divided now. It fails if it was divided in another way.
func (st *State) Carry(a Attribute, divided *scene.Scene) (_ Attribute, ok bool) {
	part := &divided.Meshes[divided.Instances[a.Instance].Mesh].Parts[a.Part]
	var was Division
	if parts := st.Objects[a.Instance].Parts; parts != nil {
		was = parts[a.Part]
	}
	if now := divisionOf(part); was.Vertices != nil || now.Vertices == nil {
		return a, slices.Equal(was.Positions, now.Positions) && (was.Vertices == nil || slices.Equal(was.Triangles, now.Triangles))
	}
	// Within a triangle that was whole, the values are linear.
	var values []float32
	corners, numbers := make([][3]uint32, len(part.Triangles)), map[[4]uint32]uint32{}
	for t, triangle := range part.Triangles {
		parent, weights := part.Parent(t)
		shares := func(k int) [3]float64 {
			return [3]float64{1 - weights[k][0] - weights[k][1], weights[k][0], weights[k][1]}
		}
		for k, vertex := range triangle {
			key := [4]uint32{3: vertex}
			for c, share := range shares(k) {
				if share > 1e-9 {
					key[c] = a.Corners[parent][c] + 1
				}
			}
			slices.Sort(key[:3])
			if _, known := numbers[key]; !known {
				numbers[key], values = uint32(len(values)/a.Width), a.appendMix(values, a.Corners[parent], shares(k))
			}
			corners[t][k] = numbers[key]
		}
	}
	a.Values, a.Corners = values, corners
	return a, true
}

func (a *Attribute) appendMix(values []float32, elements [3]uint32, shares [3]float64) []float32 {
	var mix [4]float64
	for k, element := range elements {
		for c := range a.Width {
			mix[c] += shares[k] * float64(a.Values[int(element)*a.Width+c])
		}
	}
	if a.Map == "" {
		unit := scene.Vec{X: mix[0], Y: mix[1], Z: mix[2]}.Unit()
		mix = [4]float64{unit.X, unit.Y, unit.Z, float64(a.Values[int(elements[0])*a.Width+3])}
	}
	for _, value := range mix[:a.Width] {
		values = append(values, float32(value))
	}
	return values
}
