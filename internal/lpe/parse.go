package lpe

// The operators of an expression, from the loosest: | & ^ sequence repeat.

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

const (
	mostLetters = 4096
	mostRepeats = 4096
	endless     = -1
	end         = rune(-1)
)

type operator uint8

const (
	// step is one event, light or site.
	step operator = iota
	sequence
	either
	both
	complement
	repeat
)

// node is a part of an expression.
type node struct {
	operator    operator
	column      int
	children    []*node
	least, most int
	step        *pattern
}

// mistake is an error at a column, counted in letters from 1.
func mistake(column int, format string, values ...any) error {
	return fmt.Errorf("column %d: %s", column, fmt.Sprintf(format, values...))
}

type parser struct {
	text []rune
	at   int
}

// parse returns a tree that reads from the site outward.
func parse(text string) (*node, error) {
	p := &parser{text: []rune(text)}
	if len(p.text) > mostLetters {
		return nil, mistake(mostLetters+1, "an expression may have %d letters; a group or a material names many things at once", mostLetters)
	}
	tree, err := p.alternatives()
	if err != nil {
		return nil, err
	}
	if p.peek() != end {
		return nil, mistake(p.column(), "this ) closes nothing; take it out")
	}
	return tree, orientWhole(tree)
}

// peek skips white space.
func (p *parser) peek() rune {
	for ; p.at < len(p.text); p.at++ {
		if !unicode.IsSpace(p.text[p.at]) {
			return p.text[p.at]
		}
	}
	return end
}

func (p *parser) column() int {
	p.peek()
	return p.at + 1
}

func (p *parser) take(letter rune) bool {
	if p.peek() != letter {
		return false
	}
	p.at++
	return true
}

func (p *parser) sees(letters string) bool { return strings.ContainsRune(letters, p.peek()) }

func (p *parser) alternatives() (*node, error) {
	return p.list(either, '|', func() (*node, error) { return p.list(both, '&', p.complemented) })
}

func (p *parser) list(op operator, separator rune, item func() (*node, error)) (*node, error) {
	list := &node{operator: op, column: p.column()}
	for more := true; more; more = p.take(separator) {
		child, err := item()
		if err != nil {
			return nil, err
		}
		list.children = append(list.children, child)
	}
	return list, nil
}

func (p *parser) complemented() (*node, error) {
	n := &node{operator: sequence, column: p.column()}
	if p.take('^') {
		child, err := p.complemented()
		n.operator, n.children = complement, []*node{child}
		return n, err
	}
	for p.peek() != end && !p.sees("|&)") {
		child, err := p.repeated()
		if err != nil {
			return nil, err
		}
		n.children = append(n.children, child)
	}
	if len(n.children) == 0 {
		return nil, mistake(p.column(), "something is missing here; all light is L.*I")
	}
	return n, nil
}

func (p *parser) repeated() (*node, error) {
	n, err := p.primary()
	for err == nil && p.sees("?*+{") {
		n = &node{operator: repeat, column: p.column(), children: []*node{n}, most: endless}
		switch {
		case p.take('*'):
		case p.take('?'):
			n.most = 1
		case p.take('+'):
			n.least = 1
		default:
			err = p.bounds(n)
		}
	}
	return n, err
}

func (p *parser) bounds(n *node) error {
	p.take('{')
	least, ok := p.number()
	n.least, n.most = least, least
	if p.take(',') {
		if n.most = endless; ok && p.peek() != '}' {
			n.most, ok = p.number()
		}
	}
	switch {
	case !ok || !p.take('}'):
		return mistake(n.column, "write a count as {2}, {2,5} or {2,}, with numbers up to %d", mostRepeats)
	case n.most != endless && n.most < n.least:
		return mistake(n.column, "the smaller count comes first: write {%d,%d}", n.most, n.least)
	}
	return nil
}

func (p *parser) number() (int, bool) {
	first := p.column() - 1
	for p.at < len(p.text) && unicode.IsDigit(p.text[p.at]) {
		p.at++
	}
	number, err := strconv.Atoi(string(p.text[first:p.at]))
	return number, err == nil && number <= mostRepeats
}

func (p *parser) primary() (*node, error) {
	column := p.column()
	if !p.take('(') {
		pattern, err := p.pattern()
		return &node{operator: step, column: column, step: pattern}, err
	}
	inner, err := p.alternatives()
	if err == nil && !p.take(')') {
		err = mistake(column, "this ( is never closed; add a )")
	}
	return inner, err
}
