package probe

// Telling whether a point in the air is inside something, from what it sees all round.

import "github.com/kiln-bake/kiln/internal/kernel"

// view counts what a look has seen. Hard backs are those of single-sided faces, and undersides any surfaces that face down.
type view struct {
	rays, escapes, fronts, backs, hardBacks, undersides int
	// Of the opposite pairs: those that end on two hard backs, those that span a crevice, and those that span what
	// may be a double-sided wall.
	clamped, squeezed, pinched int
}

// verdict is what a look has found.
type verdict struct {
	open, sheltered bool
	// behind is set if it sees the back of a single-sided face.
	behind bool
}

func (s *scout) look(from kernel.Vec3) verdict {
	s.castAround(from, 0, glances)
	if v := s.tally(glances); v.backs == 0 && v.squeezed == 0 && v.pinched < 2 {
		return v.verdict(true)
	}
	s.castAround(from, glances, looks)
	s.lookThrough(from)
	v := s.tally(looks)
	return v.verdict(!v.isInside() && !s.isInShell(from, &v) && !s.isBehindScenery(from, &v))
}

func (v *view) verdict(open bool) verdict {
	return verdict{open, v.escapes*8 <= v.rays, v.hardBacks > 0}
}

// lookThrough follows the rays that have met a front. One that then leaves two solids began inside the second, and
// gets that hit in place of its own.
func (s *scout) lookThrough(from kernel.Vec3) {
	first := s.hits
	var owners [looks]int
	count := 0
	for i, hit := range first {
		if hit.Face&1 == 0 && hit.Distance > s.crevice && s.stops(hit) {
			s.rays[count], owners[count] = s.rays[i], i
			s.rays[count].Near = hit.Distance + s.clearanceAt(from, hit.Face)
			count++
		}
	}
	for step := range 2 {
		s.cast(0, count)
		going := 0
		for i, hit := range s.hits[:count] {
			if !s.stops(hit) || hit.Face&1 == 0 {
				continue
			} else if step == 1 {
				first[owners[i]] = hit
			}
			s.rays[going], owners[going] = s.rays[i], owners[i]
			s.rays[going].Near, s.rays[going].From = max(hit.Distance-s.clearanceAt(from, hit.Face), 0), hit.Face/2 // both may end in one plane
			going++
		}
		count = going
	}
	s.hits = first
}

func (s *scout) tally(rays int) (v view) {
	for ; v.rays < rays; v.rays += 2 {
		hardBefore, escapesBefore := v.hardBacks, v.escapes
		one, other := s.hits[v.rays], s.hits[v.rays+1]
		s.note(&v, one)
		s.note(&v, other)
		if v.hardBacks == hardBefore+2 {
			v.clamped++
		}
		if v.escapes > escapesBefore || s.facing(one.Face).Dot(s.facing(other.Face)) > -0.9 {
			continue
		}
		span := one.Distance + other.Distance
		if span < s.crevice {
			v.squeezed++
		}
		if span*kernel.Abs(s.facing(one.Face).Dot(lookDirections[v.rays])) < s.wallWidth() && s.isDoubleSided(one.Face) && s.isDoubleSided(other.Face) {
			v.pinched++
		}
	}
	return v
}

func (s *scout) note(v *view, hit kernel.Hit) {
	if !s.stops(hit) {
		v.escapes++
		return
	}
	underside := s.facing(hit.Face).Y < -0.5
	if underside {
		v.undersides++
	}
	switch {
	case !s.MaterialOf(hit.Face / 2).Shows(hit.Face):
		v.backs, v.hardBacks = v.backs+1, v.hardBacks+1
	case hit.Face&1 == 1 || underside && s.HasTwin(hit.Face/2): // from below, the ground hides behind what stands on it
		v.backs++
	default:
		v.fronts++
	}
}

// isInside spares a point behind one large face, which sees it in half of its rays, if the other half see a world.
func (v *view) isInside() bool {
	const eighth = looks / 8
	inSolid := v.hardBacks > 9*looks/16 || v.hardBacks >= 2*eighth && v.clamped >= 2 && v.escapes <= 1
	inVoid := v.hardBacks >= 2*eighth && 4*v.fronts < v.hardBacks
	underground := v.undersides >= 3*eighth && v.escapes >= 3*eighth && v.undersides+v.escapes > 7*eighth
	return inSolid || inVoid || underground || v.squeezed >= 2*eighth
}
