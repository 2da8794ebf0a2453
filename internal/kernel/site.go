package kernel

// Patch is a part of one face that belongs to a site. Its corner and edges are in the triangle's own weights.
type Patch struct {
	Face                 uint32
	Corner, EdgeU, EdgeV Vec2
	// Square is 1 for the parallelogram on both edges, and 0 for the triangle between them.
	Square uint32
	// Start and End are the patch's span of 0..1, which a site shares out among its patches by area.
	Start, End float32
}

// Point maps a point of the unit square, whose u lies in the patch's span, evenly onto the patch.
func (p *Patch) Point(u, v float32) Vec2 {
	at := Vec2{saturate((u - p.Start) / (p.End - p.Start + tiny)), v}
	if p.Square == 0 {
		at = InTriangle(at.X, v)
	}
	return Vec2{p.Corner.X + p.EdgeU.X*at.X + p.EdgeV.X*at.Y, p.Corner.Y + p.EdgeU.Y*at.X + p.EdgeV.Y*at.Y}
}

// Middle returns the patch's centre of area.
func (p *Patch) Middle() Vec2 {
	share := 1 / float32(3-p.Square)
	return Vec2{p.Corner.X + (p.EdgeU.X+p.EdgeV.X)*share, p.Corner.Y + (p.EdgeU.Y+p.EdgeV.Y)*share}
}

// PatchAt returns the patch whose span holds u, searching on from an earlier one.
func PatchAt(patches []Patch, from int, u float32) int {
	for from < len(patches)-1 && u >= patches[from].End {
		from++
	}
	return from
}

// patchAmong finds it by halving, with no earlier one to go on from.
func patchAmong(patches []Patch, u float32) *Patch {
	var at uint32
	for left := uint32(len(patches)); left > 1; left -= left / 2 {
		if u >= patches[at+left/2-1].End {
			at += left / 2
		}
	}
	return &patches[at]
}
