// Patches: triangles with half-edge links, and how to divide them. Every patch owns its arrays,
// so that patches of one mesh can be worked on at the same time.

package atlas

import "github.com/kiln-bake/kiln/internal/scene"

// triangleID names a triangle of a mesh.
type triangleID struct{ part, index int32 }

// filler stands for a face that closes a crack, and is no triangle of the mesh.
var filler = triangleID{-1, -1}

type face struct {
	normal scene.Vec
	area   float64
	id     triangleID
	kind   faceKind
	number int32 // within its region, while that is being charted
}

// faceKind says how far a face's own shape can be trusted.
type faceKind uint8

const (
	sound      faceKind = iota
	sliver              // so thin that rounding may have turned it
	degenerate          // without area, and there only to join its neighbours
)

// patch is a piece of surface. Corner c belongs to face c/3, and half-edge c runs from it to the next corner.
type patch struct {
	points  []scene.Vec
	faces   []face
	corners []int32 // the point at each corner
	links   []link  // by half-edge
}

// link says what lies across a half-edge: its twin, nothing, or a twin beyond a crease.
type link int32

const border link = -1

func creaseTo(twin int32) link { return link(-2 - twin) }

func (l link) smooth() bool { return l >= 0 }
func (l link) crease() bool { return l < border }

// twin returns the half-edge across a link that is not a border.
func (l link) twin() int32 {
	if l.crease() {
		return int32(-2 - l)
	}
	return int32(l)
}

func (l link) face() int32 { return l.twin() / 3 }

// sever makes a crease of a smooth edge.
func (p *patch) sever(c int32) {
	twin := p.links[c].twin()
	p.links[c], p.links[twin] = creaseTo(twin), creaseTo(c)
}

func nextCorner(c int32) int32     { return c - c%3 + (c+1)%3 }
func previousCorner(c int32) int32 { return c - c%3 + (c+2)%3 }

func (p *patch) linksOf(f int32) []link { return p.links[3*f : 3*f+3] }

// edge returns a half-edge as a vector.
func (p *patch) edge(c int32) scene.Vec {
	return p.points[p.corners[nextCorner(c)]].Sub(p.points[p.corners[c]])
}

func (p *patch) longestEdge(f int32) int32 {
	longest := 3 * f
	for c := longest + 1; c < 3*f+3; c++ {
		if p.edge(c).Length() > p.edge(longest).Length() {
			longest = c
		}
	}
	return longest
}

// creasedAgainst reports whether any of the faces has a crease with a face that bears the label.
func (p *patch) creasedAgainst(faces, labels []int32, label int32) bool {
	for _, f := range faces {
		for _, l := range p.linksOf(f) {
			if l.crease() && labels[l.face()] == label {
				return true
			}
		}
	}
	return false
}

// flood groups faces that are joined by smooth edges and belong with the first face of their group.
// No group has a crease inside it.
func (p *patch) flood(belongs func(seed, f int32) bool) grouping {
	return p.spread(func(seed, f int32, labels []int32) bool {
		return belongs(seed, f) && !p.creasedAgainst([]int32{f}, labels, labels[seed])
	})
}

// connect is flood, but lets a group reach round a crease.
func (p *patch) connect(belongs func(seed, f int32) bool) grouping {
	return p.spread(func(seed, f int32, _ []int32) bool { return belongs(seed, f) })
}

func (p *patch) spread(joins func(seed, f int32, labels []int32) bool) grouping {
	labels := unassignedLabels(len(p.faces))
	var queue []int32
	count := int32(0)
	for seed := range int32(len(p.faces)) {
		if labels[seed] != unassigned {
			continue
		}
		labels[seed] = count
		queue = append(queue[:0], seed)
		for head := 0; head < len(queue); head++ {
			for _, l := range p.linksOf(queue[head]) {
				if !l.smooth() {
					continue
				}
				if f := l.face(); labels[f] == unassigned && joins(seed, f, labels) {
					labels[f] = count
					queue = append(queue, f)
				}
			}
		}
		count++
	}
	return groupBy(labels, int(count))
}

// extract copies one group of faces into a patch without creases. Corners share a point there only if
// smooth edges join them, so each point on the outline has one edge coming in and one going out.
func (p *patch) extract(groups *grouping, group int32) *patch {
	members := groups.of(group)
	part := &patch{
		points:  make([]scene.Vec, 0, len(members)+2),
		faces:   make([]face, len(members)),
		corners: unassignedLabels(3 * len(members)),
		links:   make([]link, 3*len(members)),
	}
	for i, f := range members {
		part.faces[i] = p.faces[f]
		for k, l := range p.linksOf(f) {
			part.links[3*i+k] = border
			if l.smooth() && groups.groupOf[l.face()] == group {
				part.links[3*i+k] = link(3*groups.rank[l.face()]) + l%3
			}
		}
	}
	// Open fans first, from their one end; what is left are closed fans, which can start anywhere.
	for _, open := range [...]bool{true, false} {
		for c := range int32(len(part.corners)) {
			if part.corners[c] == unassigned && (part.links[c] == border) == open {
				part.addFan(c, p.points[p.corners[3*members[c/3]+c%3]])
			}
		}
	}
	return part
}

// addFan gives a new point to corner c and to those that follow it around their vertex.
func (p *patch) addFan(c int32, point scene.Vec) {
	for c >= 0 && p.corners[c] == unassigned {
		p.corners[c] = int32(len(p.points))
		c = int32(p.links[previousCorner(c)])
	}
	p.points = append(p.points, point)
}
