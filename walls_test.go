package kiln_test

// Light must not cross a wall by way of a texel that lies on both sides of it.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// brightestIn returns the most light that filtering gives anywhere on the surfaces that face a space.
func (b *baked) brightestIn(space func(p, normal vec) bool) (brightest float64, where vec) {
	brightest = math.NaN()
	for i := range b.surfaces() {
		f := &b.faces[i]
		const inset = 0.002
		across := max(3, min(24, 500/int(math.Sqrt(float64(len(b.faces))))))
		for row := range across + 1 {
			for column := range across + 1 - row {
				second, third := inset+(1-3*inset)*float64(column)/float64(across), inset+(1-3*inset)*float64(row)/float64(across)
				p := f.corner.add(f.toB.scale(second)).add(f.toC.scale(third))
				if light := b.on(f, second, third).sum(); !(light <= brightest) && space(p, f.normal) {
					brightest, where = light, p
				}
			}
		}
	}
	return brightest, where
}

func newWallStage(t *testing.T) *stage {
	s := newStage(t)
	s.job.Size = 128
	return s
}

func (s *stage) checkSealed(t *testing.T, space func(p vec) bool) *baked {
	t.Helper()
	b := bake(t, s.save())
	placed := func(p, normal vec) bool { return space(p.sub(s.offset).scale(1 / s.scale).add(normal.scale(0.002))) }
	if light, _ := b.brightestIn(func(p, normal vec) bool { return !placed(p, normal) }); !(light > blinding/10) {
		t.Fatalf("the lit side has only %g", light)
	}
	if light, where := b.brightestIn(placed); !(light < blinding*1e-8) {
		t.Errorf("the surface at %.4f has %.3g, want black", where, light)
	}
	return b
}

// insideOf returns the space in a box that is turned about the Y axis, less a millimetre.
func insideOf(low, high vec, angle float64) func(vec) bool {
	return func(p vec) bool {
		p = quad{corner: p}.turned(-angle).corner
		above, below := p.sub(low), high.sub(p)
		return min(slices.Min(above[:]), slices.Min(below[:])) > 0.001
	}
}

func turnedBy(angle float64, quads []quad) []quad {
	return each(quads, func(q quad) quad { return q.turned(angle) })
}

// hut has no floor of its own.
func hut(low, high vec, thickness float64) []quad {
	return slices.Concat(room(low, high)[topFace:], block(low.sub(vec{thickness, 0, thickness}), high.add(grey(thickness)))[topFace:])
}

// relief is a wave that runs straight across each cell of a terrain.
func relief(x float64, cells int) float64 {
	cell, share := math.Modf((x + 8) / 16 * float64(cells))
	return (1-share)*math.Sin(19*cell/float64(cells)) + share*math.Sin(19*(cell+1)/float64(cells))
}

// terrain is a square of 16 metres, in cells.
func terrain(cells int, bumps float64) (quads []quad) {
	at := func(i, j int) vec {
		x, z := 16*float64(i)/float64(cells)-8, 16*float64(j)/float64(cells)-8
		return vec{x, bumps * (relief(x, cells) + relief(z, cells)), z}
	}
	for i := range cells * cells {
		corner := at(i%cells, i/cells)
		quads = append(quads, quad{corner, at(i%cells, i/cells+1).sub(corner), at(i%cells+1, i/cells).sub(corner)})
	}
	return quads
}

type hutOnTerrain struct {
	cells                         int
	thickness, sunk, angle, bumps float64
	doubleSided, inward, oneMesh  bool
	scale, far                    float64
}

