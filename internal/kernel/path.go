package kernel

// A path is traced in steps: Start gives its first ray; the cache's look-up and then Arrive take each ray's hit and
// say what follows; Bounce gives the next ray. Between the last two, the caller samples each source and calls Illuminate.

// Sample is one estimate of a source's light at a site.
type Sample struct {
	Site  uint32
	Light Vec3 // irradiance
	// Buried is 1 when the first ray met the back of a single-sided face, which suggests a site inside a solid.
	Buried uint32
	// Sector is that of a guide in which the path set out.
	Sector uint32
	// Cell is where in the cache a path ended, or None.
	Cell uint32
	// Weight turns radiance along a path's latest ray into irradiance at the site.
	Weight Vec3

	Bearing
	// Began is the weight that a path started with, and Sight the hit at which its first ray stopped.
	Began float32
	Sight Hit
	// Tally is where its parts are kept, while a Split shares it out.
	Tally uint32
}

// Path is a bounce sample under way.
type Path struct {
	Sample
	From    Surface
	Bounces uint32

	key, dimension uint32
	// cached is the radiance of Cell, and settled says that nothing else is to be found at the hit.
	cached  Vec3
	settled uint32
	// veils is how far it has come among those along its ray.
	veils uint32

	// The rest stays zero unless the scene is Glossy.

	// response, unless 0, replaces that of From. bends counts how often glass has turned the path since.
	response float32
	bends    uint32
	// travelled is how far along its ray the medium has dimmed it, and glimpsedGlass the same for Glimpse.
	medium, beganInside      uint32
	travelled, glimpsedGlass float32
}

// MostBounces ends a path that Russian roulette has spared. The chance of that is below 1 in 60,000 even if no
// surface absorbs anything.
const MostBounces = 4096

// Event is what happens to a path at a hit.
type Event uint32

// The events.
const (
	Ends Event = iota
	// Passes means that the same ray goes on beyond the hit.
	Passes
	// Reflects means that the path goes on from the hit, which the caller sets as its From.
	Reflects
	// Turns means that it goes on along a ray that Meet has set.
	Turns
	// arrives leaves a hit among glossy materials to Arrive.
	arrives
)

// Start begins a path from a point of the unit square with its weight, and returns its first direction.
// The key makes its later choices.
func (p *Path) Start(site, key uint32, from *Hemisphere, random Vec3) Vec3 {
	p.Site, p.Light, p.Buried, p.Cell, p.Weight = site, Vec3{}, 0, None, Grey(Pi*random.Z)
	p.Sector, p.Bounces, p.key, p.dimension, p.settled = sectorOf(random.X, random.Y), 0, key, 0, 0
	p.Began, p.veils = p.Weight.X, beforeVeils
	p.response, p.bends, p.medium, p.beganInside, p.travelled = 0, 0, unknownMedium, 0, 0
	p.From.Origin, p.From.Normal, p.From.Plane, p.From.Round = from.Origin, from.Normal, from.Plane, from.Round
	p.From.Triangle = from.Triangle
	return from.Look(random.X, random.Y, &p.Bearing)
}

func (p *Path) random() float32 {
	p.dimension++
	return unit(Hash(p.key, p.dimension))
}

func (p *Path) collect(radiance Vec3) (light Vec3) {
	light = p.Weight.Mul(radiance)
	p.Light = p.Light.Add(light)
	return light
}

// responseTo is what a light that the path finds in a direction is weighed with.
func (p *Path) responseTo(direction Vec3) float32 {
	if p.response != 0 {
		return p.response
	}
	return p.From.Response(direction)
}

func (p *Path) see(hit Hit) {
	if p.Bounces == 0 {
		p.Sight.Distance, p.Sight.At, p.Sight.Face = hit.Distance, hit.At, hit.Face
	}
}

