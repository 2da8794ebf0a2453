package probe

// Finding the probes nearest to a place, in a tree of boxes.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

type neighbourhood struct {
	places []place
	nodes  []node
}

type place struct {
	position kernel.Vec3
	probe    int32
}

// node holds some places. Its first child follows it, and second is 0 in a leaf.
type node struct {
	low, high          kernel.Vec3
	start, end, second int32
}

type neighbour struct {
	probe   int32
	squared float32 // distance
}

// neighbourhoodOf holds those of some placed probes that are wanted.
func neighbourhoodOf(probes []Probe, wanted func(*Probe) bool) *neighbourhood {
	n := new(neighbourhood)
	for i := range probes {
		if wanted(&probes[i]) {
			n.places = append(n.places, place{probes[i].origin, int32(i)})
		}
	}
	n.build(0, int32(len(n.places)))
	return n
}

func (n *neighbourhood) build(start, end int32) {
	low, high := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
	for _, p := range n.places[start:end] {
		low, high = low.Min(p.position), high.Max(p.position)
	}
	index := len(n.nodes)
	const leaf = 12
	if n.nodes = append(n.nodes, node{low, high, start, end, 0}); end-start <= leaf {
		return
	}
	size, axis := high.Sub(low), uint32(0)
	for size.Axis(axis) < size.Largest() {
		axis++
	}
	middle, cut := start, low.Axis(axis)+size.Axis(axis)/2
	for i := start; i < end; i++ {
		if n.places[i].position.Axis(axis) < cut {
			n.places[i], n.places[middle] = n.places[middle], n.places[i]
			middle++
		}
	}
	if middle == start || middle == end { // they are all in one place
		middle = start + (end-start)/2
	}
	n.build(start, middle)
	n.nodes[index].second = int32(len(n.nodes))
	n.build(middle, end)
}

// nearest fills the capacity of a list, nearest first.
func (n *neighbourhood) nearest(to kernel.Vec3, list []neighbour) []neighbour {
	return n.search(0, to, list[:0])
}

func (n *neighbourhood) search(index int32, to kernel.Vec3, list []neighbour) []neighbour {
	beyond := func(squared float32) bool { return len(list) == cap(list) && squared >= list[len(list)-1].squared }
	if here := &n.nodes[index]; here.second != 0 {
		children := [2]int32{index + 1, here.second}
		squares := [2]float32{n.nodes[children[0]].squaredFrom(to), n.nodes[children[1]].squaredFrom(to)}
		first := 0
		if squares[1] < squares[0] {
			first = 1
		}
		for _, child := range [2]int{first, 1 - first} {
			if !beyond(squares[child]) {
				list = n.search(children[child], to, list)
			}
		}
		return list
	}
	for _, p := range n.places[n.nodes[index].start:n.nodes[index].end] {
		way := p.position.Sub(to)
		if squared := way.Dot(way); !beyond(squared) {
			list = append(list[:min(len(list), cap(list)-1)], neighbour{})
			i := len(list) - 1
			for ; i > 0 && list[i-1].squared > squared; i-- {
				list[i] = list[i-1]
			}
			list[i] = neighbour{p.probe, squared}
		}
	}
	return list
}

func (n *node) squaredFrom(p kernel.Vec3) float32 {
	way := n.low.Sub(p).Max(p.Sub(n.high)).Max(kernel.Vec3{})
	return way.Dot(way)
}

// usualSpacing returns the median distance to the nearest probe in another place, or 0 if there is none.
func usualSpacing(probes []Probe) float32 {
	all := neighbourhoodOf(probes, func(*Probe) bool { return true })
	var squares []float32
	var memory [8]neighbour
	for i := 0; i < len(probes); i += len(probes)/1024 + 1 {
		near := all.nearest(probes[i].origin, memory[:])
		if apart := slices.IndexFunc(near, func(n neighbour) bool { return n.squared > 0 }); apart >= 0 {
			squares = append(squares, near[apart].squared)
		}
	}
	if slices.Sort(squares); squares == nil {
		return 0
	}
	return kernel.Sqrt(squares[len(squares)/2])
}
