package scene

import "github.com/kiln-bake/kiln/internal/kernel"

// BrightCell is a cell of the cache that is to be sampled like a lamp.
type BrightCell struct {
	Cell     uint32
	Patches  []kernel.Patch
	Area     float32
	Radiance kernel.Vec3
}

// DropCache takes out the cache and its bright cells, if there are any.
func DropCache(s *kernel.Scene) {
	if s.Has(kernel.FromBrightCells) {
		picks := s.LampNodes[s.BrightRoot].FirstPick
		s.Lamps, s.LampNodes, s.LampPicks = s.Lamps[:s.LampPicks[picks]], s.LampNodes[:s.BrightRoot], s.LampPicks[:picks]
	}
	s.Cache, s.LampOfCell, s.LampPatches = kernel.Cache{}, nil, nil
}

// AddBrightCells makes them the source kernel.FromBrightCells, with a lamp tree of its own.
func AddBrightCells(s *kernel.Scene, cells []BrightCell) {
	var lamps []boundedLamp
	for _, c := range cells {
		l := boundedLamp{
			Lamp: kernel.Lamp{Triangle: kernel.None, Cell: c.Cell, FirstPatch: uint32(len(s.LampPatches)), Patches: uint32(len(c.Patches)), Area: c.Area, Intensity: c.Radiance},
			low:  kernel.Grey(kernel.Unbounded), high: kernel.Grey(-kernel.Unbounded),
			power: c.Radiance.Sum() * c.Area, gain: 1, reach: kernel.Unbounded,
		}
		var plane kernel.Plane
		for i, p := range c.Patches {
			if s.PlaneOf(p.Face, &plane); i == 0 {
				l.Axis = plane.Facing
			}
			l.spread = max(l.spread, plane.Facing.Sub(l.Axis).Length())
			for _, edge := range [3]kernel.Vec2{{}, p.EdgeU, p.EdgeV} {
				corner := plane.Above(kernel.Vec2{X: p.Corner.X + edge.X, Y: p.Corner.Y + edge.Y})
				l.low, l.high = l.low.Min(corner), l.high.Max(corner)
			}
		}
		if l.power > 0 {
			lamps, s.LampPatches = append(lamps, l), append(s.LampPatches, c.Patches...)
		}
	}
	if len(lamps) == 0 {
		return
	}
	s.LampOfCell = make([]uint32, len(s.Cache.Cells))
	for i := range s.LampOfCell {
		s.LampOfCell[i] = kernel.None
	}
	s.BrightRoot = plantLampTree(s, lamps)
}
