package main

// The plan. Whatever meets a separately placed mesh is measured in fractions of a power of two, which floats add
// exactly, so that the joint has no crack.
const (
	footing = -0.25 // the underside of everything

	courtWest, courtEast, courtSouth = -5.0, 5.0, 6.0
	wallThickness                    = 0.375

	galleryFloor = 0.5
	galleryBack  = -6.5
	galleryEaves = 4.25
	arcadeLine   = -4.1875
	bayWidth     = 2.0
	archSpring   = 2.75
	pier         = 0.375 // the side of the square where two arches meet

	roomWest, roomEast   = courtEast + wallThickness, 9.5
	roomNorth, roomSouth = -3.75, 2.5
	roomCeiling          = 3.25
	doorway              = -0.875 // its middle, along the east wall
)

var (
	court     = span{courtWest, courtEast}
	westWall  = span{courtWest - wallThickness, courtWest}
	eastWall  = span{courtEast, roomWest}
	southWall = span{courtSouth, courtSouth + wallThickness}
)

// building is one solid, whose skin is shared out among named objects.
type building struct {
	solid
	scene *scene
}

func (b *building) object(name string) *mesh {
	m := &mesh{Name: name}
	b.scene.Place(m, 0, 0, 0)
	return m
}

func addBuilding(s *scene) {
	b := &building{scene: s}
	b.StandOn(footing)
	b.addCourt()
	b.addGallery()
	b.addArcade()
	b.addRoom()
	b.addPergola()
	b.Finish()
}

func (b *building) addCourt() {
	paving, ground := b.object("Paving"), span{footing, 0}
	b.Fill(paving.Of(flagstones), court, ground, span{arcadeLine, courtSouth})
	b.Fill(paving.Of(quarryTiles), around(0, 3.75), ground, around(0, 3.75))

	west, length := b.object("West wall"), span{-3.75, southWall[1]}
	b.Fill(west.Of(cobalt), westWall, span{footing, 3}, length)
	b.Fill(west.Of(whitewash), span{westWall[0] - 0.0625, westWall[1] + 0.0625}, span{3, 3.125}, length)

	south := b.object("South wall")
	b.Fill(south.Of(whitewash), span{courtWest, roomWest}, span{footing, 1.25}, southWall)
	b.Fill(south.Of(limestone), around(0, 3), span{footing, 1.75}, around(courtSouth+wallThickness/2, 0.625))
	b.Carve(around(0, 1.75), span{0, 2}, span{5.5, 7})
}

func (b *building) addGallery() {
	walls, depth := b.object("Gallery walls"), span{galleryBack - wallThickness, -3.75}
	b.Fill(walls.Of(whitewash), span{westWall[0], eastWall[1]}, span{footing, galleryEaves}, depth)
	for step := range 4 { // stepped gables
		top, front := galleryEaves+0.5*float64(step+1), -3.75-0.75*float64(step)
		b.Fill(walls.Of(whitewash), span{westWall[0], eastWall[1]}, span{galleryEaves, top}, span{depth[0], front})
	}
	b.Fill(walls.Of(coral), court, span{galleryFloor, 4}, span{galleryBack - 0.125, galleryBack})
	b.Carve(court, span{0, 7}, span{galleryBack, depth[1]})

	steps := b.object("Gallery floor and steps")
	b.Fill(steps.Of(limestone), court, span{footing, galleryFloor}, span{galleryBack, -3.75})
	b.Fill(steps.Of(quarryTiles), court, span{0, galleryFloor}, span{galleryBack, -4.6875})
	b.Fill(steps.Of(limestone), around(0, 6.5), span{0, galleryFloor * 2 / 3}, span{-3.75, -3.375})
	b.Fill(steps.Of(limestone), around(0, 6.5), span{0, galleryFloor / 3}, span{-3.375, -3})

	roof, covered := b.object("Gallery roof"), span{galleryBack, -3.875}
	b.Fill(roof.Of(whitewash), court, span{4, galleryEaves}, covered)
	// The tiles close off the top of this slab and the wall behind it.
	b.Fill(unseen, court, span{galleryEaves, galleryEaves + 0.001}, covered)
	b.Fill(unseen, court, span{galleryEaves, galleryEaves + 1.6}, span{galleryBack, galleryBack + 0.001})
	for i := range 10 {
		b.Fill(roof.Of(timber), around(courtWest+0.5+float64(i), 0.125), span{3.8125, 4}, span{galleryBack, -3.625})
	}
	tiles := &mesh{Name: "Roof tiles"}
	tiles.Of(terracotta).TiledRoof(court, 32, vector{0, 1.625, covered[0] - covered[1]})
	b.scene.Place(tiles, 0, galleryEaves, covered[1])

	door, planks := b.object("Gallery door"), span{galleryBack, galleryBack + 0.0625}
	b.Fill(door.Of(limestone), around(0, 1.75), span{galleryFloor, 3}, span{galleryBack, galleryBack + 0.125})
	b.Carve(around(0, 1.375), span{galleryFloor, 2.8125}, span{galleryBack, galleryBack + 0.125})
	b.Fill(door.Of(tealPaint), around(0, 1.375), span{galleryFloor, 2.8125}, planks)
	for _, x := range []float64{-0.33, 0.33} {
		for _, panel := range []span{{0.7, 1.35}, {1.5, 2.65}} {
			b.Carve(around(x, 0.42), panel, span{galleryBack + 0.03, planks[1]})
		}
	}
}

