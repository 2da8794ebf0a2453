package scene

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// everyWay is a spread that reaches all directions, whatever the axis.
const everyWay = 2

// boundedLamp is a lamp with the bounds of kernel.LampNode.
type boundedLamp struct {
	kernel.Lamp
	low, high                  kernel.Vec3
	power, spread, gain, reach float32
	decay                      Decay
}

func (l *boundedLamp) centre() kernel.Vec3 { return l.low.Add(l.high).Scale(0.5) }

// plantLampTree adds some lamps to a scene, and returns the root of their tree.
func plantLampTree(s *kernel.Scene, lamps []boundedLamp) (root uint32) {
	root = uint32(len(s.LampNodes))
	s.LampNodes = append(slices.Grow(s.LampNodes, 2*len(lamps)), kernel.LampNode{})
	s.Lamps = slices.Grow(s.Lamps, len(lamps))
	const picksALamp = 4
	perPower := picksALamp * float32(len(lamps)) / boundLamps(lamps).Power
	for i := range lamps {
		lamps[i].Picks = max(uint32(min(lamps[i].power*perPower+0.5, 1<<24)), 1)
	}
	if slices.ContainsFunc(lamps, func(l boundedLamp) bool { return l.decay != Square }) {
		s.LampDecays = make([]kernel.Decays, int(root)+2*len(lamps)-1)
	}
	growLampTree(s, root, lamps)
	return root
}

func growLampTree(s *kernel.Scene, index uint32, lamps []boundedLamp) {
	node := boundLamps(lamps)
	node.Lamp, node.FirstPick = uint32(len(s.Lamps)), uint32(len(s.LampPicks))
	if int(index) < len(s.LampDecays) {
		for i := range lamps {
			s.LampDecays[index][lamps[i].decay-Cubic] += lamps[i].power / node.Power
		}
	}
	if len(lamps) == 1 {
		if triangle := lamps[0].Triangle; triangle != kernel.None {
			s.LampOfTriangle[triangle] = node.Lamp
		} else if lamps[0].Patches > 0 {
			s.LampOfCell[lamps[0].Cell] = node.Lamp
		} else {
			s.LampOfLight[lamps[0].Light] = node.Lamp
		}
		lamps[0].FirstPick = node.FirstPick
		s.Lamps = append(s.Lamps, lamps[0].Lamp)
		for range lamps[0].Picks {
			s.LampPicks = append(s.LampPicks, node.Lamp)
		}
	} else {
		middle := divideLamps(lamps)
		node.Children, node.Lamp = uint32(len(s.LampNodes)), node.Lamp+uint32(middle)
		s.LampNodes = append(s.LampNodes, kernel.LampNode{}, kernel.LampNode{})
		growLampTree(s, node.Children, lamps[:middle])
		growLampTree(s, node.Children+1, lamps[middle:])
	}
	node.Picks = uint32(len(s.LampPicks)) - node.FirstPick
	s.LampNodes[index] = node
}

func boundLamps(lamps []boundedLamp) kernel.LampNode {
	var node kernel.LampNode
	var power float64
	low, high := lamps[0].low, lamps[0].high
	for i := range lamps {
		l := &lamps[i]
		low, high, power = low.Min(l.low), high.Max(l.high), power+float64(l.power)
		node.Axis, node.Gain, node.Reach = node.Axis.Add(l.Axis), max(node.Gain, l.gain), max(node.Reach, l.reach)
	}
	node.Centre, node.Axis, node.Power = low.Add(high).Scale(0.5), node.Axis.Unit(), float32(power)
	node.Radius = high.Sub(low).Length() / 2
	node.Reach += node.Radius

	node.Spread = -1
	var swing float32
	limited := false
	for i := range lamps {
		l := &lamps[i]
		turned := l.Axis.Sub(node.Axis).Length()
		node.Spread, swing = max(node.Spread, l.spread+turned), max(swing, turned)
		limited = limited || l.reach < kernel.Unbounded || l.ConeScale > 0 || l.decay != lamps[0].decay
	}
	const remoteRadii = 3
	node.Remote = remoteRadii * remoteRadii * node.Radius * node.Radius
	// Cones, ranges, decays and the sides of a simple fixture tell lamps apart at any distance.
	if limited || swing > 0.5 && len(lamps) <= 16 {
		node.Remote = kernel.Unbounded
	}
	return node
}

// divideLamps parts lamps at the middle of their longest side, which keeps separate fixtures whole, and returns
// how many come first. Where that is too lopsided for a shallow tree, it halves them.
func divideLamps(lamps []boundedLamp) int {
	// A few lights would be lost among a mesh's many triangles. They are listed first.
	if lights := slices.IndexFunc(lamps, func(l boundedLamp) bool { return l.Triangle != kernel.None }); lights > 0 {
		return lights
	}
	low, high := lamps[0].centre(), lamps[0].centre()
	for i := range lamps {
		low, high = low.Min(lamps[i].centre()), high.Max(lamps[i].centre())
	}
	size, axis := high.Sub(low), uint32(0)
	for size.Axis(axis) < size.Largest() {
		axis++
	}
	middle, first := low.Axis(axis)+size.Axis(axis)/2, 0
	for i := range lamps {
		if lamps[i].centre().Axis(axis) < middle {
			lamps[i], lamps[first] = lamps[first], lamps[i]
			first++
		}
	}
	if min(first, len(lamps)-first) > len(lamps)/64 {
		return first
	}
	slices.SortFunc(lamps, func(a, b boundedLamp) int { return cmp.Compare(a.centre().Axis(axis), b.centre().Axis(axis)) })
	return len(lamps) / 2
}
