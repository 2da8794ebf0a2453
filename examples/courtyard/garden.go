package main

func addGarden(s *scene) {
	s.Place(newFountain(), 0, 0, 0)
	s.Place(newTree(), -3.9, 0, -2.55).Resize(0.85)

	shrub, flowers := newPottedPlant("Potted shrub", leaves), newPottedPlant("Potted bougainvillea", blossom)
	s.Place(shrub, 3.8, 0, -3.2).Resize(1.3)
	s.Place(flowers, 4.5, 0, 0.3).Turn(40)
	s.Place(flowers, -2.7, 0, -2.45).Turn(170).Resize(0.85)
	s.Place(shrub, -1.5, galleryFloor, -6).Turn(100)
	s.Place(shrub, 1.5, galleryFloor, -6).Turn(220)
	s.Place(flowers, -4.3, 0, 4.8).Turn(290).Resize(1.3)

	jar := newJar()
	s.Place(jar, 2.35, 0, 1.95)
	s.Place(jar, 2.6, 0, 2.6).Resize(0.6)
	s.Place(jar, 4.3, galleryFloor, -5.9).Resize(1.3)

	bench := newBench()
	s.Place(bench, 4.65, 0, 2.9).Turn(-90)
	s.Place(bench, -4.65, 0, 1.5).Turn(90)
	s.Place(bench, -3.3, galleryFloor, -6.15)
}

func newFountain() *mesh {
	const waterLevel = 0.36
	m := &mesh{Name: "Fountain"}
	stone := m.Of(limestone)
	stone.Lathe(8, profile{{1.3, 0}, {1.3, 0.08}, {1.2, 0.08}})
	m.Of(cobalt).Lathe(8, profile{{1.2, 0.08}, {1.2, 0.42}})
	stone.Lathe(8, profile{{1.2, 0.42}, {1.28, 0.42}, {1.28, 0.5}, {1.02, 0.5}, {1.02, waterLevel}})
	m.Of(water).Lathe(8, profile{{1.02, waterLevel}, {0, waterLevel}})
	stone.Lathe(20, profile{
		{0.22, waterLevel}, {0.2, 0.46}, {0.1, 0.5}, {0.14, 0.68}, {0.08, 0.92},
		{0.3, 0.98}, {0.48, 1.08}, {0.56, 1.2}, {0.5, 1.2}, {0.48, 1.16},
	})
	m.Of(water).Lathe(20, profile{{0.48, 1.16}, {0.08, 1.16}})
	stone.Lathe(20, profile{{0.08, 1.16}, {0.045, 1.3}, {0.09, 1.37}, {0.1, 1.44}, {0.06, 1.52}, {0, 1.58}})
	return m
}

func newTree() *mesh {
	m := standing("Tree", func(m *mesh, planter *solid) {
		planter.Fill(m.Of(whitewash), around(0, 1.3), span{0, 0.4}, around(0, 1.3))
		planter.Fill(m.Of(terracotta), around(0, 1.4), span{0.4, 0.46}, around(0, 1.4))
		planter.Fill(m.Of(soil), around(0, 1.05), span{0, 0.38}, around(0, 1.05))
		planter.Carve(around(0, 1.05), span{0.38, 1}, around(0, 1.05))
	})

	// The crowns are kept apart, since leaves inside another crown would be unlit.
	fork := vector{0.08, 1.5, 0}
	m.Of(timber).Branch(vector{0, 0.37, 0}, fork.Plus(vector{0, 0.1, 0}), 0.12, 0.08)
	for _, crown := range []struct{ centre, radii vector }{
		{vector{0.1, 3.45, -0.1}, vector{0.95, 0.6, 0.95}},
		{vector{0.85, 2.45, 0.4}, vector{0.62, 0.4, 0.62}},
		{vector{-0.6, 2.35, 0.3}, vector{0.55, 0.38, 0.55}},
	} {
		m.Of(timber).Branch(fork, crown.centre.Minus(vector{0, crown.radii[1] / 2, 0}), 0.075, 0.035)
		m.Of(leaves).Foliage(crown.centre, crown.radii, 2)
	}
	return m
}

func newPottedPlant(name string, foliage *material) *mesh {
	m := &mesh{Name: name}
	m.Of(terracotta).Lathe(14, profile{{0.16, 0}, {0.24, 0.38}, {0.27, 0.38}, {0.27, 0.45}, {0.22, 0.45}, {0.22, 0.41}})
	m.Of(soil).Lathe(14, profile{{0.22, 0.41}, {0, 0.41}})
	m.Of(timber).Branch(vector{0, 0.4, 0}, vector{0, 0.7, 0}, 0.025, 0.02)
	m.Of(foliage).Foliage(vector{0, 0.88, 0}, vector{0.35, 0.32, 0.35}, 2)
	return m
}

func newJar() *mesh {
	m := &mesh{Name: "Jar"}
	m.Of(terracotta).Lathe(16, profile{
		{0.12, 0}, {0.22, 0.2}, {0.27, 0.42}, {0.24, 0.58}, {0.15, 0.68}, {0.11, 0.74},
		{0.15, 0.8}, {0.11, 0.8}, {0.08, 0.72}, {0, 0.72},
	})
	return m
}

func newBench() *mesh {
	return standing("Bench", func(m *mesh, s *solid) {
		s.Fill(m.Of(timber), around(0, 1.6), span{0.38, 0.46}, around(0, 0.45))
		for _, x := range around(0, 1.16) {
			s.Fill(m.Of(limestone), around(x, 0.16), span{0, 0.38}, around(0, 0.37))
		}
	})
}
