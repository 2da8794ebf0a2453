package lpe

// Every path has a light at one end and the site at the other. An expression may be written either way round.

import "slices"

// shape is the ends of a path that a node holds, in order, and whether events may come before or after them.
type shape struct {
	ends          string
	before, after bool
}

const whole = "IL"

func orientWhole(tree *node) error {
	s, err := orient(tree)
	if err == nil && s.ends != whole {
		err = mistake(tree.column, "a path needs a light at one end and I at the other, as in L.*I")
	}
	return err
}

// orient turns round each sequence that runs from a light to the site.
func orient(n *node) (s shape, err error) {
	if n.operator == step {
		return map[role]shape{event: {"", true, true}, light: {ends: "L"}, site: {ends: "I"}}[n.step.role], nil
	}
	for i, child := range n.children {
		next, err := orient(child)
		switch {
		case err != nil:
			return s, err
		case i == 0:
			s = next
		case n.operator == sequence:
			if s, err = s.then(next, child.column); err != nil {
				return s, err
			}
		case s.ends != next.ends:
			return s, mistake(child.column, "both sides of | or & need the same ends; write whole paths, as in LI|LDI, or use brackets, as in L(D|G)I")
		default:
			s.before, s.after = s.before || next.before, s.after || next.after
		}
	}
	switch {
	case n.operator == repeat && s.ends != "":
		return s, mistake(n.column, "only events can be repeated; any number of them is .* as in L.*I")
	case n.operator == complement && len(s.ends) == 1:
		return s, mistake(n.column, "^ needs a whole path, or events alone; all lights but the sky are [^Le]")
	case s.ends == "LI":
		reverse(n)
		s.ends = whole
	}
	return s, nil
}

func (s shape) then(next shape, column int) (shape, error) {
	joined := shape{s.ends + next.ends, s.before, next.after}
	switch {
	case len(joined.ends) > 2 || joined.ends == "LL" || joined.ends == "II":
		return s, mistake(column, "a path has one light and one I; join several paths with |")
	case len(joined.ends) == 2 && (joined.before || joined.after):
		return s, mistake(column, "events go between the light and I, as in L.*I, and a light's name goes in <L'name'>")
	}
	return joined, nil
}

func reverse(n *node) {
	slices.Reverse(n.children)
	for _, child := range n.children {
		reverse(child)
	}
}