func (c hutOnTerrain) check(t *testing.T) {
	s := newWallStage(t)
	s.scale, s.offset = max(c.scale, 1), vec{c.far, 0, -c.far}
	s.blindingDay()
	low, high := vec{1, -c.sunk, -3}, vec{5, 2.5, 0}
	walls := turnedBy(c.angle, hut(low, high, c.thickness))
	if c.inward {
		walls = walls[:len(walls)/2]
	}
	material := with(pale(), "doubleSided", c.doubleSided)
	if c.oneMesh {
		s.add(material, slices.Concat(walls, terrain(c.cells, c.bumps))...)
	} else {
		s.add(material, walls...)
		s.add(material, terrain(c.cells, c.bumps)...)
	}
	s.checkSealed(t, func(p vec) bool {
		return insideOf(low, high, c.angle)(p) && p[1] > 0.001+c.bumps*(relief(p[0], c.cells)+relief(p[2], c.cells))
	})
}

func TestFloorOfAHutStaysDark(t *testing.T) {
	for name, c := range map[string]hutOnTerrain{
		"sunk":                            {cells: 1, thickness: 0.05, sunk: 0.2},
		"standing exactly":                {cells: 1, thickness: 0.05, angle: 0.37},
		"part of the floor's mesh":        {cells: 1, thickness: 0.05, angle: 0.37, oneMesh: true},
		"double-sided":                    {cells: 1, thickness: 0.05, angle: 1.1, doubleSided: true},
		"a texel thick":                   {cells: 1, thickness: 0.2, angle: 0.5, sunk: 0.1},
		"a texel thick and double-sided":  {cells: 1, thickness: 0.2, angle: 0.5, doubleSided: true},
		"back to back":                    {cells: 1, angle: 0.37},
		"one face, turned in":             {cells: 1, angle: 0.2, inward: true},
		"one double-sided face":           {cells: 1, angle: 0.2, inward: true, doubleSided: true, sunk: 0.1},
		"along the floor's edges":         {cells: 16, inward: true, doubleSided: true},
		"along edges of its own mesh":     {cells: 16, thickness: 0.05, oneMesh: true},
		"almost along the floor's edges":  {cells: 16, thickness: 0.05, angle: 1e-5},
		"through the floor's corners":     {cells: 16, thickness: 0.05, angle: math.Pi / 4, sunk: 0.1},
		"on bumpy ground":                 {cells: 20, thickness: 0.05, angle: 0.37, sunk: 0.6, bumps: 0.2},
		"on ground finer than the texels": {cells: 110, thickness: 0.05, angle: 0.7, sunk: 0.6, bumps: 0.1},
		"kilometres wide":                 {cells: 3, thickness: 0.05, angle: 0.37, scale: 500},
		"far from the origin":             {cells: 3, thickness: 0.05, angle: 0.37, far: 4e6},
	} {
		t.Run(name, c.check)
	}
}

func TestFloorOfAnyHutStaysDark(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		c := hutOnTerrain{
			cells: 1 + random.IntN(12), thickness: []float64{0, 0.003, 0.05, 0.15, 0.3}[random.IntN(5)], angle: 7 * random.Float64(),
			doubleSided: random.IntN(2) == 0, inward: random.IntN(5) == 0, oneMesh: random.IntN(2) == 0,
		}
		if random.IntN(2) == 0 {
			c.sunk, c.bumps = 0.7, 0.3*random.Float64()
		}
		t.Run(fmt.Sprintf("%+v", c), c.check)
	}
}

func TestOutwardFacingDoubleSidedHutStaysDark(t *testing.T) {
	s := newWallStage(t)
	s.blindingDay()
	low, high := vec{1, 0, -3}, vec{5, 2.5, 0}
	s.add(with(pale(), "doubleSided", true), turnedBy(0.3, block(low, high)[topFace:])...)
	s.add(pale(), terrain(1, 0)...)
	s.checkSealed(t, insideOf(low, high, 0.3))
}

func TestHutOnInstancedTilesStaysDark(t *testing.T) {
	for name, angle := range map[string]float64{"across them": 0.37, "along their joints": 0} {
		t.Run(name, func(t *testing.T) {
			s := newWallStage(t)
			s.blindingDay()
			low, high := vec{-2, 0, -2}, vec{2, 2.5, 2}
			s.add(pale(), turnedBy(angle, hut(low, high, 0.05))...)
			tile := s.add(pale(), level(vec{}, 2, 2))
			tile["translation"] = vec{-5, 0, -5}
			for i := 1; i < 36; i++ {
				mirror := float64(1 - i%2*2)
				s.Add("nodes", object{"mesh": tile["mesh"], "translation": vec{float64(i%6*2 - 5), 0, float64(i/6*2 - 5)}, "scale": vec{mirror, 3, 1}})
			}
			s.checkSealed(t, insideOf(low, high, angle))
		})
	}
}

