package kernel

// Choosing among many lamps, by descending a tree toward those that matter to a point.
//
// Conty Estevez and Kulla, "Importance Sampling of Many Lights with Adaptive Tree Splitting", 2018.

// LampNode bounds a run of the scene's lamps. The first node is a root.
type LampNode struct {
	Centre Vec3
	Radius float32
	// A lamp of the node may shine in unit direction d only if Axis·d + Spread is positive, and then with at
	// most Gain times that of its greatest intensity.
	Axis             Vec3
	Spread, Gain     float32
	Reach            float32 // nothing farther from the centre is lit
	Power            float32 // about the greatest intensity of all its lamps together
	FirstPick, Picks uint32
	// Children is the first of two nodes, or 0 in a leaf, which holds one lamp.
	Children uint32
	// Lamp is a leaf's lamp, or else the first lamp of the second child.
	Lamp uint32
	// Remote is the squared distance beyond which the node's lamps are so alike that one of its picks will do.
	// The descent then ends, however many lamps there are.
	Remote float32
}

// importance estimates the node's irradiance at a surface. It is zero only if there is none.
func (n *LampNode) importance(surface *Surface) float32 {
	toward := n.Centre.Sub(surface.Origin)
	squared := toward.Dot(toward) + 1e-20
	distance := Sqrt(squared)
	received := toward.Dot(surface.Normal) + n.Radius + surface.Round*distance
	sent := (2*n.Radius - toward.Dot(n.Axis) + n.Spread*distance) * n.Gain
	if distance > n.Reach || received <= 0 || sent <= 0 {
		return 0
	}
	return n.Power * (min(received, distance) * min(sent, distance) / squared) / (squared + n.Radius*n.Radius*0.25)
}

// Decays are the shares of a node's power that fall off at each rate, from cubic to none.
type Decays [4]float32

// decayOf corrects a node's importance for them.
func (s *Scene) decayOf(index uint32, surface *Surface) float32 {
	node, shares := &s.LampNodes[index], &s.LampDecays[index]
	toward := node.Centre.Sub(surface.Origin)
	distance := Sqrt(toward.Dot(toward) + node.Radius*node.Radius*0.25 + 1e-8)
	return shares[0]/distance + shares[1] + (shares[2]+shares[3]*distance)*distance
}

// firstShare returns the chance of a node's first child, or -1 if neither gives light.
func (s *Scene) firstShare(node *LampNode, surface *Surface) float32 {
	first, second := s.LampNodes[node.Children].importance(surface), s.LampNodes[node.Children+1].importance(surface)
	if node.Children < uint32(len(s.LampDecays)) {
		first, second = first*s.decayOf(node.Children, surface), second*s.decayOf(node.Children+1, surface)
	}
	if first+second <= 0 {
		return -1
	}
	share := first / (first + second)
	if first > 0 && second > 0 && s.glowsAround(node, surface) {
		// The nearest lamps are then the surface's own neighbours, which seem to matter most but cannot light it.
		const least = 0.3
		return Smaller(Larger(share, least), 1-least)
	}
	return share
}

// glowsAround reports whether a surface is a lamp itself, and one of a node's.
func (s *Scene) glowsAround(node *LampNode, surface *Surface) bool {
	if surface.Triangle >= uint32(len(s.LampOfTriangle)) || s.MaterialOf(surface.Triangle).Flags&Glows == 0 {
		return false
	}
	lamp := s.LampOfTriangle[surface.Triangle]
	return lamp != None && s.Lamps[lamp].FirstPick-node.FirstPick < node.Picks
}

func (n *LampNode) isRemote(surface *Surface) bool {
	toward := n.Centre.Sub(surface.Origin)
	return toward.Dot(toward) > n.Remote
}

// Descent is a way down the tree. It keeps the chance of having come this far, and what is left of its random number.
type Descent struct {
	Node           uint32
	Chance, Random float32
}

// StartDescent stands at the root of the tree for FromLamps or FromBrightCells.
func (s *Scene) StartDescent(source Source, random float32) Descent {
	if source == FromBrightCells {
		return Descent{s.BrightRoot, 1, random}
	}
	return Descent{0, 1, random}
}

// Descend goes down one level, and returns false when there is none left to go.
func (s *Scene) Descend(d *Descent, surface *Surface) bool {
	node := &s.LampNodes[d.Node]
	if node.Children == 0 || d.Chance == 0 || node.isRemote(surface) {
		return false
	}
	share := s.firstShare(node, surface)
	if share < 0 {
		d.Chance = 0
		return false
	}
	// Arithmetic in place of a branch that would go either way.
	second := ^bitsOf(d.Random-share) >> 31
	taken := Abs(float32(int32(second)) - share)
	d.Node, d.Chance, d.Random = node.Children+second, d.Chance*taken, min((d.Random-float32(int32(second))*share)/taken, belowOne)
	return true
}

// pickLamp finishes a descent. It returns a lamp, the chance that it had, and what is left of the random number.
func (s *Scene) pickLamp(surface *Surface, d *Descent) (lamp uint32, chance, rest float32) {
	for going := true; going; {
		going = s.Descend(d, surface)
	}
	node := &s.LampNodes[d.Node]
	if node.Children == 0 {
		return node.Lamp, d.Chance, d.Random
	}
	place := d.Random * float32(node.Picks)
	whole := min(uint32(int32(place)), node.Picks-1)
	lamp = s.LampPicks[node.FirstPick+whole]
	picks := float32(s.Lamps[lamp].Picks)
	rest = (float32(node.FirstPick+whole-s.Lamps[lamp].FirstPick) + (place - float32(whole))) / picks
	return lamp, d.Chance * picks / float32(node.Picks), Smaller(rest, belowOne)
}

// lampChance returns how likely pickLamp is to return a lamp.
func (s *Scene) lampChance(surface *Surface, lamp uint32) float32 {
	index, chance := uint32(0), float32(1)
	if s.Lamps[lamp].Patches > 0 {
		index = s.BrightRoot
	}
	for s.LampNodes[index].Children != 0 {
		node := &s.LampNodes[index]
		if node.isRemote(surface) {
			return chance * float32(s.Lamps[lamp].Picks) / float32(node.Picks)
		}
		share := s.firstShare(node, surface)
		if share < 0 {
			return 0
		}
		index = node.Children
		if lamp >= node.Lamp {
			index, share = index+1, 1-share
		}
		chance *= share
	}
	return chance
}
