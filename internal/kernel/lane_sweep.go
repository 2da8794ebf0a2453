package kernel

// A lane's rays that only ask what is in the way.

func (l *Lane) startSweep(o *Order, from *Hemisphere, random Vec3, key uint32) {
	o.Look(from, random, key, &l.path.Sample, &l.ray)
	switch {
	case o.Flags&Inward != 0:
		l.phase = exiting
	case o.Flags&Nearest != 0:
		l.phase = sighting
	default:
		l.phase = glancing
	}
}

func (l *Lane) followSweep(w *World, o *Order, hit Hit, records []uint32) {
	sample, was := &l.path.Sample, l.phase
	switch l.phase = leaving; {
	case was == exiting:
		if w.Enters(sample, hit, l.pending, o.Reach, &l.ray) {
			l.phase = exiting
		}
		l.pending++
	case w.hasSheer() && was == sifting:
		if hit.Face == None {
			return
		}
		if w.Sifts(sample, hit, l.pending) {
			w.Pass(&l.ray, hit)
			l.phase, l.pending = sifting, l.pending+1
			return
		}
	case was == glancing:
		if sample.Sight.Face = hit.Face; hit.Face == None && w.hasSheer() {
			l.phase = sifting
		}
	default:
		if sample.Sight, l.ray.Far = hit, hit.Distance; w.hasSheer() {
			l.phase = sifting
		}
	}
	l.record(o, records, SightField)
}
