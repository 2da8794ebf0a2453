package kernel

// A lane's samples of the sources, at a site or along a path.

// An aim is a source, from a glint or from the path's own surface. Its bit is one of these, shifted by the source.
const (
	aimsEach         = 8
	glintAim, ownAim = 1, 1 << aimsEach
)

// aims has a bit for each source that is aimed at.
func (s *Scene) aims() (sources uint32) {
	for i := range Sources - FromSuns {
		if s.Has(FromSuns + i) {
			sources |= 1 << FromSuns << i
		}
	}
	return sources
}

func (l *Lane) aimOrLeave() {
	if l.phase = aiming; l.pending == 0 {
		l.phase = leaving
	}
}

func (l *Lane) source() Source          { return Source(l.aim % aimsEach) }
func (l *Lane) fromGlint(w *World) bool { return w.Glossy() && l.aim < aimsEach }

func (l *Lane) receiver(w *World) Surface {
	if l.fromGlint(w) {
		return l.gloss.glint.Surface
	}
	return l.path.From
}

// takeAim sets a shadow ray for the next aim, unless that finds no light. The random numbers are for one at a site.
func (l *Lane) takeAim(w *World, o *Order, random Vec3, records []uint32) {
	l.aim = highestOne(l.pending & -l.pending)
	l.pending &= l.pending - 1
	l.aimOrLeave()
	surface, source, atSite := l.receiver(w), l.source(), l.errand != FromBounce
	if !atSite {
		random = l.path.RandomPoint()
	}
	var light Vec3
	var shadow, climb Ray
	var response float32
	density := float32(OnlyAimed)
	if source != FromWatched {
		light, density, l.split.pick.Number = w.SampleLight(source, &surface, random, &shadow)
	} else if w.TowardLight(o.Watched, &surface, Vec2{random.X, random.Y}, &shadow) {
		light = Grey(1)
	}
	if light.Sum() <= 0 {
		return
	}
	if l.fromGlint(w) {
		light, response = w.Glance(&l.gloss.glint, light, density, &shadow)
	} else {
		light, response = w.Receive(&surface, light, density, &shadow, atSite)
	}
	if atSite {
		l.path.Toward, l.path.Cosine = shadow.Direction, surface.Counted(source, shadow.Direction)
		l.record(o, records, BearingField)
	}
	if light.Sum() <= 0 || surface.Skirts(&shadow) && !w.Raise(&surface, &shadow, &climb) {
		return
	}
	if w.splits() && w.hasLamps() && source == FromBrightCells && w.Split.Objects > 1 {
		descent := w.StartDescent(source, random.X)
		l.split.pick.Triangle = w.BrightTriangle(&surface, &descent)
	}
	l.gloss.crossing.Begin(density, response)
	l.phase, l.ray, l.carried, l.rise, l.veils.ray.From = shadowing, shadow, light, climb.Direction, shadow.From
}

func (l *Lane) followShadow(w *World, hit Hit, parts []Vec3) {
	if l.dim(w, hit) {
		w.Pass(&l.ray, hit)
		return
	}
	switch {
	case l.carried.Sum() <= 0:
		l.aimOrLeave()
	case l.phase < crossing && w.hasSheer():
		l.phase = crossing
	case l.phase < unveiling && w.VeilsReflect != 0 && l.source() == FromBrightCells:
		l.phase, l.ray.Near, l.ray.From, l.veils.veiled = unveiling, 0, l.veils.ray.From, Veiled{1, 1}
	case l.phase < climbing && l.rise.Abs().Largest() > 0:
		surface := l.receiver(w)
		surface.Leave(l.rise, 1, &l.ray)
		l.phase = climbing
	default:
		l.deliver(w, parts)
	}
}

// dim reports whether the shadow ray must go on past its hit.
func (l *Lane) dim(w *World, hit Hit) (goesOn bool) {
	met := hit.Face != None
	switch {
	case w.hasSheer() && l.phase == crossing && w.Glossy():
		if goesOn = met && w.Cross(&l.gloss.crossing, l.ray.Direction, hit); !goesOn {
			l.carried = l.carried.Mul(w.Crossed(&l.gloss.crossing, l.ray.Far))
		}
	case w.hasSheer() && l.phase == crossing && met && !w.Glossy():
		l.carried = l.carried.Mul(w.Transmittance(hit))
		goesOn = l.carried.Sum() > 0
	case w.VeilsReflect != 0 && l.phase == unveiling:
		if met {
			w.CrossVeil(&l.veils.veiled, hit)
		}
		if goesOn = met && l.veils.veiled.Unmet > 0; !goesOn {
			l.carried = l.carried.Scale(l.veils.veiled.Through)
		}
	case met:
		l.carried = Vec3{}
	}
	return goesOn
}

func (l *Lane) deliver(w *World, parts []Vec3) {
	light, state := l.carried, l.split.state
	if l.fromGlint(w) {
		light, state = l.gloss.glint.Weight.Mul(light), l.split.glintState
	} else if l.errand == FromBounce {
		light = l.path.Reflected(light)
	}
	if l.path.Light = l.path.Light.Add(light); w.splits() {
		w.ShareAimed(&w.Split, l.parts(w, parts), state, l.source(), l.split.pick, light)
	}
	l.aimOrLeave()
}
