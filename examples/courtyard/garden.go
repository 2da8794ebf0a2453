package main

func addGarden(s *scene) {
	s.place(newFountain(), 0, 0, 0)
	s.place(newTree(), -3.9, 0, -2.55).resize(0.85)

	shrub, flowers := newPottedPlant("Potted shrub", leaves), newPottedPlant("Potted bougainvillea", blossom)
	s.place(shrub, 3.8, 0, -3.2).resize(1.3)
	s.place(flowers, 4.5, 0, 0.3).turn(40)
	s.place(flowers, -2.7, 0, -2.45).turn(170).resize(0.85)
	s.place(shrub, -1.5, galleryFloor, -6).turn(100)
	s.place(shrub, 1.5, galleryFloor, -6).turn(220)
	s.place(flowers, -4.3, 0, 4.8).turn(290).resize(1.3)

	jar := newJar()
	s.place(jar, 2.35, 0, 1.95)
	s.place(jar, 2.6, 0, 2.6).resize(0.6)
	s.place(jar, 4.3, galleryFloor, -5.9).resize(1.3)

	bench := newBench()
	s.place(bench, 4.65, 0, 2.9).turn(-90)
	s.place(bench, -4.65, 0, 1.5).turn(90)
	s.place(bench, -3.3, galleryFloor, -6.15)
}

func newFountain() *mesh {
	const waterLevel = 0.36
	m := &mesh{name: "Fountain"}
	stone := m.of(limestone)
	stone.lathe(8, profile{{1.3, 0}, {1.3, 0.08}, {1.2, 0.08}})
	m.of(cobalt).lathe(8, profile{{1.2, 0.08}, {1.2, 0.42}})
	stone.lathe(8, profile{{1.2, 0.42}, {1.28, 0.42}, {1.28, 0.5}, {1.02, 0.5}, {1.02, waterLevel}})
	m.of(water).lathe(8, profile{{1.02, waterLevel}, {0, waterLevel}})
	stone.lathe(20, profile{
		{0.22, waterLevel}, {0.2, 0.46}, {0.1, 0.5}, {0.14, 0.68}, {0.08, 0.92},
		{0.3, 0.98}, {0.48, 1.08}, {0.56, 1.2}, {0.5, 1.2}, {0.48, 1.16},
	})
	m.of(water).lathe(20, profile{{0.48, 1.16}, {0.08, 1.16}})
	stone.lathe(20, profile{{0.08, 1.16}, {0.045, 1.3}, {0.09, 1.37}, {0.1, 1.44}, {0.06, 1.52}, {0, 1.58}})
	return m
}

func newTree() *mesh {
	m := standing("Tree", func(m *mesh, planter *solid) {
		planter.fill(m.of(whitewash), around(0, 1.3), span{0, 0.4}, around(0, 1.3))
		planter.fill(m.of(terracotta), around(0, 1.4), span{0.4, 0.46}, around(0, 1.4))
		planter.fill(m.of(soil), around(0, 1.05), span{0, 0.38}, around(0, 1.05))
		planter.carve(around(0, 1.05), span{0.38, 1}, around(0, 1.05))
	})

	// The crowns are kept apart, since leaves inside another crown would be unlit.
	fork := vector{0.08, 1.5, 0}
	m.of(timber).branch(vector{0, 0.37, 0}, fork.plus(vector{0, 0.1, 0}), 0.12, 0.08)
	for _, crown := range []struct{ centre, radii vector }{
		{vector{0.1, 3.45, -0.1}, vector{0.95, 0.6, 0.95}},
		{vector{0.85, 2.45, 0.4}, vector{0.62, 0.4, 0.62}},
		{vector{-0.6, 2.35, 0.3}, vector{0.55, 0.38, 0.55}},
	} {
		m.of(timber).branch(fork, crown.centre.minus(vector{0, crown.radii[1] / 2, 0}), 0.075, 0.035)
		m.of(leaves).foliage(crown.centre, crown.radii, 2)
	}
	return m
}

func newPottedPlant(name string, foliage *material) *mesh {
	m := &mesh{name: name}
	m.of(terracotta).lathe(14, profile{{0.16, 0}, {0.24, 0.38}, {0.27, 0.38}, {0.27, 0.45}, {0.22, 0.45}, {0.22, 0.41}})
	m.of(soil).lathe(14, profile{{0.22, 0.41}, {0, 0.41}})
	m.of(timber).branch(vector{0, 0.4, 0}, vector{0, 0.7, 0}, 0.025, 0.02)
	m.of(foliage).foliage(vector{0, 0.88, 0}, vector{0.35, 0.32, 0.35}, 2)
	return m
}

func newJar() *mesh {
	m := &mesh{name: "Jar"}
	m.of(terracotta).lathe(16, profile{
		{0.12, 0}, {0.22, 0.2}, {0.27, 0.42}, {0.24, 0.58}, {0.15, 0.68}, {0.11, 0.74},
		{0.15, 0.8}, {0.11, 0.8}, {0.08, 0.72}, {0, 0.72},
	})
	return m
}

func newBench() *mesh {
	return standing("Bench", func(m *mesh, s *solid) {
		s.fill(m.of(timber), around(0, 1.6), span{0.38, 0.46}, around(0, 0.45))
		for _, x := range around(0, 1.16) {
			s.fill(m.of(limestone), around(x, 0.16), span{0, 0.38}, around(0, 0.37))
		}
	})
}
