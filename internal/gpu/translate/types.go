package translate

// Types, their constants, and how they lie in a buffer: a word for each number, and an address and a length for a slice.

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"math"
	"strings"
)

type scalar string

const (
	notScalar scalar = ""
	boolean   scalar = "bool"
	unsigned  scalar = "uint"
	signed    scalar = "int"
	float     scalar = "float"
)

// mostWords is the size of a value outside a buffer.
const mostWords = 256

func (u *unit) scalarOf(at ast.Node, t types.Type) scalar {
	basic, ok := t.Underlying().(*types.Basic)
	if !ok {
		return notScalar
	}
	kind, known := map[types.BasicKind]scalar{
		types.Bool: boolean, types.UntypedBool: boolean, types.Uint32: unsigned, types.Float32: float,
		types.Int32: signed, types.Int: signed, types.UntypedInt: signed,
	}[basic.Kind()]
	if named, ok := types.Unalias(t).(*types.Named); ok && basic.Kind() == types.Float64 && u.isBuiltin(named.Obj()) {
		return float
	}
	if !known {
		u.refuse(at, "a GPU has no %s", t)
	}
	return kind
}

// isIndex tells Go's int, which is wider than a GPU's.
func isIndex(t types.Type) bool { return t.Underlying() == types.Typ[types.Int] }

func isSlice(t types.Type) bool   { _, ok := t.Underlying().(*types.Slice); return ok }
func isPointer(t types.Type) bool { _, ok := t.Underlying().(*types.Pointer); return ok }

func isReference(t types.Type) bool { return isSlice(t) || isPointer(t) }

func (k scalar) fromWord(word string) string {
	return map[scalar]string{unsigned: "", signed: "toInt", float: "fromBits"}[k] + "(" + word + ")"
}

func (k scalar) toWord(value string) string {
	return map[scalar]string{unsigned: "", signed: "toUint", float: "bitsOf"}[k] + "(" + value + ")"
}

func (u *unit) literal(at ast.Node, value constant.Value, t types.Type) string {
	kind := u.scalarOf(at, t)
	switch kind {
	case boolean:
		return fmt.Sprint(value.Kind() == constant.Bool && constant.BoolVal(value))
	case float:
		number, _ := constant.Float32Val(constant.ToFloat(value))
		if size := math.Abs(float64(number)); size > math.MaxFloat32 || size != 0 && size < 0x1p-126 {
			u.refuse(at, "a GPU cannot hold %s", value)
		}
		return fmt.Sprintf("(%.8ef)", number)
	}
	number, _ := constant.Int64Val(constant.ToInt(value))
	if kind == unsigned {
		return fmt.Sprintf("%du", number)
	}
	if number != int64(int32(number)) {
		u.refuse(at, "%d does not fit a GPU's int", number)
	}
	if number < 0 {
		return fmt.Sprintf("toInt(%du)", uint32(number))
	}
	return fmt.Sprint(number)
}

// member is a field of a struct or an element of an array.
type member struct {
	selector string
	types.Type
}

func (u *unit) members(at ast.Node, t types.Type) (members []member) {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for i := range t.NumFields() {
			members = append(members, member{"." + identifier(t.Field(i).Name(), i), t.Field(i).Type()})
		}
	case *types.Array:
		for i := range t.Len() {
			members = append(members, member{fmt.Sprintf(".items[%d]", i), t.Elem()})
		}
	}
	if len(members) == 0 {
		u.refuse(at, "a GPU cannot hold a value of %s", t)
	}
	return members
}

func (u *unit) eachScalar(at ast.Node, t types.Type, code string, visit func(part string, t types.Type)) {
	if u.scalarOf(at, t) != notScalar {
		visit(code, t)
		return
	}
	for _, m := range u.members(at, t) {
		u.eachScalar(at, m.Type, code+m.selector, visit)
	}
}

// eachWord is eachScalar for a value in a buffer.
func (u *unit) eachWord(at ast.Node, t types.Type, code string, visit func(part string, kind scalar)) {
	u.wordsIn(at, t)
	u.eachScalar(at, t, code, func(part string, t types.Type) { visit(part, u.scalarOf(at, t)) })
}

func (u *unit) wordsIn(at ast.Node, t types.Type) (words int) {
	switch kind := u.scalarOf(at, t); {
	case kind == boolean || isIndex(t):
		u.refuse(at, "a buffer cannot hold %s; use uint32", t)
	case kind != notScalar:
		return 1
	case isSlice(t):
		return 2
	}
	for _, m := range u.members(at, t) {
		words += u.wordsIn(at, m.Type)
	}
	return words
}

// typeName declares an array as a struct, which C too will copy.
func (u *unit) typeName(at ast.Node, t types.Type) string {
	if kind := u.scalarOf(at, t); kind != notScalar {
		return string(kind)
	}
	wanted := "Value"
	if named, ok := t.(*types.Named); ok {
		wanted = named.Obj().Name()
	}
	return u.once(t.Underlying().String(), wanted, func(name string) string {
		words, fields := 0, ""
		if u.eachScalar(at, t, "", func(string, types.Type) { words++ }); words > mostWords {
			u.refuse(at, "%s is too large to be outside a buffer", t)
		}
		for _, m := range u.members(at, t) {
			fields += fmt.Sprintf(" %s %s;", u.typeName(at, m.Type), m.selector[1:])
		}
		if array, ok := t.Underlying().(*types.Array); ok {
			fields = fmt.Sprintf(" %s items[%d];", u.typeName(at, array.Elem()), array.Len())
		}
		return fmt.Sprintf("struct %s {%s }; NAME_TYPE(%[1]s)", name, fields)
	})
}

func (u *unit) zero(at ast.Node, t types.Type) string {
	if u.scalarOf(at, t) != notScalar {
		return u.literal(at, constant.MakeInt64(0), t)
	}
	of := u.typeName(at, t)
	return u.once("zero "+of, "zero", func(name string) string {
		var parts strings.Builder
		u.eachScalar(at, t, "v", func(part string, t types.Type) { fmt.Fprintf(&parts, " %s = %s;", part, u.zero(at, t)) })
		return fmt.Sprintf("FUNCTION %s %s(NOTHING) { %[1]s v;%[3]s return v; }", of, name, &parts)
	}) + "()"
}
