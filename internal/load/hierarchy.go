package load

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// hierarchy is where every node of a document stands, whichever scene it belongs to.
type hierarchy struct {
	nodes         []gltf.Node
	roots         []int
	worldFromNode []scene.Transform
}

func newHierarchy(nodes []gltf.Node) (*hierarchy, error) {
	parents := slices.Repeat([]int{gltf.None}, len(nodes))
	for parent := range nodes {
		for _, child := range nodes[parent].Children {
			if parents[child] != gltf.None {
				return nil, fmt.Errorf("node %d is a child of both node %d and node %d", child, parents[child], parent)
			}
			parents[child] = parent
		}
	}
	h := &hierarchy{nodes: nodes, worldFromNode: make([]scene.Transform, len(nodes))}
	for node, parent := range parents {
		if parent == gltf.None {
			h.roots = append(h.roots, node)
		}
	}
	reached := make([]bool, len(nodes))
	for _, node := range h.descend(h.roots) {
		reached[node] = true
		h.worldFromNode[node] = parentFromNode(&nodes[node])
		if parent := parents[node]; parent != gltf.None {
			h.worldFromNode[node] = h.worldFromNode[parent].Mul(&h.worldFromNode[node])
		}
	}
	// What no root reaches hangs from a cycle, and enough steps upwards must end inside it.
	if node := slices.Index(reached, false); node >= 0 {
		for range nodes {
			node = parents[node]
		}
		return nil, fmt.Errorf("node %d is its own ancestor", node)
	}
	return h, nil
}

// descend lists the nodes under some roots, each once and parents first. It uses no recursion, so any depth will do.
func (h *hierarchy) descend(roots []int) []int {
	var order []int
	listed := make([]bool, len(h.nodes))
	pending := slices.Clone(roots)
	slices.Reverse(pending)
	for len(pending) > 0 {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if listed[node] {
			continue
		}
		listed[node], order = true, append(order, node)
		for _, child := range slices.Backward(h.nodes[node].Children) {
			pending = append(pending, child)
		}
	}
	return order
}

func parentFromNode(node *gltf.Node) scene.Transform {
	if node.Matrix != nil {
		return fromColumns(node.Matrix)
	}
	x, y, z, w := node.Rotation[0], node.Rotation[1], node.Rotation[2], node.Rotation[3]
	// Dividing by the squared length normalises the quaternion. A zero one does not rotate.
	s := 2 / (x*x + y*y + z*z + w*w)
	if math.IsInf(s, 0) {
		s = 0
	}
	t := scene.Transform{
		{1 - s*(y*y+z*z), s * (x*y - z*w), s * (x*z + y*w), node.Translation[0]},
		{s * (x*y + z*w), 1 - s*(x*x+z*z), s * (y*z - x*w), node.Translation[1]},
		{s * (x*z - y*w), s * (y*z + x*w), 1 - s*(x*x+y*y), node.Translation[2]},
	}
	for row := range t {
		for column, scale := range node.Scale {
			t[row][column] *= scale
		}
	}
	return t
}

// fromColumns converts one of glTF's 4 by 4 matrices.
func fromColumns[T float32 | float64](matrix []T) scene.Transform {
	var t scene.Transform
	for row := range t {
		for column := range t[row] {
			t[row][column] = float64(matrix[4*column+row])
		}
	}
	return t
}

// inRange reports whether a transform's numbers fit the single precision in which rays are traced.
func inRange(t *scene.Transform) bool {
	for _, row := range t {
		for _, x := range row {
			if !finite(float32(x)) {
				return false
			}
		}
	}
	return true
}
