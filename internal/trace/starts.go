package trace

import "github.com/kiln-bake/kiln/internal/kernel"

// starts walks through the samples of a list of requests, and finds the point from which each leaves.
//
// A site's samples are dealt out in turn to a lattice of points on it, so each point's rays span all directions.
// Which point gets which hand is random; that keeps the estimate unbiased although the hands differ.
type starts struct {
	scene    *kernel.Scene
	requests []Request

	site                 int
	request              Request
	samples, points      kernel.Lattice
	pointCount, deal     uint32
	point, patch, sample uint32
	from                 kernel.Hemisphere
}

// next moves to the next sample, if there is one. Up to sharing samples leave from one point.
func (s *starts) next(sharing uint32) bool {
	if s.sample += s.pointCount; s.sample < s.request.Count {
		return true
	}
	if s.point++; s.point >= s.pointCount && !s.nextSite(sharing) {
		return false
	}
	s.sample = s.point + s.deal
	if s.sample >= s.pointCount {
		s.sample -= s.pointCount
	}
	random, patches := s.points.Point(s.point), s.request.Patches
	for int(s.patch) < len(patches)-1 && random.X >= patches[s.patch].End {
		s.patch++
	}
	patch := &patches[s.patch]
	s.scene.SurfaceAt(patch.Face, patch.Point(random.X, random.Y), &s.from.Surface)
	if sharing > 1 {
		s.from.Orient()
	}
	return true
}

func (s *starts) nextSite(sharing uint32) bool {
	for s.site+1 < len(s.requests) {
		s.site++
		if s.request = s.requests[s.site]; s.request.Count == 0 {
			continue
		}
		count, key := s.request.Count, s.request.Key
		s.pointCount = min(count, (count+sharing-1)/sharing+2)
		s.samples, s.points = kernel.NewLattice(key, count), kernel.NewLattice(key+1, s.pointCount)
		s.deal = uint32(uint64(kernel.Hash(key, 3)) * uint64(s.pointCount) >> 32)
		s.point, s.patch = 0, 0
		return true
	}
	s.request, s.pointCount = Request{}, 0
	return false
}

func (s *starts) random() kernel.Vec3 { return s.samples.Point(s.sample) }

func (s *starts) key() uint32 { return kernel.Hash(s.request.Key, 4+s.sample) }
