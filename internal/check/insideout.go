// Inside-out meshes. A closed shell is either a room, which should face in, or a solid, which should face out.

package check

import (
	"context"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// insideOut takes apart only the suspect meshes for a bake. If they seem at fault it takes apart the rest,
// since a room's furniture may be a piece of any mesh.
func (s *survey) insideOut(ctx context.Context) ([]Finding, error) {
	sights, err := s.lookFromViewpoints(ctx)
	if err != nil {
		return nil, err
	}
	if !s.thorough {
		suspect := s.suspects(sights)
		if !slices.Contains(suspect, true) {
			return nil, nil
		}
		findings, err := s.judgeShells(ctx, sights, func(mesh int) bool { return suspect[mesh] })
		if err != nil || !slices.ContainsFunc(findings, func(f Finding) bool { return f.Severity == Serious }) {
			return nil, err
		}
	}
	return s.judgeShells(ctx, sights, func(int) bool { return true })
}

// suspects marks the meshes that seem inside out, and those whose backs take up much of a view.
func (s *survey) suspects(sights [][]uint32) []bool {
	suspect := make([]bool, len(s.users))
	var scratch []corner
	for mesh, users := range s.users {
		if s.shows(s.areaOf(users)) {
			suspect[mesh] = seemsInsideOut(&s.Scene.Meshes[mesh], &scratch)
		}
	}
	for _, faces := range sights {
		backs := map[int]int{}
		for _, face := range faces {
			i := s.instanceOf(face / 2)
			if backs[i] += int(face & 1); backs[i] >= enclosingRays && len(faces) == viewRays {
				suspect[s.Scene.Instances[i].Mesh] = true
			}
		}
	}
	return suspect
}

func (s *survey) judgeShells(ctx context.Context, sights [][]uint32, wanted func(mesh int) bool) ([]Finding, error) {
	byMesh := make([]*shells, len(s.users))
	err := parallel.For(ctx, s.Threads, len(byMesh), func(_, mesh int) error {
		if wanted(mesh) {
			byMesh[mesh] = shellsOf(&s.Scene.Meshes[mesh])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	all, err := s.placeBodies(ctx, byMesh)
	if err == nil {
		err = all.findContents(ctx, sights)
	}
	if err != nil {
		return nil, err
	}
	faults := make([]flips, len(s.area))
	err = s.inSpans(ctx, len(faults), 16, func(tracer *trace.Tracer, start, end int) {
		for i := start; i < end; i++ {
			for b := all.firstBody[i]; b < all.firstBody[i+1]; b++ {
				all.judge(tracer, &all.list[b], &faults[i])
			}
		}
	})
	var findings []Finding
	for _, users := range s.usersAsLoaded() {
		findings = append(findings, s.describeFlips(users, faults)...)
	}
	return findings, err
}

// The ways in which a shell faces wrongly.
const (
	whollyInward = iota
	partlyFlipped
	outwardRoom
)

// flips is an instance's wrong faces, by the way they are wrong.
type flips [3]struct {
	faces        int
	area, opaque float64
}

func (all *bodies) judge(tracer *trace.Tracer, b *body, faults *flips) {
	if !b.closed {
		return
	}
	alone, mostlyIn := len(all.list) == 1, b.inwardArea > b.area/2
	isRoom := mostlyIn && (alone || b.viewed || b.furnished) || b.viewed && (alone || b.furnished && all.isRoomy(b))
	var wrong []uint32
	for _, t := range b.triangles {
		if b.shells.inward[t] != isRoom {
			wrong = append(wrong, b.first+t)
		}
	}
	way := partlyFlipped
	switch {
	case len(wrong) == 0:
		return
	case isRoom && !mostlyIn && all.has(wrong[0], kernel.Sheer):
		return // a glass case is seen from outside
	case isRoom && !mostlyIn:
		way = outwardRoom
	case !isRoom && !all.exposed(tracer, b, wrong):
		return // a hollow, or buried
	case len(wrong) == len(b.triangles):
		way = whollyInward
	}
	fault := &faults[way]
	fault.faces += len(wrong)
	for _, t := range wrong {
		if fault.area += float64(all.triangleArea[t]); !all.has(t, kernel.Sheer) {
			fault.opaque += float64(all.triangleArea[t])
		}
	}
}

// isRoomy tells a room from a lamp's bulb: one could stand in it, or it is most of the scene.
func (all *bodies) isRoomy(b *body) bool {
	size := b.bounds.Size()
	return min(size.X, size.Y, size.Z) > trace.SmallestRoom || b.area > all.totalArea/2
}

// exposed reports whether the backs of some faces look into the open, rather than at the inside of a solid.
func (all *bodies) exposed(tracer *trace.Tracer, b *body, triangles []uint32) bool {
	rays := make([]kernel.Ray, min(len(triangles), 32))
	var area, hidden float32
	for i := range rays {
		var back kernel.Surface
		t := triangles[i*len(triangles)/len(rays)]
		all.placed.SurfaceAt(2*t+1, kernel.Vec2{X: 0.31, Y: 0.35}, &back)
		back.Leave(back.Plane, kernel.Unbounded, &rays[i])
		area += all.triangleArea[t]
	}
	tracer.Hits(rays, func(i int, hit kernel.Hit) {
		weight, isBack := all.triangleArea[rays[i].From], hit.Face&1 == 1
		switch other, inside := all.bodyAt(hit.Face); {
		case !other.closed:
			// To see the back of a double-sided sheet is normal, unless it is this object's own skin.
			if isBack && (other.first == b.first || !all.has(hit.Face/2, kernel.DoubleSided)) {
				hidden += weight
			}
		case other.inwardArea > other.area/2:
			if isBack && other != b {
				area -= weight // that one is in the same doubt
			}
		case inside && other != b && !other.viewed:
			hidden += weight
		}
	})
	return hidden < area/2
}

var flipWords = [len(flips{})]struct{ kind, problem, cure string }{
	whollyInward:  {"inside-out", "a closed surface faces inward, so the lightmap shows its dark inside", "flip those faces (Blender: Mesh > Normals > Recalculate Outside)"},
	partlyFlipped: {"flipped-faces", "some faces are turned against the rest of a closed surface", "flip them (Blender: the Face Orientation overlay shows which)"},
	outwardRoom:   {"outward-room", "a room around a lamp or camera faces outward, so the lightmap shows its outside", "flip it to face in, or give its walls thickness"},
}

// describeFlips gives one finding of a kind for all the instances of a mesh.
func (s *survey) describeFlips(users []int, faults []flips) (findings []Finding) {
	for way, words := range flipWords {
		f := Finding{Kind: words.kind, Cure: words.cure}
		faces, opaque := 0, 0.0
		for _, i := range users {
			if fault := faults[i][way]; fault.area > 0 {
				f.Instances, f.Amount = append(f.Instances, i), max(f.Amount, fault.area/s.area[i])
				faces, opaque = max(faces, fault.faces), opaque+fault.opaque
			}
		}
		if f.Instances != nil {
			f.Severity = seriousIf(s.shows(opaque))
			f.Problem = fmt.Sprintf("%s (%d triangles, %s of the object)", words.problem, faces, percent(f.Amount))
			findings = append(findings, f)
		}
	}
	return findings
}
