package lpe

// Regular expressions in a normal form, and their derivatives: what is left to match after one step.
//
// Brzozowski, "Derivatives of Regular Expressions", 1964.

import "slices"

// term numbers an expression. Equal ones have one number, which is what keeps the derivatives finite.
type term = uint32

const (
	nothing term = iota
	empty
)

// formula is a term's meaning. A list of either or both is sorted, and nests in its second half.
type formula struct {
	operator      operator
	first, second term
	least, most   int
	step          *pattern
	// complete says that it matches a path with no steps.
	complete bool
}

type algebra struct {
	formulas []formula
	numbers  map[formula]uint32
	// symbols has the events, and from firstLight on the lights.
	symbols     []symbol
	firstLight  int
	derivatives map[[2]uint32]term
	// work counts toward mostWork. Past it, the results mean nothing.
	work int
}

func newAlgebra(events, lights []symbol) *algebra {
	return &algebra{
		formulas: []formula{nothing: {}, empty: {complete: true}}, numbers: map[formula]uint32{},
		symbols: slices.Concat(events, lights), firstLight: len(events), derivatives: map[[2]uint32]term{},
	}
}

func (a *algebra) term(f formula) term {
	a.work += lookUpWork
	return enrol(a.numbers, &a.formulas, f)
}

func (a *algebra) complete(t term) bool { return a.formulas[t].complete }

// of returns a tree's term for the paths from one light, which settles its conditions.
func (a *algebra) of(n *node, from symbol) term {
	if n.operator == step {
		switch role := n.step.role; {
		case role == site || role == condition && n.step.matches(from):
			return empty
		case role == condition:
			return nothing
		}
		return a.term(formula{step: n.step})
	}
	terms := make([]term, len(n.children))
	for i, child := range n.children {
		terms[i] = a.of(child, from)
	}
	switch n.operator {
	case complement:
		return a.not(terms[0])
	case repeat:
		return a.repeat(terms[0], n.least, n.most)
	case sequence:
		rest := empty
		for _, t := range slices.Backward(terms) {
			rest = a.then(t, rest)
		}
		return rest
	}
	return a.list(n.operator, terms...)
}

func (a *algebra) not(t term) term {
	return a.term(formula{operator: complement, first: t, complete: !a.complete(t)})
}

func (a *algebra) then(first, second term) term {
	switch {
	case first == nothing || second == empty:
		return first
	case second == nothing || first == empty:
		return second
	}
	return a.term(formula{operator: sequence, first: first, second: second, complete: a.complete(first) && a.complete(second)})
}

func (a *algebra) repeat(t term, least, most int) term {
	if most == 0 {
		return empty
	}
	return a.term(formula{operator: repeat, first: t, least: least, most: most, complete: least == 0 || a.complete(t)})
}

func (a *algebra) list(op operator, terms ...term) term {
	var members []term
	for _, t := range terms {
		for ; a.formulas[t].operator == op; t = a.formulas[t].second {
			members = append(members, a.formulas[t].first)
		}
		members = append(members, t)
	}
	slices.Sort(members)
	if members = slices.Compact(members); members[0] == nothing {
		if op == both || len(members) == 1 {
			return nothing
		}
		members = members[1:]
	}
	rest := members[len(members)-1]
	for _, t := range slices.Backward(members[:len(members)-1]) {
		complete := a.complete(t) && a.complete(rest) || op == either && (a.complete(t) || a.complete(rest))
		rest = a.term(formula{operator: op, first: t, second: rest, complete: complete})
	}
	return rest
}

// derive returns what must follow a symbol for a term to match.
func (a *algebra) derive(t term, symbol int) term {
	if a.work++; t <= empty || a.work > mostWork {
		return nothing
	}
	key := [2]uint32{t, uint32(symbol)}
	d, known := a.derivatives[key]
	if !known {
		d = a.deriveAnew(a.formulas[t], symbol)
		a.derivatives[key], a.work = d, a.work+lookUpWork
	}
	return d
}

func (a *algebra) deriveAnew(f formula, symbol int) term {
	if f.operator == step {
		if a.work += len(f.step.forms); (f.step.role == light) == (symbol >= a.firstLight) && f.step.matches(a.symbols[symbol]) {
			return empty
		}
		return nothing
	}
	first := a.derive(f.first, symbol)
	switch {
	case f.operator == complement:
		return a.not(first)
	case f.operator == repeat:
		return a.then(first, a.repeat(f.first, max(f.least-1, 0), max(f.most-1, endless)))
	case f.operator != sequence:
		return a.list(f.operator, first, a.derive(f.second, symbol))
	case a.complete(f.first):
		return a.list(either, a.then(first, f.second), a.derive(f.second, symbol))
	}
	return a.then(first, f.second)
}
