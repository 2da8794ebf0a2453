// Package seam makes the light meet where a smooth surface runs from one chart into another: within a mesh, between
// pages, and between objects that meet edge to edge.
package seam

// Finding the seams. Points along each chart's border send a short ray over it and down. That finds the surface
// beyond whatever its vertices are, and stops at a wall that stands on the border.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Stitch is one point of a surface, as two charts have it.
type Stitch [2]Read

// Read is a place on a page, in texels.
type Read struct {
	Page int32
	At   kernel.Vec2
}

// Place returns the texel that holds it.
func (r Read) Place() site.Place { return site.Place{Page: r.Page, X: int32(r.At.X), Y: int32(r.At.Y)} }

const (
	// Each side of a seam makes so many stitches a texel.
	stitchesATexel = 1.5
	// step is the share of a texel by which a ray rises and crosses, and so about the widest gap that is stitched.
	step = 0.06
	// Normals more than 5 degrees apart make a hard edge.
	smoothCosine = 0.996
)

// seeker is one thread's memory.
type seeker struct {
	roll     *site.Roll
	tracer   *trace.Tracer
	finder   site.Finder
	rays     []kernel.Ray
	starts   []start
	stitches []Stitch
}

type start struct {
	Read
	normal kernel.Vec3
	// round is a second ray for a rounded edge that turns away too sharply for the first.
	round kernel.Vec3
	met   bool
}

// Find needs the roll's sites marked as crossed and hidden.
func Find(ctx context.Context, roll *site.Roll, threads int, tracer func(thread int) *trace.Tracer) ([]Stitch, error) {
	const span = 1 << 10
	borders, err := roll.Borders(ctx, threads)
	if err != nil {
		return nil, err
	}
	found, seekers := make([][]Stitch, (len(borders)+span-1)/span), make([]seeker, threads)
	err = parallel.Spans(ctx, threads, len(borders), span, func(thread, first, end int) {
		s := &seekers[thread]
		s.roll, s.tracer, s.finder, s.stitches = roll, tracer(thread), roll.Finder(), s.stitches[:0]
		for triangle := first; triangle < end; triangle++ {
			if borders[triangle] != 0 {
				s.addTriangle(uint32(triangle), borders[triangle])
			}
		}
		s.cross()
		found[first/span] = slices.Clone(s.stitches)
	})
	return slices.Concat(found...), err
}

// addTriangle adds the rays along each edge that has a bit.
func (s *seeker) addTriangle(triangle uint32, edges uint8) {
	var footprint site.Footprint
	if !s.finder.Footprint(triangle, &footprint) {
		return
	}
	var plane kernel.Plane
	var corners [3]kernel.Vec3
	var surface kernel.Surface
	weights := [3]kernel.Vec2{{}, {X: 1}, {Y: 1}}
	for k := range 3 {
		if edges>>k&1 == 0 {
			continue
		}
		next := (k + 1) % 3
		length := math.Hypot(float64(footprint.Corners[next].X-footprint.Corners[k].X), float64(footprint.Corners[next].Y-footprint.Corners[k].Y))
		// An edge shorter than a texel gets its share by lot.
		count := int(min(length, 2*float64(s.roll.Size()))*stitchesATexel + float64(kernel.Hash(triangle, uint32(k))>>8)/(1<<24))
		if count == 0 {
			continue
		}
		if plane.Clearance == 0 {
			s.tracer.PlaneOf(2*triangle, &plane)
			corners[0], corners[1], corners[2] = s.tracer.Corners(triangle)
		}
		along := corners[next].Sub(corners[k])
		height := max(step*along.Length()/float32(length), 8*plane.Clearance)
		up, out := plane.Facing.Scale(height), along.Cross(plane.Facing).Unit().Scale(height)
		for i := range count {
			t := (float32(i) + 0.5) / float32(count)
			at := kernel.Vec2{X: weights[k].X + t*(weights[next].X-weights[k].X), Y: weights[k].Y + t*(weights[next].Y-weights[k].Y)}
			if !s.isClear(footprint.Place(at)) || up == (kernel.Vec3{}) {
				continue
			}
			s.tracer.SurfaceOn(&plane, 2*triangle, at, &surface)
			s.rays = append(s.rays, kernel.Ray{Origin: surface.Origin.Add(up).AddScaled(out, -0.2), Direction: out.Scale(0.8).Sub(up), Far: 2.2, From: triangle})
			s.starts = append(s.starts, start{Read: Read{int32(footprint.Page), footprint.At(at)}, normal: surface.Normal})
			if surface.Normal.Dot(out) > 0.3*height {
				s.starts[len(s.starts)-1].round = out.Scale(-1)
			}
			if len(s.rays) == bvh.BatchSize {
				s.cross()
			}
		}
	}
}

// isClear is false near a wall, where a seam may be buried and have different rooms on its sides.
func (s *seeker) isClear(place site.Place) bool {
	entry := s.roll.At(place)
	if entry.Texel == nil {
		return !s.roll.LeavesOut(place)
	}
	return entry.Sight < site.Crossed
}

// cross traces the waiting rays.
func (s *seeker) cross() {
	var footprint site.Footprint
	var surface kernel.Surface
	land := func(ray int, hit kernel.Hit) {
		from := &s.starts[ray]
		if from.met = true; hit.Face&1 != 0 {
			return
		}
		s.tracer.SurfaceAt(hit.Face, hit.At, &surface)
		if surface.Normal.Dot(from.normal) < smoothCosine || !s.finder.Footprint(hit.Face/2, &footprint) {
			return
		}
		to := Read{int32(footprint.Page), footprint.At(hit.At)}
		sameChart := to.Page == from.Page && max(kernel.Abs(to.At.X-from.At.X), kernel.Abs(to.At.Y-from.At.Y)) < 0.5
		if !sameChart && s.isClear(footprint.Place(hit.At)) {
			s.stitches = append(s.stitches, Stitch{from.Read, to})
		}
	}
	s.tracer.Hits(s.rays, land)
	left := 0
	for i, from := range s.starts {
		if ray := s.rays[i]; !from.met && from.round != (kernel.Vec3{}) {
			s.rays[left], s.starts[left] = kernel.Ray{Origin: ray.Origin.AddScaled(ray.Direction, 1.5), Direction: from.round, Far: 2, From: ray.From}, from
			left++
		}
	}
	s.tracer.Hits(s.rays[:left], land)
	s.rays, s.starts = s.rays[:0], s.starts[:0]
}
