package kernel

// A path is traced in steps: Start gives its first ray; Arrive takes each ray's hit and says what follows;
// Bounce gives the next ray. Between the last two, the caller samples each source with Illuminate.

// Sample is one estimate of a source's light at a site.
type Sample struct {
	Site  uint32
	Light Vec3 // irradiance
	// Buried is 1 when the first ray met the back of a single-sided face, which suggests a site inside a solid.
	Buried uint32
}

// Path is a bounce sample under way.
type Path struct {
	Sample
	// Weight turns radiance along the current ray into irradiance at the site.
	Weight  Vec3
	From    Surface
	Bounces uint32

	key, dimension uint32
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
	// Reflects means that the path now stands at the hit.
	Reflects
)

// Start begins a path and returns its first direction. The key makes its later choices.
func (p *Path) Start(site, key uint32, from *Hemisphere, random Vec3) Vec3 {
	p.Sample = Sample{Site: site}
	p.Weight, p.From, p.Bounces, p.key, p.dimension = Grey(Pi), from.Surface, 0, key, 0
	return from.Direction(random.X, random.Y)
}

func (p *Path) random() float32 {
	p.dimension++
	return unit(Hash(p.key, p.dimension))
}

func (p *Path) collect(radiance Vec3) { p.Light = p.Light.Add(p.Weight.Mul(radiance)) }

// Arrive collects the light given off where a path's ray ended.
func (s *Scene) Arrive(p *Path, direction Vec3, hit Hit) Event {
	if hit.Face == None {
		p.collect(s.Sky.found(&p.From, direction))
		return Ends
	}
	triangle := hit.Face / 2
	material := s.MaterialOf(triangle)
	base := s.Base(triangle, hit.At)
	if base.Alpha < 1 && p.random() >= base.Alpha {
		return Passes
	}
	if material.Flags&Glows != 0 && material.Shows(hit.Face) {
		p.collect(s.glowFound(&p.From, direction, hit))
	}
	p.Weight = p.Weight.Mul(base.RGB)
	if material.Flags&Transmits != 0 && p.random() < s.transmission(triangle, hit.At) {
		return Passes
	}
	if !material.Shows(hit.Face) {
		if p.Bounces == 0 {
			p.Buried = 1
		}
		return Ends
	}
	if p.Bounces >= s.Bounces || p.Weight.Sum() <= 0 {
		return Ends
	}
	p.Bounces++
	s.SurfaceAt(hit.Face, hit.At, &p.From)
	return Reflects
}

// Illuminate samples a source where a path stands. It returns what to add to the path's light if the shadow
// ray is clear.
func (s *Scene) Illuminate(p *Path, source Source, shadow *Ray) Vec3 {
	random := Vec3{p.random(), p.random(), p.random()}
	return s.SampleLight(source, &p.From, random, shadow).Mul(p.Weight).Scale(1 / Pi)
}

// Bounce plays Russian roulette and, if the path survives, sets its next ray.
func (p *Path) Bounce(ray *Ray) bool {
	// A path is safe until it carries less than this share of what it began with.
	const safeShare = 0.5
	const longPath = 16
	survival := smaller(p.Weight.Largest()*(1/(Pi*safeShare)), 1)
	if p.Bounces >= longPath {
		// White rooms must end too. Weights then grow more slowly than any albedo below one shrinks them.
		survival = smaller(survival, float32(p.Bounces)/float32(p.Bounces+2))
	}
	if p.random() >= survival {
		return false
	}
	p.Weight = p.Weight.Scale(1 / survival)
	from := Hemisphere{Surface: p.From}
	from.Orient()
	*ray = p.From.Leave(from.Direction(p.random(), p.random()), Unbounded)
	return true
}
