package translate

// Where values are, and reading and writing them there.

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// operand is a value or a place. The value of a pointer is the place that it leads to.
type operand struct {
	// code is an address, for a place in a buffer.
	code string
	// known is the value of a constant.
	known constant.Value
	// buffer holds the place, or the elements of a slice.
	buffer *buffer
	// aligned is for a place that can be read four words at a time.
	aligned bool
	feature string
	// A place outside a buffer is some path into a variable, with the indices that its code has yet to evaluate.
	variable *variable
	path     string
	indices  []string
}

type variable struct{ written bool }

func (p operand) overlaps(q operand) bool {
	return p.variable != nil && p.variable == q.variable && (strings.HasPrefix(p.path, q.path) || strings.HasPrefix(q.path, p.path))
}

// pin returns a place that later statements cannot move.
func (f *function) pin(p operand) operand {
	if p.buffer != nil {
		p.code = f.declare("uint", "", p.code)
	}
	for _, index := range p.indices {
		p.code = strings.Replace(p.code, "["+index+"]", "["+f.declare("uint", "", index)+"]", 1)
	}
	p.indices = nil
	return p
}

// freeze returns a value that later statements cannot change.
func (f *function) freeze(at ast.Node, t types.Type, value operand) operand {
	if isPointer(t) {
		return f.pin(value)
	}
	return operand{code: f.declare(f.carrier(at, t), "", value.code), buffer: value.buffer}
}

// place makes a variable for an expression that is not one.
func (f *function) place(e ast.Expr) operand {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if place, local := f.scope[f.info.ObjectOf(e)]; local && !isReference(f.info.TypeOf(e)) {
			return place
		} else if local {
			f.refuse(e, "%s is a pointer or slice, and so must keep its first value", e.Name)
		}
		f.refuse(e, "%s is neither a local variable nor a constant", e.Name)
	case *ast.StarExpr:
		return f.value(e.X)
	case *ast.SelectorExpr:
		if selection := f.info.Selections[e]; selection != nil && selection.Kind() == types.FieldVal {
			place, _ := f.follow(e.X, selection.Index())
			return place
		}
		f.refuse(e, "%s is not a field", e.Sel.Name)
	case *ast.IndexExpr:
		whole, t := f.whole(e.X)
		return f.element(e, whole, t, f.index(e.Index))
	}
	return operand{code: f.freeze(e, f.info.TypeOf(e), f.value(e)).code, variable: new(variable)}
}

// whole returns what a selector or an index applies to.
func (f *function) whole(e ast.Expr) (operand, types.Type) {
	t := f.info.TypeOf(e)
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return f.value(e), pointer.Elem()
	} else if isSlice(t) {
		return f.value(e), t
	}
	return f.place(e), t
}

// follow goes down some fields.
func (f *function) follow(e ast.Expr, fields []int) (operand, types.Type) {
	p, t := f.whole(e)
	for _, field := range fields {
		members, offset := f.members(e, t), 0
		if p.buffer == nil {
			p.code, p.path = p.code+members[field].selector, p.path+members[field].selector+"."
		} else {
			for _, before := range members[:field] {
				offset += f.wordsIn(e, before.Type)
			}
			p = operand{code: fmt.Sprintf("%s + %du", p.code, offset), buffer: p.buffer, feature: reflect.StructTag(t.Underlying().(*types.Struct).Tag(field)).Get("feature")}
		}
		if t = members[field].Type; isPointer(t) {
			f.refuse(e, "a field cannot be a pointer; use an index")
		}
	}
	return p, t
}

func (f *function) index(e ast.Expr) string {
	if value := f.info.Types[e].Value; value != nil {
		return f.literal(e, value, types.Typ[types.Uint32])
	}
	return "toUint(" + f.value(e).code + ")"
}

func (f *function) element(at ast.Node, whole operand, t types.Type, index string) operand {
	if _, array := t.Underlying().(*types.Array); !array && !isSlice(t) {
		f.refuse(at, "only an array or a slice has elements")
	}
	if whole.buffer == nil {
		whole.code, whole.path = whole.code+".items["+index+"]", whole.path+"[]"
		whole.indices = append(slices.Clip(whole.indices), index)
		return whole
	}
	words := f.wordsIn(at, elementOf(t))
	if isSlice(t) {
		whole.code += ".at"
	}
	return operand{code: fmt.Sprintf("%s + %s * %du", whole.code, index, words), buffer: whole.buffer, aligned: isSlice(t) && words%4 == 0}
}

func (f *function) read(at ast.Node, p operand, t types.Type) operand {
	if p.buffer == nil {
		return operand{code: p.code}
	}
	word := func(address string) string { return fmt.Sprintf("word%d(%s)", p.buffer.Number, address) }
	ifFeatured := func(word string) string {
		if p.feature == "" {
			return word
		}
		if p.buffer.featured = at; !slices.Contains(f.features, p.feature) {
			f.features = append(f.features, p.feature)
		}
		return fmt.Sprintf("((FEATURES & %du) != 0u ? %s : 0u)", uint32(1)<<slices.Index(f.features, p.feature), word)
	}
	if isSlice(t) {
		return operand{code: fmt.Sprintf("spanOf(%s, %s)", word(p.code), ifFeatured(word(p.code+" + 1u"))), buffer: p.buffer}
	}
	if kind := f.scalarOf(at, t); f.wordsIn(at, t) == 1 && kind != notScalar {
		return operand{code: kind.fromWord(ifFeatured(word(p.code)))}
	}
	of := f.typeName(at, t)
	return operand{code: f.once(fmt.Sprintln("read", of, p.buffer.Number, p.aligned), "read", func(name string) string {
		parts, offset := "", 0
		f.eachWord(at, t, "v", func(part string, kind scalar) {
			from := word(fmt.Sprintf("at + %du", offset))
			if p.aligned && offset%4 == 0 {
				parts += fmt.Sprintf(" q = quad%d(at + %du);", p.buffer.Number, offset)
			}
			if p.aligned {
				from = "q." + string("xyzw"[offset%4])
			}
			parts, offset = parts+fmt.Sprintf(" %s = %s;", part, kind.fromWord(from)), offset+1
		})
		return fmt.Sprintf("FUNCTION %s %s(TAKES_BUFFERS uint at) { %[1]s v; Quad q;%[3]s return v; }", of, name, parts)
	}) + "(BUFFERS " + p.code + ")"}
}

func (f *function) write(at ast.Node, p operand, t types.Type, value string) {
	of := f.typeName(at, t)
	if p.buffer == nil {
		p.variable.written = true
		f.line("%s = %s;", p.code, value)
		return
	}
	p.buffer.Written = true
	f.line("%s(BUFFERS %s, %s);", f.once(fmt.Sprintln("write", of, p.buffer.Number), "write", func(name string) string {
		parts, offset := "", 0
		f.eachWord(at, t, "v", func(part string, kind scalar) {
			parts, offset = parts+fmt.Sprintf(" words%d[at + %du] = %s;", p.buffer.Number, offset, kind.toWord(part)), offset+1
		})
		return fmt.Sprintf("FUNCTION void %s(TAKES_BUFFERS uint at, %s v) {%s }", name, of, parts)
	}), p.code, value)
}