func (b *building) addArcade() {
	const archHeight = 1.0
	thickness := around(arcadeLine, pier)
	arcade := b.object("Arcade")
	b.Fill(arcade.Of(whitewash), court, span{archSpring + archHeight, 3.8125}, thickness)
	for i := range 11 { // between the ends of the beams
		between := span{max(courtWest+float64(i)-0.4375, courtWest), min(courtWest+float64(i)+0.4375, courtEast)}
		b.Fill(arcade.Of(whitewash), between, span{3.8125, 4}, thickness)
	}
	b.Fill(unseen, court, span{archSpring, archSpring + archHeight}, thickness)
	for _, pilaster := range []span{{courtWest, courtWest + pier/2}, {courtEast - pier/2, courtEast}} {
		b.Fill(arcade.Of(limestone), pilaster, span{galleryFloor, archSpring}, thickness)
	}

	arch, column, lantern := &mesh{Name: "Arch"}, newColumn(archSpring-galleryFloor), newLantern(0.75)
	arch.Of(whitewash).ArchHead((bayWidth-pier)/2, bayWidth, archHeight, pier)
	for bay := range 5 {
		west := courtWest + bayWidth*float64(bay)
		b.scene.Place(arch, west+bayWidth/2, archSpring, arcadeLine)
		if bay > 0 {
			b.scene.Place(column, west, galleryFloor, arcadeLine)
		}
		if bay%2 == 1 {
			b.scene.Place(lantern, west+bayWidth/2, 4, -4.9)
		}
	}
}

func newColumn(height float64) *mesh {
	const block = 0.125
	top := height - block
	return standing("Column", func(m *mesh, s *solid) {
		stone := m.Of(limestone)
		s.Fill(stone, around(0, 0.46), span{0, block}, around(0, 0.46))
		stone.Lathe(16, profile{
			{0.2, block}, {0.215, block + 0.04}, {0.19, block + 0.08}, {0.15, block + 0.09},
			{0.15, 0.8}, {0.125, top - 0.26}, {0.155, top - 0.24}, {0.125, top - 0.21}, {0.15, top - 0.09}, {0.21, top},
		})
		s.Fill(stone, around(0, 0.46), span{top, height}, around(0, 0.46))
		s.Fill(unseen, around(0, pier), span{height, height + 1}, around(0, pier))
	})
}

