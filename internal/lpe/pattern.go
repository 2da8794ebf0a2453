package lpe

// One step of a path: an event, a light or the site.

import (
	"slices"
	"strings"
)

// The letters that each place of a step takes.
const (
	eventTypes = "RTV"
	eventModes = "DGS"
	lightKinds = "pae"
	// A name opens with any quote of one kind and closes with any other, since word processors turn them both ways.
	singleQuotes = "'‘’"
	doubleQuotes = `"“”`
	quotes       = singleQuotes + doubleQuotes
)

type role uint8

const (
	event role = iota
	light
	site
	// condition is a light's name in the place of an event. It is no step, but holds for the paths from that light.
	condition
)

// pattern matches a step that any of its forms does or, if it is negated, that none does.
type pattern struct {
	role    role
	negated bool
	forms   []form
}

// form is <type mode handle>. A light has its kind in the place of the type.
type form struct {
	kind, mode, handle choice
	// bare is a handle without angle brackets.
	bare bool
}

// choice is what one place of a form takes. With no words, that is anything.
type choice struct {
	negated bool
	words   []word
}

type word struct {
	text   string
	column int
}

func (c *choice) takes(texts ...string) bool {
	return len(c.words) == 0 || c.negated != slices.ContainsFunc(c.words, func(w word) bool { return slices.Contains(texts, w.text) })
}

// symbol is a step of a real path. Its names are the handles that stand for its object or light.
type symbol struct {
	kind, mode string
	names      []string
}

func (p *pattern) matches(s symbol) bool {
	return p.negated != slices.ContainsFunc(p.forms, func(f form) bool {
		return f.kind.takes(s.kind) && f.mode.takes(s.mode) && f.handle.takes(s.names...)
	})
}

func (p *parser) pattern() (*pattern, error) {
	column := p.column()
	if p.take('I') || p.take('E') {
		return &pattern{role: site}, nil
	}
	set := p.take('[')
	pattern := &pattern{negated: set && p.take('^')}
	for more := true; more; more = set && !p.take(']') {
		if p.peek() == end {
			return nil, mistake(column, "this [ is never closed; add a ]")
		}
		start := p.column()
		f, role, err := p.form()
		if err != nil {
			return nil, err
		}
		if len(pattern.forms) > 0 && role != pattern.role {
			return nil, mistake(start, "a set holds lights or events, not both; join whole expressions with |")
		}
		pattern.role, pattern.forms = role, append(pattern.forms, f)
	}
	return pattern, nil
}

func (p *parser) form() (f form, r role, err error) {
	column := p.column()
	switch {
	case p.take('.'):
	case p.take('<'):
		return p.bracketed(column)
	case p.take('L'):
		if r = light; p.sees(lightKinds) {
			err = p.word(&f.kind)
		}
	case p.sees(eventTypes):
		err = p.word(&f.kind)
	case p.sees(eventModes):
		err = p.word(&f.mode)
	case p.sees(quotes):
		f.bare, err = true, p.word(&f.handle)
	case p.sees("?*+{"):
		err = mistake(column, "%c has nothing to repeat; any event is a dot, as in L.*I", p.peek())
	case p.sees("^"):
		err = mistake(column, "^ stands before a whole expression or first in a set, as in ^LI or [^D]")
	default:
		err = mistake(column, "%q cannot stand here; write a light (L Lp La Le), an event (. R T V D G S), a 'name' in quotes, or I", p.peek())
	}
	return f, r, err
}

// bracketed reads what follows a <. Each place may be left out.
func (p *parser) bracketed(column int) (f form, r role, err error) {
	places, cure := [3]string{eventTypes, eventModes, quotes}, "an event is <type mode 'name'>, as in <RD'floor'>, with the types R T V and the modes D G S"
	if p.take('L') {
		r, places, cure = light, [3]string{lightKinds, "", quotes}, "a light is <L kind 'name'>, as in <Lp'key'> or <L'key'>, with the kinds p a e"
	}
	for i, c := range [3]*choice{&f.kind, &f.mode, &f.handle} {
		start := p.at
		set := p.take('[')
		negated := set && p.take('^')
		if !p.sees(places[i]) {
			p.at = start
			p.take('.')
			continue
		}
		c.negated = negated
		for more := true; more; more = set && !p.take(']') {
			if !p.sees(places[i]) {
				return f, r, mistake(p.column(), "a ] is missing, or this set mixes places; %s", cure)
			}
			if err := p.word(c); err != nil {
				return f, r, err
			}
		}
	}
	if p.peek() == end {
		return f, r, mistake(column, "this < is never closed; add a >")
	}
	if !p.take('>') {
		return f, r, mistake(p.column(), "%q cannot stand here; %s", p.peek(), cure)
	}
	return f, r, nil
}

// word adds the next letter, or the next name in quotes, to a choice.
func (p *parser) word(c *choice) error {
	column, first := p.column(), p.peek()
	p.at++
	if !strings.ContainsRune(quotes, first) {
		c.words = append(c.words, word{string(first), column})
		return nil
	}
	closers := singleQuotes
	if strings.ContainsRune(doubleQuotes, first) {
		closers = doubleQuotes
	}
	for name := []rune{}; p.at < len(p.text); p.at++ {
		if strings.ContainsRune(closers, p.text[p.at]) {
			if p.at++; len(name) == 0 {
				return mistake(column, "there is no name between these quotes; a dot stands for any")
			}
			c.words = append(c.words, word{string(name), column})
			return nil
		}
		if p.text[p.at] == '\\' && p.at+1 < len(p.text) {
			p.at++
		}
		name = append(name, p.text[p.at])
	}
	return mistake(column, `this quote is never closed; a quote inside a name is written \'`)
}

// quote writes a name as a handle.
func quote(name string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`, "‘", `\‘`, "’", `\’`).Replace(name) + "'"
}
