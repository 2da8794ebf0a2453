package tangent

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/outside"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// fromPackage returns the npm package's tangent for each corner of each mesh.
func fromPackage(t *testing.T, meshes []mesh) (tangents [][][4]float32) {
	t.Helper()
	const folder = "testdata/mikktspace"
	if _, err := os.Stat(filepath.Join(folder, "node_modules", "mikktspace")); err != nil {
		outside.Missing(t, "mikktspace (npm ci in internal/tangent/"+folder+")")
	}
	arguments, work := []string{filepath.Join(folder, "tangents.js")}, t.TempDir()
	for i, m := range meshes {
		var positions, normals, uvs []float32
		for _, triangle := range m.triangles {
			for _, v := range triangle {
				positions, normals, uvs = append(positions, m.positions[v][:]...), append(normals, m.normals[v][:]...), append(uvs, m.uvs[v][:]...)
			}
		}
		data, err := binary.Append(nil, binary.NativeEndian, slices.Concat(positions, normals, uvs))
		must(t, err)
		arguments = append(arguments, filepath.Join(work, fmt.Sprint(i)))
		must(t, os.WriteFile(arguments[i+1], data, 0o600))
	}
	outside.Run(t, "node", arguments...)
	for i, m := range meshes {
		data, err := os.ReadFile(arguments[i+1] + ".tangents")
		must(t, err)
		tangents = append(tangents, make([][4]float32, 3*len(m.triangles)))
		_, err = binary.Decode(data, binary.NativeEndian, tangents[i])
		must(t, err)
	}
	return tangents
}

// compare lets some corners in a million differ: rounding decides whether two slopes are the very opposite.
func compare(t *testing.T, meshes []mesh, perMillion int) {
	t.Helper()
	corners, wrong, worst := 0, 0, float32(0)
	for i, theirs := range fromPackage(t, meshes) {
		made := mikkTSpace(meshes[i])
		for c, want := range theirs {
			got := made.values[made.corners[c/3][c%3]]
			// The package's V runs up, and it has a fixed answer where UVs give none.
			if want[3] = -want[3]; got == [4]float32{} {
				got = [4]float32{1, 0, 0, 1}
			}
			corners++
			if off := vec([3]float32(got[:3])).Sub(vec([3]float32(want[:3]))).Length(); off < 1e-3 && got[3] == want[3] {
				worst = max(worst, off)
			} else if wrong++; wrong < 5 {
				t.Logf("mesh %d, corner %d: got %v, want %v", i, c, got, want)
			}
		}
	}
	t.Logf("%d of %d corners differ, and the others by up to %.2g", wrong, corners, worst)
	if corners == 0 || wrong*1_000_000 > corners*perMillion {
		t.Fail()
	}
}

func meshesIn(tb testing.TB, sample string) (meshes []mesh) {
	source, err := load.File(outside.Shared(tb, sample))
	must(tb, err)
	for _, m := range source.Scene.Meshes {
		for _, part := range m.Parts {
			if own := (mesh{part.Positions, part.Normals, part.ReadUVSet(0), part.Triangles}); own.uvs != nil && own.normals != nil {
				meshes = append(meshes, own)
			} else if own.uvs != nil {
				meshes = append(meshes, own.faceted())
			}
		}
	}
	return meshes
}

func TestRealMeshesGetTheTangentsOfThePackage(t *testing.T) {
	for _, sample := range []string{"data/gltf/NormalTangentMirrorTest/glTF/NormalTangentMirrorTest.gltf", "data/gltf/Fox/glTF-Binary/Fox.glb", "bench/staircase.glb", "bench/statue-low.glb"} {
		t.Run(filepath.Base(sample), func(t *testing.T) { compare(t, meshesIn(t, sample), 20) })
	}
}

// crumpled returns a bumpy grid whose UVs fold over, with some triangles collapsed on the image or in space.
func crumpled(random *rand.Rand, side int) (m mesh) {
	for i := range side * side {
		x, y := float32(i%side), float32(i/side)
		normal := kernel.Vec3{X: random.Float32() - 0.5, Y: random.Float32() - 0.5, Z: 1}.Unit()
		m.positions, m.normals = append(m.positions, [3]float32{x, y, random.Float32()}), append(m.normals, [3]float32{normal.X, normal.Y, normal.Z})
		m.uvs = append(m.uvs, [2]float32{x + 2*random.Float32(), y + random.Float32()})
		if i > 0 && random.IntN(10) == 0 {
			m.uvs[i] = m.uvs[i-1]
		}
		if v, row := uint32(i), uint32(side); i%side > 0 && i >= side {
			m.triangles = append(m.triangles, [3]uint32{v - row - 1, v - row, v}, [3]uint32{v - row - 1, v, v - 1})
			if random.IntN(10) == 0 {
				m.triangles = append(m.triangles, [3]uint32{v, v, v - 1})
			}
		}
	}
	return m
}

func TestFoldedAndCollapsedUVsGetTheTangentsOfThePackage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	compare(t, []mesh{crumpled(random, 3), crumpled(random, 40)}, 0)
}

func TestAPileOnOneEdgeTakesNoLongerThanAnyMesh(t *testing.T) {
	const count = 100_000
	m := mesh{positions: [][3]float32{{}, {1}}, uvs: [][2]float32{{}, {1}}}
	for i := range count {
		sin, cos := math.Sincos(float64(i))
		m.positions, m.uvs = append(m.positions, [3]float32{0, float32(sin), float32(cos)}), append(m.uvs, [2]float32{0, 1})
		m.triangles = append(m.triangles, [3]uint32{uint32(i % 2), uint32(1 - i%2), uint32(i + 2)})
	}
	m.normals = slices.Repeat([][3]float32{{0, 0, 1}}, len(m.positions))
	if made := mikkTSpace(m); made.values[made.corners[count-2][0]] != [4]float32{1, 0, 0, -1} {
		t.Errorf("got %v", made.values[made.corners[count-2][0]])
	}
}

func BenchmarkMikkTSpace(b *testing.B) {
	m := crumpled(rand.New(rand.NewPCG(1, 2)), 500)
	for b.Loop() {
		mikkTSpace(m)
	}
	b.ReportMetric(float64(b.N*len(m.triangles))/b.Elapsed().Seconds(), "triangles/s")
}
