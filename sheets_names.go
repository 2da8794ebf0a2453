package kiln

// Picking objects by name.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/scene"
)

// selectObjects tells, by instance, which ones the patterns of an option pick, or returns nil if there are no
// patterns. They apply in order, and one that starts with ! leaves out. If the first does, they start from all.
func selectObjects(s *scene.Scene, option string, patterns []string) ([]bool, error) {
	if len(patterns) == 0 {
		return nil, nil
	}
	takes := func(pattern string) bool { return !strings.HasPrefix(pattern, "!") }
	picked, names := slices.Repeat([]bool{!takes(patterns[0])}, len(s.Instances)), namesOf(s)
	for _, pattern := range patterns {
		wanted := takes(pattern)
		if err := names.each(option, strings.TrimPrefix(pattern, "!"), func(instance int) { picked[instance] = wanted }); err != nil {
			return nil, err
		}
	}
	return picked, nil
}

// objectNames finds instances by the names of their nodes, of the nodes above those, and of their meshes.
type objectNames struct {
	nodes, meshes nameIndex
	// members holds the instances, each standing for itself, and then their ancestors.
	below     [][]int32 // by ancestor: its members
	instances int32
	// A member has been visited for the present pattern if its mark is round.
	marks []int32
	round int32
}

// nameIndex lists the members that bear each name.
type nameIndex struct {
	names   []string // each once, in the scene's order
	bearers map[string][]int32
}

func (x *nameIndex) add(name string, member int32) {
	if x.bearers[name] == nil {
		x.names = append(x.names, name)
	}
	x.bearers[name] = append(x.bearers[name], member)
}

func (x *nameIndex) find(pattern string) []int32 {
	if !strings.ContainsAny(pattern, "*?") {
		return slices.Clone(x.bearers[pattern])
	}
	var members []int32
	matches := globMatcher(pattern)
	for _, name := range x.names {
		if matches(name) {
			members = append(members, x.bearers[name]...)
		}
	}
	return members
}

func namesOf(s *scene.Scene) *objectNames {
	n := &objectNames{instances: int32(len(s.Instances))}
	n.nodes.bearers, n.meshes.bearers = make(map[string][]int32, len(s.Instances)), map[string][]int32{}
	numbers := map[*scene.Ancestor]int32{}
	for i := range s.Instances {
		instance, member := &s.Instances[i], int32(i)
		meshName := s.Meshes[instance.Mesh].Name
		n.meshes.add(meshName, member)
		n.nodes.add(cmp.Or(instance.Name, meshName), member)
		for ancestor, known := instance.Parent, false; ancestor != nil && !known; ancestor = ancestor.Parent {
			if _, known = numbers[ancestor]; !known {
				numbers[ancestor], n.below = int32(len(n.below)), append(n.below, nil)
				n.nodes.add(ancestor.Name, n.instances+numbers[ancestor])
			}
			number := numbers[ancestor]
			n.below[number], member = append(n.below[number], member), n.instances+number
		}
	}
	n.marks = make([]int32, len(s.Instances)+len(n.below))
	return n
}

// each visits the instances at and below the nodes that a pattern matches. If it matches no node, it visits those
// whose meshes it matches.
func (n *objectNames) each(option, pattern string, visit func(instance int)) error {
	pending := n.nodes.find(pattern)
	if len(pending) == 0 {
		pending = n.meshes.find(pattern)
	}
	if len(pending) == 0 {
		return &OptionError{option, fmt.Sprintf("no object is named %q", pattern)}
	}
	for n.round++; len(pending) > 0; {
		member := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case n.marks[member] == n.round:
		case member < n.instances:
			visit(int(member))
		default:
			pending = append(pending, n.below[member-n.instances]...)
		}
		n.marks[member] = n.round
	}
	return nil
}
