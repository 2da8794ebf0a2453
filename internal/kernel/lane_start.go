package kernel

// start takes up a sample of the batch. For one of a source, it returns the random numbers with which to aim.
func (l *Lane) start(w *World, b *Batch, number uint32, records []uint32, parts []Vec3) (random Vec3) {
	l.order, l.sample = among(b.SampleStarts, number)
	o := &b.Orders[l.order]
	index, nth := among(o.SampleStarts, l.sample)
	site, p := o.Sites[index], &l.path
	nth += site.FirstSample
	l.errand, l.event, l.pending = o.Source, Ends, 0
	if w.splits() {
		p.Tally, l.split.state = o.FirstPart+l.sample*w.Split.Expressions, 0
		for i := range w.Split.Expressions {
			parts[p.Tally+i] = Vec3{}
		}
	}

	points, point, aims := site.Count, nth, l.errand != FromBounce && l.errand != FromSweep
	if aims {
		pairing := site.Pairing()
		nth = pairing.Of(point)
	} else {
		points = site.Origins()
		point = site.OriginOf(nth, points)
	}
	var from Hemisphere
	w.pointOf(o, &site, points, point, &from.Surface)
	samples := site.Samples()
	if random = samples.Point(nth); aims {
		p.From, p.Sample = from.Surface, Sample{Cell: None, Tally: p.Tally}
		l.phase, l.pending = aiming, ownAim<<l.errand
		l.record(o, records, BearingField|SectorField|CellField)
		return random
	}
	if o.Flags&Inward != 0 {
		w.Behind(&from.Surface)
	}
	if from.Orient(); l.errand == FromSweep {
		l.startSweep(o, &from, random, site.KeyOf(nth))
	} else {
		if random.Z = 1; site.Guide != None {
			random = o.Guides[site.Guide].Steer(random)
		}
		from.Leave(p.Start(index, site.KeyOf(nth), &from, random), Unbounded, &l.ray)
		l.phase = seeking
	}
	l.record(o, records, BearingField)
	return random
}

func (s *Scene) pointOf(o *Order, site *OrderedSite, points, point uint32, surface *Surface) {
	if site.Patches == 0 {
		*surface = o.Points[site.First]
		return
	}
	lattice := site.Points(points)
	random := lattice.Point(point)
	patch := patchAmong(o.Patches[site.First:][:site.Patches], random.X)
	s.SurfaceAt(patch.Face, patch.Point(random.X, random.Y), surface)
}
