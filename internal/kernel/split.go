package kernel

// Split shares out the light of paths among light path expressions. It is one automaton, which reads a path from the
// site outward, starting in state 0. Objects and lights that no expression tells apart are one class.
type Split struct {
	Expressions               uint32 `feature:"split"`
	Objects, Scatters, Lights uint32
	// Next goes by state, class of object and Scatter.
	Next []uint32
	// Verdicts goes by state and class of light. Each is the start of a run of Takers, which None ends.
	Verdicts, Takers []uint32

	// Triangles has one for each, or one for all.
	Triangles []TriangleClass
	// ClassOfLight goes by the number of a light.
	ClassOfLight []uint32
	SkyClass     uint32
	// Channels identifies the classes of light if a cache must keep them apart, and is 0 otherwise.
	Channels uint32
}

// TriangleClass holds the class of a triangle as an object in its low half, and that of its glow in the high half.
type TriangleClass uint32

// Scatter is a way in which a path goes on from a surface. Passing straight through is none.
type Scatter uint32

// A Split has columns for the first few: those that the scene's materials can cause.
const (
	DiffuseReflection Scatter = iota
	GlossyReflection
	SpecularReflection
	DiffuseTransmission
	GlossyTransmission
	SpecularTransmission
)

func (s *Split) classOf(triangle uint32) uint32 {
	return uint32(s.Triangles[min(triangle, uint32(len(s.Triangles)-1))])
}

// After returns the state of a path that has scattered at a triangle.
func (s *Split) After(state, triangle uint32, scatter Scatter) uint32 {
	return s.Next[(state*s.Objects+s.classOf(triangle)&0xFFFF)*s.Scatters+uint32(scatter)]
}

// Take adds light of some class to the part of each expression that accepts it.
func (s *Split) Take(parts []Vec3, state, class uint32, light Vec3) {
	for i := s.Verdicts[state*s.Lights+class]; s.Takers[i] != None; i++ {
		part := &parts[s.Takers[i]]
		*part = part.Add(light)
	}
}

// takeReflected is Take for the light of a cell, which a row of shares divides among the classes.
func (s *Split) takeReflected(parts []Vec3, state, triangle uint32, shares []Vec3, row uint32, light Vec3) {
	state = s.After(state, triangle, DiffuseReflection)
	if s.Channels == 0 {
		s.Take(parts, state, 0, light)
		return
	}
	// Take, written out so that nothing is read twice: this loop is most of what groups cost.
	verdicts, takers := s.Verdicts[state*s.Lights:][:s.Lights], s.Takers
	for class, share := range shares[row*s.Lights:][:s.Lights] {
		for i := verdicts[class]; takers[i] != None; i++ {
			part := &parts[takers[i]]
			*part = part.Add(light.Mul(share))
		}
	}
}

func (s *Split) takeFromLight(parts []Vec3, state, number uint32, light Vec3) {
	class := s.SkyClass
	if number != None {
		class = s.ClassOfLight[number]
	}
	s.Take(parts, state, class, light)
}

// BrightRow returns the row of the cache's BrightShares for a lamp that is a bright cell.
func (s *Scene) BrightRow(lamp uint32) uint32 { return uint32(len(s.Lamps)) - 1 - lamp }

// ShareFound shares out the light that Arrive found at a hit, and that of the cell at which the path ended.
func (s *Scene) ShareFound(split *Split, parts []Vec3, state uint32, p *Path, face uint32, found Vec3) {
	switch {
	case face == None:
		split.Take(parts, state, split.SkyClass, found)
		return
	case found.Sum() <= 0:
	case p.settled != 0:
		split.takeReflected(parts, state, face/2, s.Cache.BrightShares, s.BrightRow(s.LampOfCell[p.Cell]), found)
	default:
		split.Take(parts, state, split.classOf(face/2)>>16, found)
	}
	if p.Cell != None && p.cached.Sum() > 0 {
		split.takeReflected(parts, state, face/2, s.Cache.Shares, p.Cell, p.Weight.Mul(p.cached))
	}
}

// Pick is what a sample of a source aimed at: the number that SampleLight gave and, of a bright cell, the triangle.
type Pick struct{ Number, Triangle uint32 }

// BrightTriangle returns the triangle that SampleLamps aimed at, from the descent that it finished.
func (s *Scene) BrightTriangle(surface *Surface, descent *Descent) uint32 {
	index, _, rest := s.pickLamp(surface, descent)
	lamp := &s.Lamps[index]
	return patchAmong(s.LampPatches[lamp.FirstPatch:][:lamp.Patches], rest).Face / 2
}

// ShareAimed shares out the light of a sample of a source.
func (s *Scene) ShareAimed(split *Split, parts []Vec3, state uint32, source Source, pick Pick, light Vec3) {
	switch {
	case source == FromSuns:
		split.takeFromLight(parts, state, s.Suns[pick.Number].Light, light)
	case source == FromSky:
		split.Take(parts, state, split.SkyClass, light)
	case source == FromBrightCells:
		split.takeReflected(parts, state, pick.Triangle, s.Cache.BrightShares, s.BrightRow(pick.Number), light)
	case s.Lamps[pick.Number].Triangle != None:
		split.Take(parts, state, split.classOf(s.Lamps[pick.Number].Triangle)>>16, light)
	default:
		split.takeFromLight(parts, state, s.Lamps[pick.Number].Light, light)
	}
}
