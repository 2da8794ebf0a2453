package divide

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
)

// octahedron is closed. Its halves are two parts, of which the second is unwelded.
func octahedron(size, offset float32) scene.Mesh {
	var positions [][3]float32
	for _, p := range [][3]float32{{1, 0, 0}, {0, 1.3, 0}, {-0.9, 0, 0}, {0, -1, 0}, {0.1, 0, 1}, {0, 0.2, -0.7}} {
		positions = append(positions, [3]float32{p[0]*size + offset*size, p[1] * size, p[2] * size})
	}
	parts := []scene.Part{{Positions: positions}, {}}
	for i := range uint32(4) {
		parts[0].Triangles = append(parts[0].Triangles, [3]uint32{i, (i + 1) % 4, 4})
		parts[1].Positions = append(parts[1].Positions, positions[(i+1)%4], positions[i], positions[5])
		parts[1].Triangles = append(parts[1].Triangles, [3]uint32{3 * i, 3*i + 1, 3*i + 2})
	}
	for p := range parts {
		parts[p].UVs = make([][][2]float32, 2)
		for _, at := range parts[p].Positions {
			parts[p].UVs[1] = append(parts[p].UVs[1], [2]float32{at[1] / size, at[2] / size})
			parts[p].Colors = append(parts[p].Colors, [4]float32{at[2] / size, 0, 0, 1})
			parts[p].Normals = append(parts[p].Normals, [3]float32{0, 1, 0})
		}
	}
	return scene.Mesh{Parts: parts}
}

func sceneOf(mesh scene.Mesh, transform scene.Transform) *scene.Scene {
	return &scene.Scene{Meshes: []scene.Mesh{mesh}, Instances: []scene.Instance{{WorldFromObject: transform}, {WorldFromObject: transform}}}
}

func divideFirst(t rapid.TB, s *scene.Scene, cuts []Cut, longest float64) *Divided {
	transform := s.Instances[0].WorldFromObject
	d, err := Scene(context.Background(), s, Options{
		Cuts: [][]Cut{cuts, nil}, Threads: 2, Origin: transform.Point([3]float32{}),
		Longest: func(instance int) float64 { return []float64{longest, math.Inf(1)}[instance] },
	})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func firstMesh(d *Divided) *scene.Mesh { return &d.Scene.Meshes[d.Scene.Instances[0].Mesh] }

// checkWhole checks that the pieces tile each loaded triangle, and that every edge has a partner.
func checkWhole(t rapid.TB, loaded *scene.Mesh, d *Divided) {
	unpaired := map[borderKey]int{}
	for p, part := range firstMesh(d).Parts {
		shares := make([]float64, len(loaded.Parts[p].Triangles))
		for i, corners := range part.Triangles {
			parent, at := d.Scene.Meshes[d.Scene.Instances[0].Mesh].Parts[p].Parent(i)
			share := (at[1][0]-at[0][0])*(at[2][1]-at[0][1]) - (at[1][1]-at[0][1])*(at[2][0]-at[0][0])
			if shares[parent] += share; share < -1e-15 {
				t.Fatalf("piece %d of part %d is turned over", i, p)
			}
			for k := range corners {
				if key, backward := keyOf(part.Positions[corners[k]], part.Positions[corners[(k+1)%3]]); key[0] != key[1] {
					unpaired[key] += map[bool]int{false: 1, true: -1}[backward]
				}
			}
		}
		if slices.ContainsFunc(shares, func(share float64) bool { return math.Abs(share-1) > 1e-9 }) {
			t.Fatalf("the pieces of part %d cover %v of its triangles", p, shares)
		}
	}
	for key, count := range unpaired {
		if count != 0 {
			t.Fatalf("there is a crack at %v", key)
		}
	}
}

// checkFollowed checks that walled edges run along each cut.
func checkFollowed(t rapid.TB, loaded *scene.Mesh, d *Divided, cuts []Cut, within float64) {
	var walled [][2]scene.Vec
	for _, part := range firstMesh(d).Parts {
		for i, bits := range part.Walled {
			for k, corner := range part.Triangles[i] {
				if bits>>k&1 == 1 {
					walled = append(walled, [2]scene.Vec{scene.VecOf(part.Positions[corner]), scene.VecOf(part.Positions[part.Triangles[i][(k+1)%3]])})
				}
			}
		}
	}
	for _, cut := range cuts {
		part := &loaded.Parts[cut.Part]
		corners := part.Triangles[cut.Triangle]
		var ends [2]scene.Vec
		for i, at := range cut.Ends {
			ends[i] = scene.VecOf(pointOn(part.Positions[corners[0]], part.Positions[corners[1]], part.Positions[corners[2]], at[0], at[1]))
		}
		for share := 0.03; share < 1 && ends[1].Sub(ends[0]).Length() > within; share += 0.19 {
			p := ends[0].Toward(ends[1], share)
			if !slices.ContainsFunc(walled, func(edge [2]scene.Vec) bool {
				line := edge[1].Sub(edge[0])
				return edge[0].AddScaled(line, min(max(p.Sub(edge[0]).Dot(line)/line.Dot(line), 0), 1)).Sub(p).Length() < within
			}) {
				t.Fatalf("no walled edge follows %v at %g", cut, share)
			}
		}
	}
}

// awkwardCuts mostly end on a coarse grid or very near it, so many cross, touch, overlap or lie along edges.
func awkwardCuts(random *rand.Rand, count int) (cuts []Cut) {
	for range count {
		cut := Cut{Part: random.IntN(2), Triangle: random.IntN(2)}
		for i := range cut.Ends {
			u := random.IntN(5)
			at := [2]float64{float64(u) / 4, float64(random.IntN(5-u)) / 4}
			for axis := range at {
				at[axis] = max(at[axis]+random.NormFloat64()*[]float64{0, 0, 1e-9, 1e-7, 1e-6, 1e-5, 0.1}[random.IntN(7)], 0)
			}
			cut.Ends[i] = [2]float64{at[0] / max(at[0]+at[1], 1), at[1] / max(at[0]+at[1], 1)}
		}
		cuts = append(cuts, cut)
	}
	return cuts
}

func TestAwkwardCutsLeaveAClosedMeshWhole(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		size, offset := rapid.SampledFrom([]float32{1e-3, 1, 4e3}).Draw(t, "size"), rapid.SampledFrom([]float32{0, 50}).Draw(t, "offset")
		transform := rapid.SampledFrom([]scene.Transform{
			scene.Identity(), {{-1, 0, 0, 5e6}, {0, 3, 0, 0}, {0, 0, 1, 0}}, {{0.6, 0.8, 0, 0}, {-0.4, 0.3, 0, 0}, {0, 0, 2, 0}},
		}).Draw(t, "transform")
		longest := rapid.SampledFrom([]float64{math.Inf(1), 0.6}).Draw(t, "longest") * float64(size)
		cuts := awkwardCuts(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 80).Draw(t, "cuts"))
		s := sceneOf(octahedron(size, offset), transform)
		d := divideFirst(t, s, cuts, longest)
		checkWhole(t, &s.Meshes[0], d)
		checkFollowed(t, &s.Meshes[0], d, cuts, 4e-6*float64(size*(1+offset)))
		if !reflect.DeepEqual(s, sceneOf(octahedron(size, offset), transform)) || d.Scene.Instances[1].Mesh != 0 {
			t.Fatal("the loaded scene changed, or an untouched instance lost its mesh")
		}
		for _, part := range firstMesh(d).Parts {
			for v, at := range part.Positions {
				uv, red := part.UVs[1][v], part.Colors[v][0]
				if scene.VecOf([3]float32{uv[0] - at[1]/size, uv[1] - at[2]/size, red - at[2]/size}).Length() > 1e-5 || part.Normals[v] != [3]float32{0, 1, 0} {
					t.Fatalf("the vertex at %v has UV %v, red %g and normal %v", at, uv, red, part.Normals[v])
				}
			}
			for _, corners := range part.Triangles {
				if _, length := (space{worldFromObject: &transform}).longestEdge(&part, corners); length > longest*1.001 {
					t.Fatalf("an edge of %g is left", length)
				}
			}
		}
	})
}

