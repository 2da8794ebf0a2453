package kiln

// Picking objects by name.

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/spell"
)

// selectObjects is objectNames.pick for a single list. It returns nil if there are no patterns.
func selectObjects(s *scene.Scene, option string, patterns []string) ([]bool, error) {
	if len(patterns) == 0 {
		return nil, nil
	}
	return namesOf(s).pick(option, patterns)
}

// pick tells, by instance, what list returns.
func (n *objectNames) pick(option string, patterns []string) ([]bool, error) {
	instances, err := n.list(option, patterns)
	if err != nil {
		return nil, err
	}
	picked := make([]bool, n.instances)
	for _, i := range instances {
		picked[i] = true
	}
	return picked, nil
}

// list returns in order the instances that the patterns of an option name, less what those name that start with !.
// If all of them do, they are taken from the whole scene.
func (n *objectNames) list(option string, patterns []string) ([]int, error) {
	picked := map[int]bool{}
	if !slices.ContainsFunc(patterns, takes) {
		for i := range int(n.instances) {
			picked[i] = true
		}
	}
	for _, wanted := range []bool{true, false} {
		for _, pattern := range patterns {
			if takes(pattern) != wanted {
				continue
			}
			if err := n.each(option, strings.TrimPrefix(pattern, "!"), func(instance int) { picked[instance] = wanted }); err != nil {
				return nil, err
			}
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(picked)), func(i int) bool { return !picked[i] }), nil
}

func takes(pattern string) bool { return !strings.HasPrefix(pattern, "!") }

// objectNames finds instances by the names of their nodes, of the nodes above those, and of their meshes.
type objectNames struct {
	nodes, meshes nameIndex
	// Members of the hierarchy are numbered: first the instances, and then their ancestors.
	instances int32
	below     [][]int32 // by ancestor: the members right under it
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
		return &OptionError{option, fmt.Sprintf("no object is named %q%s", pattern, n.hint(pattern))}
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

func (n *objectNames) hint(pattern string) string {
	names := slices.Concat(n.nodes.names, n.meshes.names)
	if first, _, found := strings.Cut(pattern, ","); found && slices.Contains(names, first) {
		return "; commas do not part names, so give each on its own"
	}
	return spell.Hint(strings.Trim(pattern, "*"), names)
}

// globMatcher gives a meaning to * and ? alone: path.Match would trip over the slashes and brackets in names.
func globMatcher(pattern string) func(name string) bool {
	pattern = strings.ToValidUTF8(pattern, "\uFFFD")
	expression := strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))
	whole := regexp.MustCompile("(?s)^" + expression + "$")
	// Looking for the longest plain stretch first is many times quicker on the names that do not match.
	longest := ""
	for plain := range strings.FieldsFuncSeq(pattern, func(r rune) bool { return r == '*' || r == '?' || r == '\uFFFD' }) {
		if len(plain) > len(longest) {
			longest = plain
		}
	}
	return func(name string) bool { return strings.Contains(name, longest) && whole.MatchString(name) }
}
