package main

const tableHeight = 0.76

func furnishRoom(s *scene) {
	const tableX, tableZ, rugHeight = 7.6, -1.5, 0.015
	s.Place(newRug(rugHeight), tableX, 0, tableZ)
	s.Place(newTable(), tableX, rugHeight, tableZ)
	s.Place(newJar(), tableX+0.1, rugHeight+tableHeight, tableZ-0.4).Resize(0.4)
	chair := newChair()
	s.Place(chair, tableX-0.75, rugHeight, tableZ-0.35).Turn(80)
	s.Place(chair, tableX+0.72, rugHeight, tableZ+0.3).Turn(-95)
	s.Place(chair, tableX+0.1, rugHeight, tableZ+1.1).Turn(195)
	s.Place(newBookcase(), 7.9, 0, roomNorth)
	s.Place(newDaybed(), roomEast, 0, 1.2).Turn(-90)
	s.Place(newLantern(0.6), 8.9, roomCeiling, 1.4)

	const drop = 1.15
	s.Place(newLampshade(drop), tableX, roomCeiling, tableZ)
	s.AddLight("Table lamp", "point", colour{1, 0.7, 0.4}, 3).Position = vector{tableX, roomCeiling - drop, tableZ}
}

// newLantern hangs from the origin.
func newLantern(drop float64) *mesh {
	m := &mesh{Name: "Lantern"}
	top, bottom := -drop-0.12, -drop-0.44
	m.Of(iron).Lathe(6, profile{{0, bottom - 0.07}, {0.11, bottom - 0.02}, {0.1, bottom}})
	m.Of(lanternGlass).Lathe(6, profile{{0.1, bottom}, {0.15, top}})
	m.Of(iron).Lathe(6, profile{{0.15, top}, {0.19, top}, {0.012, -drop}, {0.012, 0}})
	return m
}

// newLampshade is a drum around a point below the origin. It is dark inside, where a pale lining so close to
// the lamp would be a small, very bright source of noise.
func newLampshade(drop float64) *mesh {
	const inner, outer = 0.26, 0.28
	m := &mesh{Name: "Lampshade"}
	bottom, top := -drop-0.08, -drop+0.14
	m.Of(ochre).Lathe(20, profile{{inner, bottom}, {outer, bottom}, {outer, top}, {inner, top}})
	m.Of(iron).Lathe(20, profile{{inner, top}, {inner, bottom}})
	for _, x := range around(0, inner+outer) {
		m.Of(iron).Branch(vector{x, top, 0}, vector{x / 8, 0, 0}, 0.006, 0.006)
	}
	return m
}

// addLegs adds a leg inside each corner of a rectangle about the origin.
func addLegs(s *solid, skin *part, width, depth, height, thickness float64) {
	for _, x := range around(0, width-thickness) {
		for _, z := range around(0, depth-thickness) {
			s.Fill(skin, around(x, thickness), span{0, height}, around(z, thickness))
		}
	}
}

func newRug(height float64) *mesh {
	return standing("Rug", func(m *mesh, s *solid) {
		s.Fill(m.Of(redWool), around(0, 2.4), span{0, height}, around(0, 3.1))
		s.Fill(m.Of(linen), around(0, 2.1), span{0, height}, around(0, 2.8))
		s.Fill(m.Of(redWool), around(0, 1.9), span{0, height}, around(0, 2.6))
	})
}

func newTable() *mesh {
	return standing("Table", func(m *mesh, s *solid) {
		addLegs(s, m.Of(timber), 0.8, 1.4, tableHeight, 0.08)
		s.Fill(m.Of(timber), around(0, 0.9), span{tableHeight - 0.06, tableHeight}, around(0, 1.5))
	})
}

func newChair() *mesh {
	return standing("Chair", func(m *mesh, s *solid) {
		back := span{-0.21, -0.16}
		addLegs(s, m.Of(tealPaint), 0.42, 0.42, 0.45, 0.05)
		s.Fill(m.Of(linen), around(0, 0.42), span{0.41, 0.46}, around(0, 0.42))
		s.Fill(m.Of(tealPaint), around(0, 0.42), span{0.41, 0.92}, back)
		s.Carve(around(0, 0.32), span{0.46, 0.74}, back)
	})
}

func newBookcase() *mesh {
	return standing("Bookcase", func(m *mesh, s *solid) {
		s.StandAgainstWall()
		s.Fill(m.Of(timber), around(0, 1.8), span{0, 1.9}, span{0, 0.34})
		bindings := []*material{redWool, linen, cobalt, ochre, leaves}
		for shelf := range 4 {
			y := 0.1 + 0.45*float64(shelf)
			s.Carve(around(0, 1.7), span{y, y + 0.4}, span{0.03, 0.34})
			for book := range 4 {
				x, height := -0.75+0.9*float64(shelf%2)+0.14*float64(book), 0.22+0.04*float64((book*2+shelf)%3)
				s.Fill(m.Of(bindings[(book+2*shelf)%len(bindings)]), span{x, x + 0.14}, span{y, y + height}, span{0.03, 0.27})
			}
		}
	})
}

func newDaybed() *mesh {
	return standing("Daybed", func(m *mesh, s *solid) {
		s.StandAgainstWall()
		s.Fill(m.Of(timber), around(0, 2.1), span{0, 0.25}, span{0, 0.85})
		s.Fill(m.Of(linen), around(0, 2), span{0.25, 0.44}, span{0, 0.8})
		for i, cover := range []*material{redWool, ochre, redWool} {
			s.Fill(m.Of(cover), around(0.64*float64(i-1), 0.56), span{0.44, 0.86}, span{0, 0.18})
		}
	})
}
