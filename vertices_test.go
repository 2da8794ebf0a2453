package kiln_test

// What is buried, walled off or hard-edged in a bake at vertices, and how closely it fits.

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

func TestVerticesFollowALampsLight(t *testing.T) {
	s, lamp, candela := vertexStage(t, 64), vec{0.5, 2, -0.25}, vec{4, 2, 1}
	s.job.Denoise = "off"
	with(s.vertexGrid("floor", black(), ground, 24), "scale", vec{-1, 1, 1})
	s.lamp(candela, lamp)
	b := bake(t, s.save())
	vertexExpect(t, b.vertexCorners("floor"), "_LIGHTMAP", 0.02, func(c *vertexCorner) vec { return candela.scale(fromLamp(lamp, c.place)) })
	if layer := b.Layers[0]; layer.Sites != 25*25 || math.Abs(float64(layer.Paths)/float64(64*layer.Sites)-1) > 0.01 {
		t.Errorf("%d vertices took %d paths", layer.Sites, layer.Paths)
	}
}

// From x = -1.5 to 1.5, the line closest to a step from 1 down to 0 at -0.5 runs from 1 to -1/3, which is darker
// than any point. A low sun adds even light.
func TestVerticesFitAShadowUnderASingleSidedRoof(t *testing.T) {
	for _, c := range []struct{ even, leastAtEnd, mostAtEnd float64 }{{2, 1.999, 2.06}, {0.2, 0.199, 0.26}, {1e-6, 0, 0.06}} {
		s, low := vertexStage(t, 8192), vec{-20, 1, 0}
		s.job.Targets = []string{"floor"}
		s.vertexGrid("floor", black(), level(vec{}, 3, 3), 1)
		s.add(black(), level(vec{2, 1, 0}, 5, 5))
		s.sun(grey(1), up)
		s.sun(grey(c.even*low.length()), low)
		ends := map[[2]bool]float64{}
		for _, corner := range bake(t, s.save()).vertexCorners("floor") {
			ends[[2]bool{corner.place[0] > 0, corner.place[2] > 0}] = corner.get("_LIGHTMAP")[0] / 2
		}
		lit, shaded := ends[[2]bool{false, false}]+ends[[2]bool{false, true}], ends[[2]bool{true, false}]+ends[[2]bool{true, true}]
		if math.Abs(lit-1-c.even) > 0.06 || shaded < c.leastAtEnd || shaded > c.mostAtEnd {
			t.Errorf("with %g of even light, the ends are %.3f and %.3f", c.even, lit, shaded)
		}
	}
}

func TestAPostOnAVertexDoesNotBlackenTheFloor(t *testing.T) {
	for _, c := range []struct {
		cells       int
		radius      float64
		doubleSided bool
	}{{2, 0.3, false}, {2, 0.3, true}, {4, 0.6, false}, {16, 0.6, false}, {16, 0.6, true}, {16, 0.5, false}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			s := vertexStage(t, 32)
			s.vertexGrid("floor", black(), ground, c.cells)
			s.add(with(black(), "doubleSided", c.doubleSided), block(vec{-c.radius, -0.1, -c.radius}, vec{c.radius, 2, c.radius})...)
			s.sun(grey(2), up)
			job := s.save()
			corners := bake(t, job).vertexCorners("floor")
			vertexExpect(t, corners, "_LIGHTMAP", 0.04, vertexEvenly(grey(2)))
			job.Buried = "measure"
			if !slices.ContainsFunc(bake(t, job).vertexCorners("floor"), func(c vertexCorner) bool { return c.get("_LIGHTMAP")[0] < 1.9 }) {
				t.Error("the floor is as bright when what is buried is measured")
			}
		})
	}
}

func TestASealedRoomStaysDarkAtVertices(t *testing.T) {
	low, high := vec{-1, 0, -1}, vec{1, 2, 1}
	for name, walls := range map[string]func(s *stage){
		"facing in":    func(s *stage) { s.add(matte(grey(0.5)), room(low, high)[1:]...) },
		"double-sided": func(s *stage) { s.add(with(matte(grey(0.5)), "doubleSided", true), block(low, high)[1:]...) },
		"thick": func(s *stage) {
			s.add(matte(grey(0.5)), slices.Concat(room(low.add(vec{0.1, 0, 0.1}), high.sub(grey(0.1)))[1:], block(low.sub(vec{0.1, 0, 0.1}), high)[1:])...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := vertexStage(t, 16)
			s.vertexGrid("floor", black(), ground, 8)
			walls(s)
			s.sun(grey(2), up)
			var inside, outside []vertexCorner
			for _, c := range bake(t, s.save()).vertexCorners("floor") {
				if max(math.Abs(c.middle[0]), math.Abs(c.middle[2])) < 1 {
					inside = append(inside, c)
				} else {
					outside = append(outside, c)
				}
			}
			vertexExpect(t, inside, "_LIGHTMAP", 0, vertexEvenly(vec{}))
			vertexExpect(t, outside, "_LIGHTMAP", 0.02, vertexEvenly(grey(2)))
		})
	}
}

