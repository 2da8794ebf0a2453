// Keeping the cuts in proportion to the scene. In a heap of triangles they would grow with the square of their number.

package walls

import (
	"cmp"
	"fmt"
	"slices"
)

// allowance is the cost of runs past which the surface would be in shreds.
func (n *Inspector) allowance() float64 {
	const spare, forATriangle, forATexel = 10_000, 2, 1.5
	total := float64(spare)
	for _, r := range n.Flat.Runs {
		if texel := n.Texels[r.Instance]; texel > 0 {
			for i := range uint32(len(n.Scene.Meshes[r.Mesh].Parts[r.Part].Triangles)) {
				total += forATriangle + forATexel*float64(n.Flat.Area(r.FirstTriangle+i))/(texel*texel)
			}
		}
	}
	return total
}

func (r *run) cost() float64 { return r.length + float64(len(r.contacts)) }

// affordable keeps the longest runs that an allowance covers.
func (n *Inspector) affordable(runs []run, left float64) []run {
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.length, a.length) })
	kept := runs[:0]
	for _, r := range runs {
		if r.cost() > left {
			n.giveUp(n.Flat.RunOf(r.contacts[0].floor).Instance)
		} else {
			kept, left = append(kept, r), left-r.cost()
		}
	}
	return kept
}

// setHeapsAside finds the nodes that hold hundreds of layers of surface, where each ray would have to try them all.
// It returns the area of the rest.
func (n *Inspector) setHeapsAside(t *tree, index int32) (area float32) {
	const mostLayers = 256
	own := &t.nodes[index]
	if own.second != 0 {
		area = n.setHeapsAside(t, index+1) + n.setHeapsAside(t, own.second)
	} else {
		for i := own.start; i < own.end; i++ {
			area += t.items[i].area
		}
	}
	if d := own.High.Sub(own.Low); area <= mostLayers*(d.X*d.Y+d.Y*d.Z+d.Z*d.X) {
		return area
	}
	if own.isHeap = true; n.inHeap == nil {
		n.inHeap = make([]bool, len(n.Flat.Triangles))
	}
	for _, it := range t.items[own.start:own.end] {
		if n.inHeap[it.triangle] = true; it.hover >= 0 {
			n.giveUp(n.Flat.RunOf(it.triangle).Instance)
		}
	}
	return 0
}

func (n *Inspector) giveUp(instance int) {
	if len(n.Warnings) == 0 {
		n.Warnings = []string{fmt.Sprintf("too many triangles cross or overlap near object %q to cut along every wall, so light may leak there; remove copies that overlap, or raise --size or --density", n.Scene.Instances[instance].Name)}
	}
}
