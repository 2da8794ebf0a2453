package translate

// Expressions. Go leaves it open when a variable is read among the calls of a statement, and its compiler reads it
// last. So only calls, slicings, && and || become statements here, and all else is text that is evaluated after them.

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// values also takes one call with several results.
func (f *function) values(list []ast.Expr) (values []operand) {
	for _, e := range list {
		if _, several := f.info.TypeOf(e).(*types.Tuple); several {
			if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
				return f.call(call)
			}
		}
		values = append(values, f.value(e))
	}
	return values
}

func (f *function) value(e ast.Expr) operand {
	t := f.info.TypeOf(e)
	if value := f.info.Types[e].Value; value != nil {
		return f.constant(e, value, t)
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if reference, local := f.scope[f.info.Uses[e]]; local && isReference(t) {
			return reference
		}
		return f.read(e, f.place(e), t)
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.StarExpr:
		return f.read(e, f.place(e), t)
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			return operand{code: f.logical(e)}
		}
		return operand{code: f.binary(e, e.Op, f.info.TypeOf(e.X), f.value(e.X), f.value(e.Y))}
	case *ast.CompositeLit:
		return operand{code: f.composite(e)}
	case *ast.SliceExpr:
		return f.slice(e)
	case *ast.CallExpr:
		if f.info.Types[e.Fun].IsType() {
			return operand{code: f.convert(e.Args[0], t)}
		}
		return f.call(e)[0]
	}
	f.refuse(e, "a GPU has no such expression")
	return operand{}
}

func (f *function) unary(e *ast.UnaryExpr) operand {
	if e.Op == token.AND {
		return f.place(e.X)
	}
	t, value := f.info.TypeOf(e), f.value(e.X).code
	if e.Op == token.SUB && f.scalarOf(e, t) == signed {
		return operand{code: "toInt(0u - toUint(" + value + "))"}
	}
	return operand{code: "(" + map[token.Token]string{token.SUB: "-", token.NOT: "!", token.XOR: "~"}[e.Op] + value + ")"}
}

func (f *function) logical(e *ast.BinaryExpr) string {
	result := f.declare("bool", "", f.value(e.X).code)
	f.line("if (%s%s) {", when(e.Op == token.LOR, "!"), result)
	f.line("%s = %s;\n}", result, f.value(e.Y).code)
	return result
}

func (f *function) constant(at ast.Node, value constant.Value, t types.Type) operand {
	return operand{code: f.literal(at, value, t), known: value}
}

// binary takes the type of the left operand.
func (f *function) binary(at ast.Node, op token.Token, t types.Type, left, right operand) string {
	kind, sums, shifts := f.scalarOf(at, t), op == token.ADD || op == token.SUB, op == token.SHL || op == token.SHR
	format := "(%s " + strings.ReplaceAll(op.String(), "%", "%%") + " %s)"
	switch {
	case kind == notScalar:
		f.refuse(at, "only numbers and booleans can be compared")
	case isIndex(t) && (op == token.MUL || op == token.SHL || sums && left.known == nil && right.known == nil):
		f.refuse(at, "an int may outgrow a GPU's 32 bits here; use uint32")
	case kind == signed && (op == token.QUO || op == token.REM) && (right.known == nil || constant.Sign(right.known) <= 0):
		f.refuse(at, "a signed divisor must be a positive constant")
	case shifts && right.known != nil && constant.Compare(right.known, token.GTR, constant.MakeInt64(31)):
		f.refuse(at, "a constant shift must be below 32")
	case kind == signed && op == token.REM:
		format = "restOf(%s, %s)"
	case kind == signed && op == token.SHR:
		format = "(%s >> min(toUint(%s), 31u))"
	case kind == signed && (sums || op == token.MUL || op == token.SHL):
		// C leaves their overflow undefined.
		left.code, right.code = "toUint("+left.code+")", "toUint("+right.code+")"
		return "toInt(" + f.binary(at, op, types.Typ[types.Uint32], left, right) + ")"
	case shifts && right.known == nil:
		format = map[token.Token]string{token.SHL: "shiftLeft", token.SHR: "shiftRight"}[op] + "(%s, toUint(%s))"
	case op == token.AND_NOT:
		format = "(%s & ~%s)"
	case kind == float && f.exact && (sums || op == token.MUL):
		format = map[token.Token]string{token.ADD: "exactSum", token.SUB: "exactDifference", token.MUL: "exactProduct"}[op] + "(%s, %s)"
	}
	return fmt.Sprintf(format, left.code, right.code)
}

