package main

// Arm64 assembly over virtual registers, and their allocation by linear scan. Avo does this for x86 only.

import (
	"fmt"
	"slices"
	"strings"
)

// A bank is the runs of machine registers that a virtual one may take, in order of preference.
type bank struct {
	prefix string
	size   int
	starts []int
}

var (
	// R16 and R17 are the linker's, R18 is the platform's, and those from R26 up are Go's.
	generals = &bank{"R", 1, slices.Concat(steps(0, 16, 1), steps(19, 7, 1))}
	// A table look-up needs its two registers to be neighbours. Singles start at the other end, to leave pairs whole.
	pairs   = &bank{"V", 2, steps(0, 16, 2)}
	singles = &bank{"V", 1, steps(31, 32, -1)}
)

func steps(first, count, step int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = first + i*step
	}
	return numbers
}

// A virtual register lives from the first line that mentions it to the last.
type virtual struct {
	*bank
	first, last int
	start       int
}

// register is one of a virtual register's run. Its number is known only after allocation.
type register struct {
	of   *virtual
	part int
}

func (r register) number() int    { return r.of.start + r.part }
func (r register) String() string { return fmt.Sprint(r.of.prefix, r.number()) }

// asFloat prints a vector register the way Go's loads and stores name it.
type asFloat struct{ register }

func (r asFloat) String() string { return fmt.Sprint("F", r.number()) }

func (r register) mention(line int) {
	r.of.first, r.of.last = min(r.of.first, line), max(r.of.last, line)
}

type line struct {
	format    string
	arguments []any
}

// listing is the body of one function.
type listing struct {
	lines    []line
	virtuals []*virtual
	labels   map[string]int
}

func (l *listing) fresh(from *bank) register {
	const unmentioned = 1 << 30
	v := &virtual{bank: from, first: unmentioned}
	l.virtuals = append(l.virtuals, v)
	return register{of: v}
}

// emit adds an instruction. Every register that it touches must be among the arguments.
func (l *listing) emit(format string, arguments ...any) {
	for _, argument := range arguments {
		if r, ok := argument.(interface{ mention(line int) }); ok {
			r.mention(len(l.lines))
		}
	}
	l.lines = append(l.lines, line{"\t" + format, arguments})
}

func (l *listing) mark(label string) {
	l.labels[label] = len(l.lines)
	l.lines = append(l.lines, line{"\n%s:", []any{label}})
}

// jump keeps alive, to the end of a loop, whatever was alive at its start.
func (l *listing) jump(opcode, label string) {
	if start, backward := l.labels[label]; backward {
		for _, v := range l.virtuals {
			if v.first < start && start <= v.last {
				v.last = len(l.lines)
			}
		}
	}
	l.emit("%s %s", opcode, label)
}

// allocate never spills: the traversal must fit in the registers. A result never shares a register with the
// sources of its instruction, so an operation may take several instructions.
func (l *listing) allocate() {
	slices.SortStableFunc(l.virtuals, func(a, b *virtual) int { return a.first - b.first })
	for i, v := range l.virtuals {
		free := slices.IndexFunc(v.starts, func(start int) bool {
			return !slices.ContainsFunc(l.virtuals[:i], func(other *virtual) bool {
				return other.last >= v.first && other.prefix == v.prefix && other.start < start+v.size && start < other.start+other.size
			})
		})
		if free < 0 {
			panic(fmt.Sprintf("no %s register is free for line %d, %q", v.prefix, v.first, l.lines[v.first].format))
		}
		v.start = v.starts[free]
	}
}

func (l *listing) writeTo(text *strings.Builder) {
	l.allocate()
	for _, line := range l.lines {
		fmt.Fprintf(text, line.format+"\n", line.arguments...)
	}
}