func (b *building) addRoom() {
	const lining = wallThickness / 2
	house, room := b.object("House"), b.object("Room")
	x, z := span{roomWest, roomEast}, span{roomNorth, roomSouth}
	outerX, outerZ := span{courtEast, roomEast + wallThickness}, span{roomNorth, roomSouth + wallThickness}
	b.Fill(house.Of(ochre), span{roomWest, outerX[1]}, span{footing, 3.75}, span{roomNorth - wallThickness, roomNorth})
	b.Fill(house.Of(ochre), outerX, span{footing, 3.75}, outerZ)
	b.Fill(house.Of(ochre), eastWall, span{footing, 3.25}, span{outerZ[1], courtSouth})
	b.Fill(house.Of(whitewash), span{outerX[0] - 0.0625, outerX[1] + 0.0625}, span{3.75, 3.875}, span{roomNorth, outerZ[1] + 0.0625})
	b.Fill(house.Of(whitewash), span{roomWest, outerX[1] + 0.0625}, span{3.75, 3.875}, span{roomNorth - 0.4375, roomNorth})
	b.Fill(room.Of(whitewash), span{x[0] - lining, x[1] + lining}, span{0, roomCeiling + lining}, span{z[0] - lining, z[1] + lining})
	b.Fill(room.Of(tealPaint), x, span{0, roomCeiling}, span{z[0] - lining, z[0]})
	b.Fill(room.Of(quarryTiles), x, span{footing, 0}, z)
	b.Carve(x, span{0, roomCeiling}, z)
	for i := range 6 {
		b.Fill(room.Of(timber), x, span{roomCeiling - 0.16, roomCeiling}, around(roomNorth+0.625+float64(i), 0.14))
	}

	const doorWidth, doorSpring, doorHead = 1.25, 1.875, 0.875
	frame, thickness := b.object("Doorway"), span{courtEast - 0.0625, roomWest + 0.0625}
	b.Fill(frame.Of(limestone), thickness, span{footing, doorSpring + doorHead + 0.0625}, around(doorway, doorWidth+0.5))
	b.Carve(thickness, span{0, doorSpring}, around(doorway, doorWidth))
	b.Fill(unseen, thickness, span{doorSpring, doorSpring + doorHead}, around(doorway, doorWidth))
	head := &mesh{Name: "Door arch"}
	head.Of(limestone).ArchHead(doorWidth/2, doorWidth, doorHead, thickness[1]-thickness[0])
	b.scene.Place(head, (thickness[0]+thickness[1])/2, doorSpring, doorway).Turn(90)

	windows := b.object("Windows")
	for _, middle := range []float64{-2.75, 1.25} {
		b.addWindow(windows, middle, func(skin *part, along, y, depth span) {
			b.Fill(skin, span{courtEast + depth[0], courtEast + depth[1]}, y, along)
		})
	}
	b.addWindow(windows, 7.25, func(skin *part, along, y, depth span) {
		b.Fill(skin, along, y, span{outerZ[1] - depth[0], outerZ[1] - depth[1]})
	})
}

// addWindow builds through fill, which takes distances along the wall and into it from outside.
func (b *building) addWindow(m *mesh, middle float64, fill func(skin *part, along, y, depth span)) {
	const width = 0.875
	opening, bars := span{1, 2.375}, span{0.1, 0.15}
	fill(m.Of(whitewash), around(middle, width+0.25), span{opening[0], opening[1] + 0.125}, span{-0.03, wallThickness})
	fill(m.Of(limestone), around(middle, width+0.375), span{opening[0] - 0.1, opening[0]}, span{-0.1, wallThickness + 0.05})
	fill(nil, around(middle, width), opening, span{-0.03, wallThickness})
	fill(m.Of(tealPaint), around(middle, 0.05), opening, bars)
	for _, y := range []float64{1.46, 1.92} {
		fill(m.Of(tealPaint), around(middle, width), around(y, 0.05), bars)
	}
}

func (b *building) addPergola() {
	const posts, beam = 2.75, 2.875
	pergola := b.object("Pergola")
	b.Fill(pergola.Of(timber), around(posts, 0.14), span{beam, beam + 0.18}, span{-2.3, 5.3})
	for _, z := range []float64{-1.9, 1.5, 4.9} {
		b.Fill(pergola.Of(timber), around(posts, 0.14), span{0, beam}, around(z, 0.14))
		b.Fill(pergola.Of(limestone), around(posts, 0.3), span{0, 0.35}, around(z, 0.3))
	}
	slat := &mesh{Name: "Pergola slat"}
	var plank solid
	plank.Fill(slat.Of(timber), span{posts - 0.45, courtEast}, span{0, 0.12}, around(0, 0.09))
	plank.Fill(unseen, eastWall, around(0, 1), around(0, 1))
	plank.Fill(unseen, around(posts, 0.14), span{-1, 0}, around(0, 1))
	plank.Finish()
	for i := range 19 {
		b.scene.Place(slat, 0, beam+0.18, -2.1+0.4*float64(i))
	}
}