func TestACubeKeepsItsHardEdgesAtVertices(t *testing.T) {
	s, toward := vertexStage(t, 16), vec{1, 3, 2}.unit()
	faces := block(grey(0), grey(1))
	for _, face := range faces {
		s.vertexGrid("cube", black(), face, 1)
	}
	// This one has eight vertices and no normals.
	var indices []uint32
	var positions []float32
	for i := range 8 {
		positions = append(positions, float32(i&1+3), float32(i>>1&1), float32(i>>2-3))
	}
	for _, face := range faces {
		for _, k := range []int{0, 1, 2, 0, 2, 3} {
			indices = append(indices, uint32(face.corners()[k].dot(vec{1, 2, 4})))
		}
	}
	with(s.Show(object{
		"attributes": object{"POSITION": s.Floats(3, positions...)}, "indices": gltftest.Accessor(s.Builder, gltftest.Packed, 1, indices...),
		"material": s.Add("materials", black()),
	}), "name", "cube")
	s.sun(grey(3), toward)
	b := bake(t, s.save())
	vertexExpect(t, b.vertexCorners("cube"), "_LIGHTMAP", 1e-4, func(c *vertexCorner) vec { return grey(3 * max(c.facing.dot(toward), 0)) })
	if b.Layers[0].Sites != 2*24 {
		t.Errorf("the cubes have %d vertices", b.Layers[0].Sites)
	}
}

func TestObjectsThatMeetShareTheirVerticesButNotTheirColours(t *testing.T) {
	s := vertexStage(t, 8, "lightmap", "albedo")
	s.job.Method = "cached"
	red, blue := vec{0.8, 0.1, 0.1}, vec{0.1, 0.1, 0.8}
	s.vertexGrid("red", matte(red), level(vec{-1, 0, 0}, 2, 2), 4)
	with(s.vertexGrid("blue", matte(blue), level(vec{0.7, 0, 0}, 2, 2), 4), "translation", vec{0.3, 0, 0})
	s.add(glowing(vec{}, grey(3)), level(vec{0.3, 1, 0}, 1, 1).flipped())
	b, met := bake(t, s.save()), 0
	for _, left := range b.vertexCorners("red") {
		for _, right := range b.vertexCorners("blue") {
			if left.place.sub(right.place).length() < 1e-5 {
				if met++; left.get("_LIGHTMAP") != right.get("_LIGHTMAP") || left.get("_LIGHTMAP")[0] == 0 {
					t.Fatalf("at %v the light is %v and %v", left.place, left.get("_LIGHTMAP"), right.get("_LIGHTMAP"))
				}
			}
		}
	}
	vertexExpect(t, b.vertexCorners("red"), "_ALBEDO", 1e-5, vertexEvenly(red))
	vertexExpect(t, b.vertexCorners("blue"), "_ALBEDO", 1e-5, vertexEvenly(blue))
	if met == 0 {
		t.Error("they do not meet")
	}
}

func TestVerticesMeetTheNoiseGoal(t *testing.T) {
	const draft = 0.1
	for _, cells := range []int{6, 24} {
		s := vertexStage(t, 0)
		s.job.Quality, s.job.Denoise, s.job.Targets = "draft", "off", []string{"floor"}
		s.vertexGrid("floor", black(), level(vec{}, 0.1, 0.1), cells)
		roof := level(vec{0, 1, 0}, 3, 3).flipped()
		s.add(black(), roof)
		s.job.Sky = "1,1,1"
		var squares float64
		corners := bake(t, s.save()).vertexCorners("floor")
		for _, c := range corners {
			squares += math.Pow(c.get("_LIGHTMAP")[0]/(math.Pi-roof.seenFrom(c.place))-1, 2) / float64(len(corners))
		}
		if noise := math.Sqrt(squares); noise > 1.1*draft || noise < draft/4 {
			t.Errorf("with %d cells the noise is %.3f", cells, noise)
		}
	}
}

func TestVerticesDoNotDependOnThreads(t *testing.T) {
	s := vertexStage(t, 4, "lightmap", "rnm")
	s.vertexGrid("floor", matte(grey(0.5)), ground, 70)
	s.add(black(), block(vec{-0.6, -0.1, -0.7}, vec{0.5, 1, 0.4})...)
	s.job.Sky, s.job.Threads = "1,1,1", 1
	job := s.save()
	one := bake(t, job).file("scene.glb")
	if job.Threads = 3; !bytes.Equal(one, bake(t, job).file("scene.glb")) {
		t.Error("three threads gave other bytes than one")
	}
}

func TestTrianglesWithoutAreaAtVertices(t *testing.T) {
	s := vertexStage(t, 0, "lightmap", "rnm", "position", "normal")
	s.job.Denoise, s.job.Sky = "off", "1,1,1"
	s.job.Targets = []string{"line"}
	with(s.add(black(), quad{vec{}, vec{1, 0, 0}, vec{2, 0, 0}}), "name", "line")
	s.add(black(), ground)
	vertexExpect(t, bake(t, s.save()).vertexCorners("line"), "_LIGHTMAP", 0, vertexEvenly(vec{}))
}

func TestVerticesThatReceiveNothingAreNeitherBuriedNorWalled(t *testing.T) {
	s, lamp := vertexStage(t, 32), vec{0, 3, 0}
	s.job.Denoise, s.job.Objects = "off", []kiln.Switches{{Name: "floor", Receive: new(false)}}
	s.vertexGrid("floor", black(), ground, 16)
	s.add(black(), block(vec{-1, -0.1, -1}, vec{1, 1, 1})...)
	s.lamp(grey(9), lamp)
	vertexExpect(t, bake(t, s.save()).vertexCorners("floor"), "_LIGHTMAP", 0.02, func(c *vertexCorner) vec { return grey(9 * fromLamp(lamp, c.place)) })
}