// Arrive collects the light where a path's ray ended. It returns the part of it that is not its cell's radiance.
func (s *Scene) Arrive(p *Path, direction Vec3, hit Hit) (event Event, found Vec3) {
	p.see(hit)
	if p.settled != 0 {
		if p.collect(p.cached); len(s.LampOfCell) > 0 && s.LampOfCell[p.Cell] != None {
			found = s.findBrightCell(p, direction, hit)
		}
		return Ends, found
	}
	cell := p.Cell
	p.Cell = None
	if hit.Face == None {
		if p.veils == beforeVeils {
			found = p.collect(s.Sky.found(p, direction))
		}
		return Ends, found
	}
	material := s.MaterialOf(hit.Face / 2)
	base := s.Base(hit.Face/2, hit.At)
	if base.Alpha < 1 && p.random() >= base.Alpha {
		return Passes, found
	}
	if material.Flags&Glows != 0 && material.Shows(hit.Face) && p.veils == beforeVeils {
		found = p.collect(s.glowFound(p, direction, hit))
	}
	if material.Flags&CastsNothing != 0 {
		return s.meetVeil(p, hit, base), found
	}
	if material.Flags&Transmits != 0 && p.random() < s.transmission(hit.Face/2, hit.At) {
		p.Weight = p.Weight.Mul(base.RGB)
		return Passes, found
	}
	p.Cell = cell
	return s.diffuse(p, material, hit.Face, base.RGB), found
}

func (s *Scene) findBrightCell(p *Path, direction Vec3, hit Hit) Vec3 {
	lamp := s.LampOfCell[p.Cell]
	return p.collect(s.Lamps[lamp].Intensity.Scale(s.bounceShare(lamp, s.Lamps[lamp].Area, p, direction, hit)))
}

// diffuse ends a path in its cell, or else reflects it.
func (s *Scene) diffuse(p *Path, material *Material, face uint32, albedo Vec3) Event {
	if p.Cell != None {
		p.collect(p.cached)
		return Ends
	}
	p.Weight = p.Weight.Mul(albedo)
	switch {
	case !material.Shows(face):
		if p.Bounces == 0 {
			p.Buried = 1
		}
		return Ends
	case material.Flags&BouncesNothing != 0:
		return Ends
	}
	return s.reflect(p)
}

func (s *Scene) reflect(p *Path) Event {
	if p.Bounces >= s.Bounces || p.Weight.Sum() <= 0 {
		return Ends
	}
	// A path that has met neither light nor a cell for so long is shut in a white crevice. It could go on there for
	// thousands of bounces, while a GPU waits for it. Its weight grows only as a power of them, so the noise has a bound.
	const lostAfter, power = 12, 8
	if p.Bounces >= lostAfter && s.Cache.InUse() && p.Light.Sum() <= 0 && !p.outlives(float32(p.Bounces)/float32(p.Bounces+power)) {
		return Ends
	}
	p.Bounces, p.veils = p.Bounces+1, beforeVeils
	return Reflects
}

// RandomPoint returns a point of the unit cube with which to sample a source where the path stands.
func (p *Path) RandomPoint() Vec3 { return Vec3{p.random(), p.random(), p.random()} }

// Reflected returns what reaches the site of the irradiance that such a sample found.
func (p *Path) Reflected(irradiance Vec3) Vec3 { return p.Weight.Mul(irradiance.Scale(1 / Pi)) }

// Illuminate takes that in.
func (p *Path) Illuminate(irradiance Vec3) { p.Light = p.Light.Add(p.Reflected(irradiance)) }

// survives plays Russian roulette.
func (p *Path) survives() bool {
	// A path is safe until it carries less than this share of what it began with.
	const safeShare = 0.5
	const longPath = 16
	survival := Smaller(p.Weight.Largest()/(p.Began*safeShare), 1)
	if p.Bounces >= longPath {
		// White rooms must end too. Weights then grow more slowly than any albedo below one shrinks them.
		survival = Smaller(survival, float32(p.Bounces)/float32(p.Bounces+2))
	}
	return p.outlives(survival)
}

func (p *Path) outlives(survival float32) bool {
	if p.random() >= survival {
		return false
	}
	p.Weight = p.Weight.Scale(1 / survival)
	return true
}

// Bounce sets the next ray of a path that reflects diffusely, unless it ends there.
func (p *Path) Bounce(ray *Ray) bool {
	if !p.survives() {
		return false
	}
	var from Hemisphere
	from.Normal, from.Plane = p.From.Normal, p.From.Plane
	from.Orient()
	p.From.Leave(from.Direction(p.random(), p.random()), Unbounded, ray)
	return true
}
