package kernel

// A GPU's way through the steps of transport. Each lane takes one sample after another, and traces one ray a round,
// whatever that is for. So a warp's lanes stay together in the traversal, and can stop after any round: no path,
// however long, holds up a desktop.

// Lane is a sample under way. The parts that a world has no use for stay out of the registers.
type Lane struct {
	laneCore
	split laneSplit
	gloss laneGloss
	veils laneVeils
}

type laneCore struct {
	phase phase
	// sample counts from the first of its order, whose Source is errand.
	order, sample uint32
	errand        Source
	// path also holds the sample and its surface, if it is no path.
	path Path
	// ray is the next to be traced.
	ray Ray
	// event is what the path does once it has sampled the pending sources.
	event Event
	// pending has a bit for each aim that is still to be taken. A sweep counts what it has passed in it.
	pending uint32
	// aim is the one under way, and carried the light of its shadow ray. rise is zero unless that has been raised.
	aim           uint32
	carried, rise Vec3
}

type laneSplit struct {
	state, glintState uint32
	pick              Pick
}

type laneGloss struct {
	glint    Glint
	crossing Crossing
	// next waits while the glint samples the sources.
	next Ray
}

type laneVeils struct {
	// ray and hit wait while the path looks past veils. A shadow ray leaves only its From here.
	ray    Ray
	hit    Hit
	veiled Veiled
}

type phase uint32

const (
	idle phase = iota
	leaving
	aiming
	// The rest wait for a ray. These are a path's,
	seeking
	glimpsing
	// these the stages of a shadow ray, in order,
	shadowing
	crossing
	unveiling
	climbing
	// and these a sweep's.
	glancing
	sighting
	sifting
	exiting
)

func (p phase) search() search {
	s := search{allTrees, p == shadowing || p == climbing || p == glancing, p != crossing && p != unveiling && p != sifting}
	switch p {
	case shadowing, glancing, sighting:
		s.trees = SolidTree
	case crossing, sifting:
		s.trees = SheerTree
	case unveiling:
		s.trees = VeilTree
	case climbing:
		s.trees = SolidTree | SheerTree
	}
	s.facing = s.facing && !s.anyHit
	return s
}

// TraceSamples is a GPU's first program. It runs a lane for some rounds, from where it was parked if it resumes.
//
//kiln:program w
func TraceSamples(id uint32, w *World, b *Batch, rounds, resumes uint32, counts *Counts, lanes []Lane, records []uint32, parts []Vec3) {
	var l Lane
	if resumes != 0 && lanes[id].phase != idle {
		l.take(w, &lanes[id])
	}
	var rays uint32
	for range rounds {
		if l.phase == leaving {
			l.leave(w, b, records)
		}
		var random Vec3
		if l.phase == idle {
			number := addTo(&counts.Taken, 1)
			if number >= b.samples() {
				break
			}
			random = l.start(w, b, number, records, parts)
		}
		for l.phase == aiming {
			l.takeAim(w, &b.Orders[l.order], random, records)
		}
		if l.lighten(w); l.phase >= seeking {
			rays += l.trace(w, &b.Orders[l.order], records, parts)
		}
	}
	if lanes[id].phase = idle; l.phase != idle {
		lanes[id].take(w, &l)
		addTo(&counts.Parked, 1)
	}
	if addTo(&counts.Rays, rays); !loopsStillRun(max(rounds, 2)) {
		addTo(&counts.Cut, 1)
	}
}

func (l *Lane) take(w *World, from *Lane) {
	if l.laneCore = from.laneCore; w.splits() {
		l.split = from.split
	}
	if w.Glossy() {
		l.gloss = from.gloss
	}
	if w.VeilsReflect != 0 {
		l.veils = from.veils
	}
}

// lighten clears what has been recorded or will be set anew, so that it takes no registers during the traversal.
func (l *Lane) lighten(w *World) {
	p := &l.path
	p.Site, p.Buried, p.Cell, p.Toward, p.Sight.At, p.Sight.Face, p.cached, p.settled = 0, 0, None, Vec3{}, Vec2{}, 0, Vec3{}, 0
	if !w.Glossy() {
		p.response, p.bends, p.medium, p.beganInside, p.travelled, p.glimpsedGlass = 0, 0, unknownMedium, 0, 0, 0
	}
}

func (l *Lane) record(o *Order, records []uint32, fields Fields) {
	l.path.record(records[o.FirstWord+l.sample*o.Kept.Words():], o.Kept, fields)
}

// trace returns 1, unless its ray only goes on through layers.
func (l *Lane) trace(w *World, o *Order, records []uint32, parts []Vec3) (rays uint32) {
	s := l.phase.search()
	switch hit := w.find(l.ray, s); {
	case l.phase < shadowing:
		l.followPath(w, o, hit, records, parts)
	case l.phase < glancing:
		l.followShadow(w, hit, parts)
	default:
		l.followSweep(w, o, hit, records)
	}
	return uint32(s.trees & SolidTree)
}

// leave sets a path's next ray, or ends the sample.
func (l *Lane) leave(w *World, b *Batch, records []uint32) {
	if l.event == Reflects && !l.path.Bounce(&l.ray) || l.event == Ends {
		l.record(&b.Orders[l.order], records, LightField)
		l.phase = idle
		return
	}
	if l.phase = seeking; w.Glossy() && l.event != Reflects {
		l.ray = l.gloss.next
	}
}

func (l *Lane) parts(w *World, parts []Vec3) []Vec3 {
	return parts[l.path.Tally:][:w.Split.Expressions]
}

// loopsStillRun is false once lavapipe has counted 65,535 rounds of all loops together, from when it ends each after one.
func loopsStillRun(atLeastTwo uint32) bool {
	var steps uint32
	for rest := atLeastTwo; rest != 0; rest >>= 1 {
		steps = Hash(steps, 1)
	}
	return steps != Hash(0, 1)
}
