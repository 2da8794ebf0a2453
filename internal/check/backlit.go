// Faces that are turned away from the light, whether or not their mesh is closed. Light alone would condemn the
// walls of every dim room under a bright sky, so what the two sides look at has a say too.

package check

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// A facet is judged as a whole: it is the probes in one large plane of an instance, or all the rest of a mesh's.
// So the floor under a crate is outvoted by that around it, and a leaf by the other leaves.
type facet struct {
	probes []probe
	wrong  float64 // the share of them that are backlit
}

// leastProbes is the fewest that a verdict may rest on.
const leastProbes = 4

// Shares of the usual light. Less than faint counts as none.
const dim, faint = 1.0 / 16, 1.0 / 256

// backlit needs a world that is lit. It passes over the instances that other findings tell the user to flip.
func (s *survey) backlit(ctx context.Context, flipped []Finding) ([]Finding, error) {
	count, samples := 1024, uint32(2)
	if s.thorough {
		count, samples = 1<<14, 4
	}
	probes, probeArea := s.scatter(count), s.totalArea/float64(count)
	err := s.inSpans(ctx, len(probes), 256, func(tracer *trace.Tracer, start, end int) {
		measureLight(ctx, tracer, probes[start:end], samples)
	})
	if err != nil {
		return nil, err
	}
	usual, facets := usualLight(probes), s.facetsOf(probes, probeArea)
	err = s.inSpans(ctx, len(facets), 1, func(tracer *trace.Tracer, i, _ int) {
		if f := &facets[i]; f.isSuspect(usual) {
			f.wrong = s.examine(ctx, tracer, f.probes, usual)
		}
	})
	return s.describeBacklit(facets, probeArea, flipped), err
}

// usualLight returns the median irradiance on the brighter side of the probes that get any.
func usualLight(probes []probe) float32 {
	lit := []float32{0}
	for i := range probes {
		if light := max(probes[i].light[0], probes[i].light[1]); light > 0 {
			lit = append(lit, light)
		}
	}
	slices.Sort(lit)
	return lit[len(lit)/2]
}

func (s *survey) facetsOf(probes []probe, probeArea float64) (facets []facet) {
	type key struct {
		owner int
		plane [4]float64
	}
	keys, counts := make([]key, len(probes)), map[key]int{}
	for i := range probes {
		var plane kernel.Plane
		s.placed.PlaneOf(2*probes[i].triangle, &plane)
		normal, owner := plane.Facing, s.instanceOf(probes[i].triangle)
		depth := float64(normal.Dot(plane.Above(probes[i].at))) / math.Sqrt(s.area[owner])
		keys[i].owner = owner
		for k, x := range [4]float64{float64(normal.X), float64(normal.Y), float64(normal.Z), 4 * depth} {
			keys[i].plane[k] = math.Floor(16*x + 0.37) // the steps avoid round numbers
		}
		counts[keys[i]]++
	}
	numbers := map[key]int{}
	for i, k := range keys {
		// A large plane has a square metre, or a fiftieth of its object.
		if counts[k] < leastProbes || float64(counts[k])*probeArea < min(1, s.area[k.owner]/50) {
			k = key{owner: s.loaded.Instances[k.owner].Mesh}
		}
		if _, known := numbers[k]; !known {
			numbers[k], facets = len(facets), append(facets, facet{})
		}
		facets[numbers[k]].probes = append(facets[numbers[k]].probes, probes[i])
	}
	return facets
}

// verdict says whether a probe's front is lit, and whether only its back is.
func (p *probe) verdict(usual float32) (frontlit, backlit bool) {
	front, back := p.light[0], p.light[1]
	backlit = back > usual*faint && front < back*dim && front < 2*usual*dim
	return !backlit && front > usual*faint, backlit
}

// isSuspect goes by rough light, in which many a lit side seems black.
func (f *facet) isSuspect(usual float32) bool {
	lead := 0
	for i := range f.probes {
		if frontlit, backlit := f.probes[i].verdict(usual); backlit {
			lead++
		} else if frontlit {
			lead -= 2
		}
	}
	return len(f.probes) >= leastProbes && lead > 0
}

