package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

func (f *function) statements(list []ast.Stmt) {
	for _, s := range list {
		f.statement(s)
	}
}

// Every variable has a name of its own, so Go's scopes need no braces.
func (f *function) statement(s ast.Stmt) {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.BlockStmt:
		f.statements(s.List)
	case *ast.ExprStmt:
		call, ok := ast.Unparen(s.X).(*ast.CallExpr)
		if !ok {
			f.refuse(s, "a GPU has no such statement")
		}
		f.call(call)
	case *ast.DeclStmt:
		f.variables(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			f.assign(s.Lhs, s.Rhs)
		} else {
			place := f.place(s.Lhs[0])
			f.update(s.Lhs[0], place, s.Tok-token.ADD_ASSIGN+token.ADD, s.Rhs[0], f.value(s.Rhs[0]).code)
		}
	case *ast.IncDecStmt:
		f.update(s.X, f.place(s.X), s.Tok-token.INC+token.ADD, s.X, f.literal(s, constant.MakeInt64(1), f.info.TypeOf(s.X)))
	case *ast.IfStmt:
		f.statement(s.Init)
		f.line("if (%s) {", f.value(s.Cond).code)
		if f.statement(s.Body); s.Else != nil {
			f.line("} else {")
			f.statement(s.Else)
		}
		f.line("}")
	case *ast.SwitchStmt:
		f.choice(s)
	case *ast.ForStmt:
		f.statement(s.Init)
		if f.line("for (;;) {"); s.Cond != nil {
			f.line("if (!%s) break;", f.value(s.Cond).code)
		}
		f.loopBody(s.Body, s.Post)
	case *ast.RangeStmt:
		f.over(s)
	case *ast.BranchStmt:
		f.branch(s)
	case *ast.ReturnStmt:
		f.leave(s)
	default:
		f.refuse(s, "a GPU has no such statement")
	}
}

func (f *function) variables(declaration *ast.GenDecl) {
	for i := 0; declaration.Tok == token.VAR && i < len(declaration.Specs); i++ {
		spec := declaration.Specs[i].(*ast.ValueSpec)
		var names []ast.Expr
		for _, name := range spec.Names {
			if names = append(names, name); spec.Values == nil {
				f.define(name, f.info.Defs[name], operand{code: f.zero(name, f.info.TypeOf(name))})
			}
		}
		if spec.Values != nil {
			f.assign(names, spec.Values)
		}
	}
}

func (f *function) assign(left, right []ast.Expr) {
	setters := make([]func(operand), len(left))
	for i, e := range left {
		setters[i] = f.setter(e)
	}
	values := f.values(right)
	for i := 0; len(right) > 1 && i < len(right); i++ {
		values[i] = f.freeze(right[i], f.info.TypeOf(right[i]), values[i])
	}
	for i, set := range setters {
		set(values[i])
	}
}

// setter finds a place before the value for it is known.
func (f *function) setter(e ast.Expr) func(value operand) {
	if name, ok := e.(*ast.Ident); e == nil || ok && name.Name == "_" {
		return func(operand) {}
	} else if ok && f.info.Defs[name] != nil {
		return func(value operand) { f.define(e, f.info.Defs[name], value) }
	}
	place := f.place(e)
	return func(value operand) { f.write(e, place, f.info.TypeOf(e), value.code) }
}

func (f *function) update(left ast.Expr, place operand, op token.Token, right ast.Expr, value string) {
	t := f.info.TypeOf(left)
	f.write(left, place, t, f.binary(right, op, t, f.read(left, place, t).code, value))
}

