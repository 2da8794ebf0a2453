package translate

// Declarations and assignments.

import (
	"go/ast"
	"go/token"
)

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
	places, values := f.targets(left), f.values(right)
	for i := 0; len(right) > 1 && i < len(right); i++ {
		values[i] = f.freeze(right[i], f.info.TypeOf(right[i]), values[i])
	}
	f.store(left, places, values)
}

// targets finds the places that are assigned to. A new variable and a blank have none.
func (f *function) targets(left []ast.Expr) []operand {
	places := make([]operand, len(left))
	for i, e := range left {
		if name, ok := ast.Unparen(e).(*ast.Ident); e != nil && (!ok || name.Name != "_" && f.info.Defs[name] == nil) {
			places[i] = f.place(e)
		}
	}
	return places
}

// store first pins all the places that an earlier one of its assignments could move.
func (f *function) store(left []ast.Expr, places, values []operand) {
	for i := 1; i < len(places); i++ {
		places[i] = f.pin(places[i])
	}
	for i, e := range left {
		if name, ok := e.(*ast.Ident); places[i].code != "" {
			f.write(e, places[i], f.info.TypeOf(e), values[i].code)
		} else if ok && name.Name != "_" {
			f.define(e, f.info.Defs[name], values[i])
		}
	}
}

func (f *function) update(left ast.Expr, place operand, op token.Token, value operand) {
	t := f.info.TypeOf(left)
	f.write(left, place, t, f.binary(left, op, t, f.read(left, place, t), value))
}