func TestRoundTowerStaysDark(t *testing.T) {
	const sides, radius, height = 48, 2.5, 3
	s := newWallStage(t)
	s.blindingDay()
	var walls []quad
	for i := range sides {
		for _, r := range []float64{radius, radius + 0.06} {
			from, to := quad{corner: vec{r, -0.1, 0}}.turned(2*math.Pi*float64(i)/sides), quad{corner: vec{r, -0.1, 0}}.turned(2*math.Pi*float64((i+1)%sides)/sides)
			side := quad{from.corner, to.corner.sub(from.corner), vec{0, height + 0.5, 0}}
			walls = append(walls, map[bool]quad{true: side.flipped(), false: side}[r == radius])
		}
	}
	s.add(pale(), walls...)
	s.add(pale(), terrain(2, 0)...)
	s.add(pale(), block(vec{-4, height, -4}, vec{4, height + 0.1, 4})...)
	s.checkSealed(t, func(p vec) bool {
		return math.Hypot(p[0], p[2]) < radius*math.Cos(math.Pi/sides) && p[1] > 0 && p[1] < height
	})
}

// The partitions run through the hall's floor, ceiling and walls, and through each other.
func TestPartitionsSealTheCornerOfAHall(t *testing.T) {
	const thick, angle = 0.04, 0.3
	across := func(from, to float64) []quad { return block(vec{1 - thick, -0.2, from}, vec{1, 3.2, to}) }
	along := func(from, to float64) []quad { return block(vec{from, -0.2, 0.5 - thick}, vec{to, 3.2, 0.5}) }
	for name, partitions := range map[string][]quad{
		"an L":    slices.Concat(across(0.5-thick, 3.2), along(1-thick, 5.2)),
		"a T":     slices.Concat(across(-3.2, 3.2), along(1, 5.2)),
		"a cross": slices.Concat(across(-3.2, 3.2), along(-5.2, 5.2)),
	} {
		t.Run(name, func(t *testing.T) {
			s := newWallStage(t)
			for _, at := range []vec{{-2, 1.5, 2}, {3, 1.5, -1.5}, {-2, 1.5, -1.5}} {
				s.lamp(grey(blinding), quad{corner: at}.turned(angle).corner)
			}
			s.add(pale(), turnedBy(angle, room(vec{-5, 0, -3}, vec{5, 3, 3}))...)
			s.add(pale(), turnedBy(angle, partitions)...)
			s.checkSealed(t, insideOf(vec{1, 0, 0.5}, vec{5, 3, 3}, angle))
		})
	}
}

func TestWallWithADoorCastsACleanShadow(t *testing.T) {
	for name, c := range map[string]struct{ thickness, gap float64 }{"thin": {0.05, 0}, "no thickness": {0, 0}, "hovering": {0.05, 0.002}} {
		t.Run(name, func(t *testing.T) {
			const angle = 0.3
			s := newWallStage(t)
			s.sun(grey(blinding), quad{corner: vec{-1, 1, 0}}.turned(angle).corner)
			s.add(black(), terrain(1, 0)...)
			s.job.Denoise = "off" // It would blur the shadow's own edge a little.
			for _, span := range [][2]float64{{-6, -0.5}, {0.5, 6}} {
				s.add(black(), turnedBy(angle, block(vec{-c.thickness, c.gap, span[0]}, vec{0, 3, span[1]}))...)
			}
			b := s.checkSealed(t, func(p vec) bool {
				return insideOf(vec{0.01, -1, -5.3}, vec{2, 1, -1.2}, angle)(p) || insideOf(vec{0.01, -1, 1.2}, vec{2, 1, 5.3}, angle)(p)
			})
			for _, lit := range []quad{level(vec{0, 0, 0}, 1, 0.2), level(vec{-c.thickness - 0.03, 0, 3}, 0.04, 4)} {
				if light, want := b.over(lit.turned(angle))[0], blinding*math.Sqrt(0.5); math.Abs(light/want-1) > 0.05 {
					t.Errorf("the sunlit floor around %.3g has %.4g, want %.4g", lit.at(0.5, 0.5), light, want)
				}
			}
		})
	}
}