// examine measures some of a facet's probes with care, and returns the share that face the wrong way.
func (s *survey) examine(ctx context.Context, tracer *trace.Tracer, all []probe, usual float32) float64 {
	most, samples := 8, uint32(16)
	if s.thorough {
		most, samples = 64, 64
	}
	probes := make([]probe, min(len(all), most))
	for i := range probes {
		probes[i] = all[(2*i+1)*len(all)/(2*len(probes))]
	}
	measureLight(ctx, tracer, probes, samples)
	right, wrong := 0, 0
	for i := range probes {
		frontlit, backlit := probes[i].verdict(usual)
		if backlit && !s.isLayered(tracer, &probes[i]) && isSeenFromBehind(s.lookBothWays(tracer, &probes[i]), probes[i].light[1] < usual*dim) {
			wrong++
		} else if frontlit || backlit {
			right++
		}
	}
	if wrong < leastProbes-1 || wrong < 3*right {
		return 0
	}
	return float64(wrong) / float64(len(probes))
}

// isSeenFromBehind tells a face that is turned the wrong way from one that merely has a dark front.
func isSeenFromBehind(views [2]outlook, isDim bool) bool {
	const most, some = viewRays * 3 / 4, viewRays / 4
	switch front, back := views[0], views[1]; {
	case front.fronts >= most && front.low < most:
		// It faces a dark room. That is sound if only a crawl space or the outdoors lies behind.
		return back.fronts >= most && back.low < most && back.open() == 0
	case back.fronts >= most:
		return true // its back is in a room, or among things that face it
	case isDim:
		return false // a little light gets into many a wall
	case back.open() > 2*some:
		return front.open() >= most // otherwise it is a roof, or the wall of a dark room
	case front.backs >= most && front.low >= most:
		return false // it is buried
	default:
		return front.open() >= some || front.backs > front.fronts || front.low >= most && back.low < 2*some
	}
}

// describeBacklit gives one finding for all the instances of a mesh.
func (s *survey) describeBacklit(facets []facet, probeArea float64, flipped []Finding) (findings []Finding) {
	areas, holed := make([]float64, len(s.area)), make([]bool, len(s.users))
	for _, f := range facets {
		for i := 0; i < len(f.probes) && f.wrong > 0; i++ {
			instance := s.instanceOf(f.probes[i].triangle)
			if areas[instance] += f.wrong * probeArea; !s.has(f.probes[i].triangle, kernel.DoubleSided) {
				holed[s.loaded.Instances[instance].Mesh] = true
			}
		}
	}
	isLarge := func(area float64) bool { return area >= 0.005*s.totalArea }
	for _, f := range flipped {
		for _, i := range f.Instances {
			if f.Severity == Serious || !isLarge(areas[i]) {
				areas[i] = 0
			}
		}
	}
	byMesh := make([]Finding, len(s.loaded.Meshes))
	for i, area := range areas {
		if f := &byMesh[s.loaded.Instances[i].Mesh]; area > 0 {
			f.Instances, f.Amount = append(f.Instances, i), f.Amount+min(area, s.area[i])
		}
	}
	for mesh, f := range byMesh {
		if !s.shows(f.Amount) {
			continue
		}
		outcome := "they bake black"
		if holed[mesh] {
			outcome += ", and an engine shows a hole where they are single-sided"
		}
		f.Severity, f.Kind, f.Cure = seriousIf(isLarge(f.Amount)), "backlit-faces", "flip their normals (Blender: the Face Orientation overlay shows which)"
		f.Problem = fmt.Sprintf("about %s m2 of faces are lit only on their back (%s of the object), so %s",
			rounded(f.Amount), percent(f.Amount/s.areaOf(f.Instances)), outcome)
		findings = append(findings, f)
	}
	return findings
}