// choice writes a chain of ifs, since a case may be any expression.
func (f *function) choice(s *ast.SwitchStmt) {
	defer func(was bool) { f.inSwitch = was }(f.inSwitch)
	f.statement(s.Init)
	tag, t, open := "true", types.Type(types.Typ[types.Bool]), 0
	if f.inSwitch = true; s.Tag != nil {
		t = f.info.TypeOf(s.Tag)
		tag = f.freeze(s, t, f.value(s.Tag)).code
	}
	var otherwise []ast.Stmt
	for _, clause := range s.Body.List {
		clause := clause.(*ast.CaseClause)
		if clause.List == nil {
			otherwise = clause.Body
			continue
		}
		matches := f.declare("bool", "", "false")
		for i, e := range clause.List {
			f.line("%s{", when(i > 0, "if (!"+matches+") "))
			f.line("%s = %s;\n}", matches, f.binary(e, token.EQL, t, tag, f.value(e).code))
		}
		f.line("if (%s) {", matches)
		f.statements(clause.Body)
		f.line("} else {")
		open++
	}
	for f.statements(otherwise); open > 0; open-- {
		f.line("}")
	}
}

func (f *function) loopBody(body *ast.BlockStmt, next ast.Stmt) {
	defer func(next ast.Stmt, inSwitch bool) { f.next, f.inSwitch = next, inSwitch }(f.next, f.inSwitch)
	f.next, f.inSwitch = next, false
	f.statement(body)
	f.statement(next)
	f.line("}")
}

func (f *function) over(s *ast.RangeStmt) {
	const mostUnrolled = 16
	t, counter := f.info.TypeOf(s.X), f.newName("i")
	kind, rounds := signed, f.info.Types[s.X].Value
	var list operand
	var count string
	switch u := t.Underlying().(type) {
	case *types.Basic:
		kind, count = f.scalarOf(s, t), f.freeze(s, t, f.value(s.X)).code
	case *types.Slice:
		list = f.freeze(s, t, f.value(s.X))
		count = "toInt(" + list.code + ".count)"
	case *types.Array:
		if rounds, list = constant.MakeInt64(u.Len()), f.place(s.X); s.Value != nil {
			list = f.freeze(s, t, f.read(s, list, t))
		}
	default:
		f.refuse(s, "a range must be over a number, an array or a slice")
	}
	if rounds != nil {
		count = rounds.ExactString()
		f.body.WriteString(when(constant.Compare(rounds, token.LEQ, constant.MakeInt64(mostUnrolled)), "UNROLL "))
		count += when(kind == unsigned, "u")
	}
	f.line("for (%s %s = 0%s; %[2]s < %[4]s; %[2]s++) {", kind, counter, when(kind == unsigned, "u"), count)
	setKey, setValue := f.setter(s.Key), f.setter(s.Value)
	if s.Value != nil {
		setValue(f.read(s, f.element(s, list, t, "toUint("+counter+")"), t.Underlying().(interface{ Elem() types.Type }).Elem()))
	}
	setKey(operand{code: counter})
	f.loopBody(s.Body, nil)
}

func (f *function) branch(s *ast.BranchStmt) {
	if s.Label != nil || s.Tok == token.FALLTHROUGH || s.Tok == token.BREAK && f.inSwitch {
		f.refuse(s, "only a loop can be left or continued, and only the innermost")
	}
	if s.Tok == token.CONTINUE {
		f.statement(f.next)
	}
	f.line("%s;", s.Tok)
}

func (f *function) leave(s *ast.ReturnStmt) {
	values := f.values(s.Results)
	for i := len(values); i < f.results.Len(); i++ {
		values = append(values, operand{code: f.scope[f.results.At(i)].code})
	}
	result := ""
	if len(values) == 1 {
		if values[0].variable != nil || f.resultBuffer != nil && f.resultBuffer != values[0].buffer {
			f.refuse(s, "a pointer that is returned must always lead into one buffer")
		}
		result, f.resultBuffer = " "+values[0].code, values[0].buffer
	} else if len(values) > 1 {
		result = " " + f.newName("results")
		f.line("%s%s;", f.resultType, result)
		for i, m := range f.members(s, together(f.results)) {
			f.line("%s%s = %s;", result[1:], m.selector, values[i].code)
		}
	}
	f.line("return%s;", result)
}