// roomGrid is a chessboard of sealed rooms, 3 metres wide, with a lamp in every other one.
type roomGrid struct {
	rooms                     int
	thickness, angle, density float64
	// kit makes each room's wall a block of its own. Otherwise the walls run through the building and each other.
	kit, doubleSided bool
	corner           vec
}

func (c roomGrid) check(t *testing.T) {
	s := newStage(t)
	s.job.Size, s.job.Density, s.job.Samples, s.job.Denoise = 0, c.density, 2, "off"
	width, half := 3*float64(c.rooms), c.thickness/2
	add := func(quads ...quad) {
		s.add(with(pale(), "doubleSided", c.doubleSided), turnedBy(c.angle, each(quads, func(q quad) quad { q.corner = q.corner.add(c.corner); return q }))...)
	}
	add(level(vec{width / 2, 0, width / 2}, width+2, width+2))
	add(level(vec{width / 2, 2.5, width / 2}, width+2, width+2).flipped())
	long := map[bool]float64{true: 3, false: width}[c.kit]
	for at := 0.0; at <= width; at += 3 {
		for from := 0.0; from < width; from += long {
			add(block(vec{from, 0, at - half}, vec{from + long, 2.5, at + half})...)
			add(block(vec{at - half, 0, from}, vec{at + half, 2.5, from + long})...)
		}
	}
	for i := range c.rooms * c.rooms {
		if x, z := i%c.rooms, i/c.rooms; (x+z)%2 == 1 {
			s.lamp(grey(blinding), quad{corner: c.corner.add(vec{3*float64(x) + 1.5, 1.5, 3*float64(z) + 1.5})}.turned(c.angle).corner)
		}
	}
	b := s.checkSealed(t, func(p vec) bool {
		p = quad{corner: p}.turned(-c.angle).corner.sub(c.corner)
		x, z := math.Floor(p[0]/3), math.Floor(p[2]/3)
		return min(x, z) >= 0 && max(x, z) < float64(c.rooms) && int(x+z)%2 == 0 &&
			insideOf(vec{3*x + half, 0, 3*z + half}, vec{3*x + 3 - half, 2.5, 3*z + 3 - half}, 0)(p)
	})
	if len(b.Warnings) > 0 {
		t.Errorf("the warnings are %q", b.Warnings)
	}
}

func TestEveryOtherRoomOfABuildingStaysDark(t *testing.T) {
	for name, c := range map[string]roomGrid{
		"long walls":               {rooms: 16, thickness: 0.1, density: 2},
		"a kit":                    {rooms: 9, thickness: 0.05, density: 4, kit: true},
		"low walls, mostly hidden": {rooms: 4, thickness: 0.1, density: 2},
	} {
		t.Run(name, c.check)
	}
}

func TestEveryOtherRoomOfAnyBuildingStaysDark(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...float64) float64 { return from[random.IntN(len(from))] }
	for range 8 {
		c := roomGrid{
			rooms: 2 + random.IntN(7), thickness: pick(0.01, 0.05, 0.1, 0.25, 0.5), angle: pick(0, 0, math.Pi/4, 7*random.Float64()),
			density: pick(2, 3, 4, 6), kit: random.IntN(3) == 0, doubleSided: random.IntN(3) == 0,
		}
		shift := pick(0, -1.5*float64(c.rooms), 40*random.Float64())
		c.corner = vec{shift, 0, shift}
		t.Run(fmt.Sprintf("%+v", c), c.check)
	}
}

