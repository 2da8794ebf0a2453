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

// The most numbers in a value outside a buffer, and in one.
const mostInValue, mostInBuffer = 256, 1 << 28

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
func isIndex(t types.Type) bool { return types.Default(t).Underlying() == types.Typ[types.Int] }

func isSlice(t types.Type) bool   { _, ok := t.Underlying().(*types.Slice); return ok }
func isPointer(t types.Type) bool { _, ok := t.Underlying().(*types.Pointer); return ok }

func elementOf(t types.Type) types.Type {
	return t.Underlying().(interface{ Elem() types.Type }).Elem()
}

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
	number, fits := constant.Int64Val(constant.ToInt(value))
	if kind == unsigned && number == int64(uint32(number)) {
		return fmt.Sprintf("%du", number)
	}
	if !fits || number != int64(int32(number)) || isIndex(t) && max(number, -number) > mostInBuffer {
		u.refuse(at, "%s is too large for a GPU's int; use uint32", value)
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
			members = append(members, member{"." + identifier(t.Field(i).Name(), i) + "f", t.Field(i).Type()})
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

// eachWord visits the numbers of a value in the order that they have in a buffer.
func (u *unit) eachWord(at ast.Node, t types.Type, code string, visit func(part string, kind scalar)) {
	if kind := u.scalarOf(at, t); kind != notScalar {
		u.wordsIn(at, t)
		visit(code, kind)
		return
	}
	for _, m := range u.members(at, t) {
		u.eachWord(at, m.Type, code+m.selector, visit)
	}
}

func (u *unit) wordsIn(at ast.Node, t types.Type) int {
	return u.size(at, t, mostInBuffer, "a buffer", func(t types.Type) int {
		if isSlice(t) {
			return 2
		} else if kind := u.scalarOf(at, t); kind == boolean || kind == notScalar || isIndex(t) {
			u.refuse(at, "a buffer cannot hold %s; use uint32", t)
		}
		return 1
	})
}

// size adds up the parts that are neither structs nor arrays.
func (u *unit) size(at ast.Node, t types.Type, most int64, holder string, ofPart func(types.Type) int) int {
	var size int64
	switch whole := t.Underlying().(type) {
	case *types.Array:
		size = min(whole.Len(), most+1) * int64(u.size(at, whole.Elem(), most, holder, ofPart))
	case *types.Struct:
		for field := range whole.Fields() {
			size += int64(u.size(at, field.Type(), most, holder, ofPart))
		}
	default:
		return ofPart(t)
	}
	if size == 0 || size > most {
		u.refuse(at, "%s is empty or too large for %s", t, holder)
	}
	return int(size)
}

// typeName declares an array as a struct, which C too will copy. Types with the same parts are one, whatever their names.
func (u *unit) typeName(at ast.Node, t types.Type) string {
	if kind := u.scalarOf(at, t); kind != notScalar {
		return string(kind)
	}
	u.size(at, t, mostInValue, "a variable", func(types.Type) int { return 1 })
	wanted, fields := "Value", ""
	if named, ok := t.(*types.Named); ok {
		wanted = named.Obj().Name()
	}
	if array, ok := t.Underlying().(*types.Array); ok {
		fields = fmt.Sprintf(" %s items[%d];", u.typeName(at, array.Elem()), array.Len())
	} else {
		for _, m := range u.members(at, t) {
			fields += fmt.Sprintf(" %s %s;", u.typeName(at, m.Type), m.selector[1:])
		}
	}
	return u.once(fields, wanted, func(name string) string { return fmt.Sprintf("struct %s {%s }; NAME_TYPE(%[1]s)", name, fields) })
}

// construct returns a struct or an array of some members, by their numbers. The rest are zero.
func (u *unit) construct(at ast.Node, t types.Type, given map[int]string) string {
	of := u.typeName(at, t)
	var parts []string
	for i, m := range u.members(at, t) {
		if parts = append(parts, given[i]); given[i] == "" {
			parts[i] = u.zero(at, m.Type)
		}
	}
	list := strings.Join(parts, ", ")
	if array, ok := t.Underlying().(*types.Array); ok {
		list = fmt.Sprintf("ITEMS(%s) %s END", u.typeName(at, array.Elem()), list)
	}
	return fmt.Sprintf("(MAKE(%s) %s END)", of, list)
}

func (u *unit) zero(at ast.Node, t types.Type) string {
	if u.scalarOf(at, t) != notScalar {
		return u.literal(at, constant.MakeInt64(0), t)
	}
	return u.construct(at, t, nil)
}