func TestWallAlongAnEdgeMarksBothSidesAndSplitsNothing(t *testing.T) {
	s := sceneOf(octahedron(1, 0), scene.Identity())
	d := divideFirst(t, s, []Cut{{Ends: [2][2]float64{{0, 0}, {0.4, 1e-9}}}, {Ends: [2][2]float64{{1, 0}, {0.4, 0}}}}, math.Inf(1))
	for _, part := range firstMesh(d).Parts {
		if d.Split || !slices.Equal(part.Walled, []uint8{1, 0, 0, 0}) {
			t.Errorf("split: %v; walled: %v", d.Split, part.Walled)
		}
	}
}

func TestThousandsOfCutsInOneTriangle(t *testing.T) {
	const count = 5000
	for name, ends := range map[string]func(share float64, i int) [2][2]float64{
		"side by side": func(share float64, _ int) [2][2]float64 { return [2][2]float64{{share, 0}, {0, share}} },
		"in a ring": func(share float64, _ int) (ends [2][2]float64) {
			for i := range ends {
				sin, cos := math.Sincos(2 * math.Pi * (share + float64(i)/count))
				ends[i] = [2]float64{0.3 + 0.2*cos, 0.3 + 0.2*sin}
			}
			return ends
		},
		"strewn": func(share float64, i int) [2][2]float64 {
			across := math.Mod(float64(i)*math.Phi, 1) * 0.49
			return [2][2]float64{{share / 2, across}, {share/2 + 0.003*math.Abs(math.Sin(float64(i))), across + 0.003}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			cuts := make([]Cut, count)
			for i := range cuts {
				cuts[i].Ends = ends((float64(i)+0.5)/count, i)
			}
			s := sceneOf(octahedron(1, 0), scene.Identity())
			d := divideFirst(t, s, cuts, math.Inf(1))
			checkWhole(t, &s.Meshes[0], d)
			checkFollowed(t, &s.Meshes[0], d, cuts[count/2:][:20], 4e-6)
			if pieces := len(firstMesh(d).Parts[0].Triangles); pieces > 6*count {
				t.Errorf("%d cuts made %d triangles", count, pieces)
			}
		})
	}
}