// plankHut has walls of separate blocks that share no corner, and a roof in one piece.
type plankHut struct {
	width, thickness, overlap, angle float64
	// long is the width of every other block, if that differs.
	long        float64
	doubleSided bool
}

func (c plankHut) check(t *testing.T) {
	s := newWallStage(t)
	s.blindingDay()
	var planks []quad
	for side := range 4 {
		for i, at := 0, -2-c.thickness; at < 2; i++ {
			width, out := max(c.width, float64(i%2)*c.long), 2+float64(i%2)*c.thickness/4
			planks = append(planks, turnedBy(float64(side)*math.Pi/2+c.angle, block(vec{at - c.overlap, -0.1, out}, vec{at + width, 2.6, out + c.thickness}))...)
			at += width
		}
	}
	s.add(with(pale(), "doubleSided", c.doubleSided), planks...)
	s.add(pale(), turnedBy(c.angle, block(vec{-3, 2.5, -3}, vec{3, 2.7, 3}))...)
	s.add(pale(), terrain(1, 0)...)
	s.checkSealed(t, insideOf(vec{-2, 0, -2}, vec{2, 2.5, 2}, c.angle))
}

func TestHutOfPlanksStaysDark(t *testing.T) {
	for name, c := range map[string]plankHut{
		"touching":            {width: 0.25, thickness: 0.04, overlap: 1e-5},
		"overlapping":         {width: 0.25, thickness: 0.04, overlap: 0.05, angle: 0.37},
		"double-sided":        {width: 0.25, thickness: 0.04, overlap: 0.02, angle: 1, doubleSided: true},
		"square posts":        {width: 0.15, thickness: 0.15, overlap: 0.002, angle: 0.6},
		"between wide panels": {width: 0.2, long: 1.2, thickness: 0.04, overlap: 0.02, angle: 0.2},
	} {
		t.Run(name, c.check)
	}
}

func TestFloorUnderALowRoofStaysDark(t *testing.T) {
	for _, degrees := range []float64{10, 20, 40} {
		s := newWallStage(t)
		s.blindingDay()
		s.add(pale(), terrain(1, 0)...)
		for _, wall := range [][2]vec{{{2, 0, -2.1}, {2.1, 4, 2.1}}, {{-3, 0, -2.1}, {2, 4, -2}}, {{-3, 0, 2}, {2, 4, 2.1}}} {
			s.add(pale(), block(wall[0], wall[1])...)
		}
		sin, cos := math.Sincos(degrees * math.Pi / 360)
		roof := s.add(pale(), block(vec{-1, 0, -3}, vec{7, 0.02, 3})...)
		roof["translation"], roof["rotation"] = vec{-2, 0, 0}, []float64{0, 0, sin, cos}
		s.checkSealed(t, func(p vec) bool {
			return p[1] > 0 && p[1] < 0.003 && p[0] > -1.98 && p[0] < 1.99 && math.Abs(p[2]) < 1.99
		})
	}
}

// Cuts leave slivers, which every later stage must cope with.
func TestAnyJumbleOfBlocksBakes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		s := newWallStage(t)
		s.job.Samples, s.job.Sky = 2, "1"
		s.add(pale(), terrain(1, 0)...)
		for range 6 {
			size := vec{0.02 + 4*random.Float64(), []float64{0.02, 0.15, 2}[random.IntN(3)], 4 * random.Float64()}
			node := s.add(with(pale(), "doubleSided", random.IntN(2) == 0), block(vec{}, size)...)
			sin, cos := math.Sincos(float64(random.IntN(10)) * math.Pi / 36)
			node["translation"], node["rotation"] = vec{float64(random.IntN(4) - 2), 0, float64(random.IntN(4) - 2)}, []float64{0, 0, sin, cos}
		}
		values := bake(t, s.save()).lightmap().Values
		if least, most := slices.Min(values), slices.Max(values); !(least >= 0 && most > 2 && most < 30) {
			t.Fatalf("under a sky of 1 the light runs from %g to %g", least, most)
		}
	}
}
