package kernel

// Choosing among many lamps, by descending a tree toward those that matter to a point.
//
// Conty Estevez and Kulla, "Importance Sampling of Many Lights with Adaptive Tree Splitting", 2018.

// LampNode bounds a run of the scene's lamps. The root is the first node.
type LampNode struct {
	Centre Vec3
	Radius float32
	// A lamp of the node may shine in unit direction d only if Axis·d + Spread is positive, and then with at
	// most Gain times that of its greatest intensity.
	Axis         Vec3
	Spread, Gain float32
	Reach        float32 // nothing farther from the centre is lit
	Power        float32
	// Children is the first of two nodes, or 0 in a leaf, which holds one lamp.
	Children uint32
	// Lamp is a leaf's lamp, or else the first lamp of the second child.
	Lamp uint32
	// Remote is the squared distance beyond which the node's lamps are so alike that power alone tells them apart.
	Remote float32
}

// importance estimates the node's irradiance at a surface. It is zero only if there is none.
func (n *LampNode) importance(surface *Surface) float32 {
	toward := n.Centre.Sub(surface.Origin)
	squared := toward.Dot(toward) + 1e-20
	distance := Sqrt(squared)
	inverse := 1 / distance
	received := saturate((toward.Dot(surface.Normal) + n.Radius) * inverse)
	sent := saturate(((2*n.Radius-toward.Dot(n.Axis))*inverse + n.Spread) * n.Gain)
	if distance > n.Reach {
		return 0
	}
	return n.Power * received * sent / larger(squared, n.Radius*n.Radius*0.25)
}

// firstShare returns the chance of a node's first child, or -1 if neither gives light.
func (s *Scene) firstShare(node *LampNode, surface *Surface, remote bool) float32 {
	first, second := s.LampNodes[node.Children].Power, s.LampNodes[node.Children+1].Power
	if !remote {
		first, second = s.LampNodes[node.Children].importance(surface), s.LampNodes[node.Children+1].importance(surface)
	}
	if first+second <= 0 {
		return -1
	}
	return first / (first + second)
}

func (n *LampNode) isRemote(surface *Surface) bool {
	toward := n.Centre.Sub(surface.Origin)
	return toward.Dot(toward) > n.Remote
}

// pickLamp returns a lamp, the chance that it had, and what is left of the random number.
func (s *Scene) pickLamp(surface *Surface, random float32) (lamp uint32, chance, rest float32) {
	index, remote := uint32(0), false
	chance = 1
	for s.LampNodes[index].Children != 0 {
		node := &s.LampNodes[index]
		remote = remote || node.isRemote(surface)
		share := s.firstShare(node, surface, remote)
		if share < 0 {
			return 0, 0, 0
		}
		// Arithmetic in place of a branch that would go either way.
		second := ^bitsOf(random-share) >> 31
		taken := Abs(float32(int32(second)) - share)
		random = smaller((random-float32(int32(second))*share)/taken, belowOne)
		chance *= taken
		index = node.Children + second
	}
	return s.LampNodes[index].Lamp, chance, random
}

// lampChance returns how likely pickLamp is to return a lamp.
func (s *Scene) lampChance(surface *Surface, lamp uint32) float32 {
	index, chance := uint32(0), float32(1)
	for s.LampNodes[index].Children != 0 {
		node := &s.LampNodes[index]
		if node.isRemote(surface) {
			return chance * s.Lamps[lamp].Power / node.Power
		}
		share := s.firstShare(node, surface, false)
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
