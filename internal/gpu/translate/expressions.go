package translate

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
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
		return operand{code: f.literal(e, value, t)}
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
		left := f.value(e.X).code
		return operand{code: f.binary(e.Y, e.Op, f.info.TypeOf(e.X), left, f.value(e.Y).code)}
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
		place := f.place(e.X)
		if place.feature != "" {
			f.refuse(e, "a field with a feature must be read by its name")
		}
		return place
	}
	t, value := f.info.TypeOf(e), f.value(e.X).code
	if e.Op == token.SUB && f.scalarOf(e, t) != float {
		return operand{code: f.binary(e.X, token.SUB, t, f.zero(e, t), value)}
	}
	return operand{code: "(" + map[token.Token]string{token.SUB: "-", token.NOT: "!", token.XOR: "~"}[e.Op] + value + ")"}
}

func (f *function) logical(e *ast.BinaryExpr) string {
	result := f.declare("bool", "", f.value(e.X).code)
	f.line("if (%s%s) {", when(e.Op == token.LOR, "!"), result)
	f.line("%s = %s;\n}", result, f.value(e.Y).code)
	return result
}

// binary takes the type of the left operand, and the expression of the right.
func (f *function) binary(e ast.Expr, op token.Token, t types.Type, left, right string) string {
	kind, known := f.scalarOf(e, t), f.info.Types[e].Value
	divides := op == token.QUO || op == token.REM
	switch {
	case kind == notScalar:
		f.refuse(e, "only numbers and booleans can be compared")
	case isIndex(t) && (op == token.MUL || op == token.SHL):
		f.refuse(e, "an int may outgrow a GPU's 32 bits here; use uint32")
	case kind == signed && divides && (known == nil || constant.Sign(known) <= 0):
		f.refuse(e, "a signed divisor must be a positive constant")
	case kind == signed && op == token.REM:
		return fmt.Sprintf("(%s - %[1]s / %s * %[2]s)", left, right)
	case kind == signed && op == token.SHR:
		return fmt.Sprintf("(%s >> min(toUint(%s), 31u))", left, right)
	case kind == signed && slices.Contains([]token.Token{token.ADD, token.SUB, token.MUL, token.SHL}, op):
		// C leaves their overflow undefined.
		return "toInt(" + f.binary(e, op, types.Typ[types.Uint32], "toUint("+left+")", "toUint("+right+")") + ")"
	case (op == token.SHL || op == token.SHR) && (known == nil || constant.Compare(known, token.GTR, constant.MakeInt64(31))):
		return fmt.Sprintf("%s(%s, toUint(%s))", map[token.Token]string{token.SHL: "shiftLeft", token.SHR: "shiftRight"}[op], left, right)
	case op == token.AND_NOT:
		return fmt.Sprintf("(%s & ~%s)", left, right)
	case kind == float && f.exact && (op == token.ADD || op == token.SUB || op == token.MUL):
		return fmt.Sprintf("%s(%s, %s)", map[token.Token]string{token.ADD: "exactSum", token.SUB: "exactDifference", token.MUL: "exactProduct"}[op], left, right)
	}
	return fmt.Sprintf("(%s %s %s)", left, op, right)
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
	case isIndex(to) && source != signed:
		f.refuse(e, "a %s may not fit a GPU's int", from)
	case f.typeName(e, from) == f.typeName(e, to):
		return value
	case target == notScalar:
		f.refuse(e, "%s cannot become %s", from, to)
	}
	return map[scalar]string{unsigned: "toUint", signed: "toInt", float: "toFloat"}[target] + "(" + value + ")"
}

func (f *function) composite(e *ast.CompositeLit) string {
	t := f.info.TypeOf(e)
	members, assignments, next := f.members(e, t), "", 0
	result := f.declare(f.typeName(e, t), "", f.zero(e, t))
	for _, element := range e.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			if fields, ok := t.Underlying().(*types.Struct); ok {
				next = slices.Index(slices.Collect(fields.Fields()), f.info.Uses[pair.Key.(*ast.Ident)].(*types.Var))
			} else {
				key, _ := constant.Int64Val(constant.ToInt(f.info.Types[pair.Key].Value))
				next = int(key)
			}
			element = pair.Value
		}
		assignments, next = assignments+fmt.Sprintf("%s%s = %s;\n", result, members[next].selector, f.value(element).code), next+1
	}
	f.body.WriteString(assignments)
	return result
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
	return operand{code: fmt.Sprintf("spanOf(%s, %s - %s)", f.element(e, whole, t, low).code, high, low), buffer: whole.buffer}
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
