package trace

import "github.com/kiln-bake/kiln/internal/kernel"

// starts walks through the sites of a list of requests, and finds points on them.
type starts struct {
	scene    *kernel.Scene
	requests []Request

	// site is being sampled, and has had taken of its samples.
	site    int
	request Request
	draw    kernel.Draw
	taken   uint32
	samples kernel.Lattice
	pairing kernel.Pairing
	// skipped counts the samples of the next site that a GPU has taken.
	skipped uint32

	points kernel.Lattice
	patch  int
	face   uint32
	plane  kernel.Plane
}

func startsOf(scene *kernel.Scene, requests []Request) starts {
	return starts{scene: scene, requests: requests, site: -1, face: kernel.None}
}

// nextSite moves to the next one that wants samples, if there is one.
func (s *starts) nextSite() bool {
	for s.site+1 < len(s.requests) {
		s.site++
		if request := &s.requests[s.site]; request.Count > 0 {
			s.request, s.draw, s.taken, s.skipped = *request, request.draw(), s.skipped, 0
			s.samples = s.draw.Samples()
			return true
		}
	}
	return false
}

// spread lays a lattice of points over the site.
func (s *starts) spread(count uint32) {
	s.points, s.patch = s.draw.Points(count), 0
}

// point sets up one of the site's points. They must be asked for in order.
func (s *starts) point(index uint32, surface *kernel.Surface) {
	if s.request.Point != nil {
		*surface = *s.request.Point
		return
	}
	random := s.points.Point(index)
	s.patch = kernel.PatchAt(s.request.Patches, s.patch, random.X)
	patch := &s.request.Patches[s.patch]
	if patch.Face != s.face {
		s.face = patch.Face
		s.scene.PlaneOf(s.face, &s.plane)
	}
	s.scene.SurfaceOn(&s.plane, s.face, patch.Point(random.X, random.Y), surface)
}
