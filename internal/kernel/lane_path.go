package kernel

// followPath takes the hit of a path's ray.
func (l *Lane) followPath(w *World, o *Order, hit Hit, records []uint32, parts []Vec3) {
	if w.VeilsReflect != 0 && (l.phase == glimpsing || w.MustGlimpse(&l.path, hit.Face)) {
		if l.glimpse(w, hit, parts) {
			return
		}
		l.ray, hit = l.veils.ray, l.veils.hit
	}
	p, direction, news := &l.path, l.ray.Direction, SectorField|CellField
	if p.Bounces == 0 {
		news |= SightField
	}
	if o.Flags&Escaping != 0 {
		p.Toward, news = direction, news|BearingField
	}
	if w.Cache.InUse() {
		piece, plain := w.Cache.PieceAt(hit)
		w.Cache.Offer(p, w.Cache.CellOfPiece[piece], plain, hit.Distance)
	}
	var found Vec3
	turn := Turn{Scatter: DiffuseReflection}
	if w.Glossy() {
		l.event, found = w.Meet(p, direction, hit, &l.gloss.glint, &turn)
	} else {
		l.event, found = w.Arrive(p, direction, hit)
	}
	l.record(o, records, news)
	if l.shareFound(w, hit.Face, found, parts); w.Glossy() && l.gloss.glint.Weight.Sum() > 0 {
		l.pending, l.split.glintState = glintAim*w.aims(), l.after(w, hit, l.gloss.glint.Lobe.Scatter())
	}
	switch {
	case l.event == Reflects:
		w.SurfaceAt(hit.Face, hit.At, &p.From)
		l.pending, l.split.state = l.pending|ownAim*w.aims(), l.after(w, hit, DiffuseReflection)
	case l.event == Passes:
		w.Pass(&l.ray, hit)
	case w.Glossy() && l.event == Turns:
		l.ray, l.split.state = turn.Ray, l.after(w, hit, turn.Scatter)
	}
	l.gloss.next = l.ray
	l.aimOrLeave()
}

// glimpse reports whether it must look farther.
func (l *Lane) glimpse(w *World, hit Hit, parts []Vec3) bool {
	if l.phase != glimpsing {
		l.veils.ray, l.veils.hit, l.carried, l.phase = l.ray, hit, Grey(1), glimpsing
	}
	if l.shareFound(w, hit.Face, w.Glimpse(&l.path, l.ray.Direction, hit, &l.carried), parts); l.carried.Sum() <= 0 {
		return false
	}
	w.Pass(&l.ray, hit)
	return true
}

func (l *Lane) shareFound(w *World, face uint32, found Vec3, parts []Vec3) {
	if w.splits() {
		w.ShareFound(&w.Split, l.parts(w, parts), l.split.state, &l.path, face, found)
	}
}

func (l *Lane) after(w *World, hit Hit, scatter Scatter) uint32 {
	if !w.splits() {
		return 0
	}
	return w.Split.After(l.split.state, hit.Face/2, scatter)
}
