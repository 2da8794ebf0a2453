package vertex

// A vertex at the foot of a wall would carry light from one side to the other, so each side gets a node of its own.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// partAtWalls splits each node into sets of corners whose triangles can see one another.
func (s *surface) partAtWalls(ctx context.Context, nodes *partition) error {
	if s.families(noisy) == nil {
		return nil
	}
	posts, err := s.findPosts(ctx)
	if err != nil {
		return err
	}
	fans, sighters := nodes.fans(), make([]sighter, s.Threads)
	sides := make([]uint32, len(nodes.of)) // 0 for the corners on a node's first side
	err = parallel.Spans(ctx, s.Threads, nodes.count, 256, func(thread, start, end int) {
		v := &sighters[thread]
		v.surface, v.tracer, v.posts = s, s.Tracer(thread), posts
		v.findSides(fans, start, end, sides)
	})
	*nodes = *s.refine(nodes, func(corner, first uint32) bool { return sides[corner] == sides[first] })
	return err
}

// findPosts returns an open point toward each corner, or zero on a triangle that has none or heeds no walls.
func (s *surface) findPosts(ctx context.Context) ([]kernel.Vec2, error) {
	posts := make([]kernel.Vec2, 3*len(s.triangles))
	return posts, parallel.Spans(ctx, s.Threads, len(s.triangles), 1024, func(_, start, end int) {
		for i := start; i < end; i++ {
			t, own := &s.triangles[i], posts[3*i:][:3]
			if t.alone {
				continue
			}
			if s.openShare(t) == 1 {
				own[0], own[1], own[2] = kernel.Vec2{X: 0.2, Y: 0.2}, kernel.Vec2{X: 0.6, Y: 0.2}, kernel.Vec2{X: 0.2, Y: 0.6}
				continue
			}
			var nearest [3]float32
			for p := range s.spots(t) {
				for k, weight := range p.weights() {
					if p.open && weight > nearest[k] {
						nearest[k], own[k] = weight, p.Middle()
					}
				}
			}
		}
	})
}

// sighter is one thread's memory.
type sighter struct {
	*surface
	sightLines
	posts []kernel.Vec2

	// members are the corners with a post in some fans, and ends says where each fan ends among them.
	members, ends []uint32
	sides         sets
}

func (v *sighter) findSides(fans *fans, start, end int, sides []uint32) {
	v.members, v.ends = v.members[:0], v.ends[:0]
	for node := start; node < end; node++ {
		for _, corner := range fans.of(node) {
			if v.posts[corner] != (kernel.Vec2{}) {
				v.members = append(v.members, corner)
			}
		}
		v.ends = append(v.ends, uint32(len(v.members)))
	}
	v.sides = v.sides.reset(len(v.members))
	// One ray a corner settles most fans.
	v.eachMember(func(first, member uint32) { v.aim(first, member, 0, 0) })
	v.trace(v.sides.join)
	// In the others, triangles with a common edge may see each other at its far end, past a pillar.
	v.eachMember(func(first, member uint32) {
		for other := member - min(member-first, mostInFan); other < member; other++ {
			if v.sides.root(other) != v.sides.root(member) {
				for turn := range uint32(3) {
					v.aim(other, member, turn, 3-turn)
				}
			}
		}
	})
	v.trace(v.sides.join)
	v.eachMember(func(first, member uint32) { sides[v.members[member]] = v.sides.root(member) - first })
}

// eachMember visits all but the first of each fan.
func (v *sighter) eachMember(visit func(first, member uint32)) {
	first := uint32(0)
	for _, end := range v.ends {
		for member := first + 1; member < end; member++ {
			visit(first, member)
		}
		first = end
	}
}

// aim adds a ray between the triangles of two members, at the posts of the corners that are some turns on from theirs.
func (v *sighter) aim(a, b, turnsA, turnsB uint32) {
	from, to := v.members[a], v.members[b]
	post := func(corner, turns uint32) kernel.Vec2 { return v.posts[corner/3*3+(corner+turns)%3] }
	v.add(a, b, v.lineOver([2]uint32{from, to}, [2]kernel.Vec2{post(from, turnsA), post(to, turnsB)}))
}
