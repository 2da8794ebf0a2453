package translate

// Statements.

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
			f.update(s.Lhs[0], f.place(s.Lhs[0]), s.Tok-token.ADD_ASSIGN+token.ADD, f.value(s.Rhs[0]))
		}
	case *ast.IncDecStmt:
		f.update(s.X, f.place(s.X), s.Tok-token.INC+token.ADD, f.constant(s, constant.MakeInt64(1), f.info.TypeOf(s.X)))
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

// choice writes a chain of ifs, since a case may be any expression.
func (f *function) choice(s *ast.SwitchStmt) {
	defer func(was bool) { f.inSwitch = was }(f.inSwitch)
	f.statement(s.Init)
	tag, t, open := operand{code: "true"}, types.Type(types.Typ[types.Bool]), 0
	if f.inSwitch = true; s.Tag != nil {
		t = f.info.TypeOf(s.Tag)
		tag = f.freeze(s, t, f.value(s.Tag))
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
			f.line("%s = %s;\n}", matches, f.binary(e, token.EQL, t, tag, f.value(e)))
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
		count = f.literal(s, rounds, types.Typ[map[scalar]types.BasicKind{signed: types.Int32, unsigned: types.Uint32}[kind]])
		f.body.WriteString(when(constant.Compare(rounds, token.LEQ, constant.MakeInt64(mostUnrolled)), "UNROLL "))
	}
	f.line("for (%s %s = 0%s; %[2]s < %[4]s; %[2]s++) {", kind, counter, when(kind == unsigned, "u"), count)
	left, values := []ast.Expr{s.Key, s.Value}, []operand{{code: counter}, {}}
	places := f.targets(left)
	if s.Value != nil {
		values[1] = f.freeze(s, elementOf(t), f.read(s, f.element(s, list, t, "toUint("+counter+")"), elementOf(t)))
	}
	f.store(left, places, values)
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
		given := map[int]string{}
		for i, value := range values {
			given[i] = value.code
		}
		result = " " + f.construct(s, together(f.results), given)
	}
	f.returns = true
	f.line("return%s;", result)
}