// forbidsFusing looks for a float32 that is converted to one, which is how Go asks for a rounding.
func (f *function) forbidsFusing(body ast.Node) bool {
	isFloat := func(e ast.Expr) bool { return f.info.TypeOf(e).Underlying() == types.Typ[types.Float32] }
	for node := range ast.Preorder(body) {
		if e, ok := node.(*ast.CallExpr); ok && f.info.Types[e.Fun].IsType() && f.info.Types[e].Value == nil && isFloat(e) && isFloat(e.Args[0]) {
			return true
		}
	}
	return false
}

func (f *function) convert(e ast.Expr, to types.Type) string {
	from, value := f.info.TypeOf(e), f.value(e).code
	source, target := f.scalarOf(e, from), f.scalarOf(e, to)
	switch {
	case source == float && target == unsigned:
		f.refuse(e, "devices differ on a negative float as uint32; convert it to int32 first")
	case isIndex(to) && !isIndex(from):
		f.refuse(e, "a GPU's int is no wider than %s, and any integer can be an index", from)
	case f.typeName(e, from) == f.typeName(e, to):
		return value
	}
	return map[scalar]string{unsigned: "toUint", signed: "toInt", float: "toFloat"}[target] + "(" + value + ")"
}

func (f *function) composite(e *ast.CompositeLit) string {
	t, given, next := f.info.TypeOf(e), map[int]string{}, 0
	f.typeName(e, t) // refuses a map, whose keys are neither kind
	for _, element := range e.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			if fields, ok := t.Underlying().(*types.Struct); ok {
				next = slices.IndexFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool { return field.Name() == pair.Key.(*ast.Ident).Name })
			} else {
				key, _ := constant.Int64Val(constant.ToInt(f.info.Types[pair.Key].Value))
				next = int(key)
			}
			element = pair.Value
		}
		given[next], next = f.value(element).code, next+1
	}
	return f.construct(e, t, given)
}

func (f *function) slice(e *ast.SliceExpr) operand {
	whole, t := f.whole(e.X)
	if !isSlice(t) {
		f.refuse(e, "only a slice can be sliced")
	}
	low, high := "0u", whole.code+".count"
	if e.Low != nil {
		low = f.index(e.Low)
	}
	if e.High != nil {
		high = f.index(e.High)
	}
	if e.Max != nil {
		f.index(e.Max)
	}
	return f.freeze(e, t, operand{code: fmt.Sprintf("spanOf(%s, %s - %s)", f.element(e, whole, t, low).code, high, low), buffer: whole.buffer})
}

func (f *function) goBuiltin(e *ast.CallExpr, name string) string {
	if name == "len" && isSlice(f.info.TypeOf(e.Args[0])) {
		return "toInt(" + f.value(e.Args[0]).code + ".count)"
	}
	if name != "min" && name != "max" {
		f.refuse(e, "a GPU has no such %s", name)
	}
	kind, values := f.scalarOf(e, f.info.TypeOf(e)), f.values(e.Args)
	result := values[0].code
	for _, value := range values[1:] {
		result = fmt.Sprintf("%s%s(%s, %s)", name, when(kind == float, "Float"), result, value.code)
	}
	return f.declare(string(kind), "", result)
}
