package translate

// Functions and their variables.

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// function is one of the source's, for pointers that lead to certain buffers.
type function struct {
	*unit
	name       string // empty until it is written
	parameters []operand
	results    *types.Tuple
	resultType string
	// resultBuffer is for a function that returns a pointer or slice.
	resultBuffer *buffer
	takesBuffers bool
	returns      bool
	// exact forbids fusing its arithmetic.
	exact bool

	scope map[types.Object]operand
	body  *strings.Builder
	names int
	// next ends a round of the innermost loop.
	next     ast.Stmt
	inSwitch bool
}

func (f *function) line(format string, values ...any) { fmt.Fprintf(f.body, format+"\n", values...) }

func (f *function) newName(wanted string) string {
	f.names++
	return identifier(wanted, f.names) + "v"
}

func (f *function) declare(typeName, wanted, value string) string {
	name := f.newName(wanted)
	f.line("%s %s = %s;", typeName, name, value)
	return name
}

// carrier is the type that holds a value, or the address of a pointer.
func (f *function) carrier(at ast.Node, t types.Type) string {
	if isSlice(t) {
		return "Span"
	} else if isPointer(t) {
		return "uint"
	}
	return f.typeName(at, t)
}

func (f *function) define(at ast.Node, object types.Object, value operand) {
	if isReference(object.Type()) {
		f.scope[object] = f.freeze(at, object.Type(), value)
	} else {
		f.scope[object] = operand{code: f.declare(f.typeName(at, object.Type()), object.Name(), value.code), variable: new(variable)}
	}
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// together is the one type of a function's results.
func together(results *types.Tuple) types.Type {
	if results.Len() == 1 {
		return results.At(0).Type()
	}
	var fields []*types.Var
	for result := range results.Variables() {
		fields = append(fields, types.NewField(0, nil, fmt.Sprint("result", len(fields)), result.Type(), false))
	}
	return types.NewStruct(fields, nil)
}

func (u *unit) specialise(at ast.Node, declaration *ast.FuncDecl, arguments []operand) *function {
	key := fmt.Sprint(declaration.Pos())
	for _, argument := range arguments {
		key += fmt.Sprintf(" %p", argument.buffer)
	}
	if f := u.translated[key]; f != nil {
		if f.name == "" {
			u.refuse(at, "%s calls itself", declaration.Name)
		}
		return f
	}
	signature := u.info.Defs[declaration.Name].Type().(*types.Signature)
	if signature.Variadic() || signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0 {
		u.refuse(at, "%s is variadic or generic", declaration.Name)
	}
	f := &function{unit: u, results: signature.Results(), resultType: "void", scope: map[types.Object]operand{}, body: new(strings.Builder)}
	u.translated[key], f.exact = f, f.forbidsFusing(declaration.Body)
	parameters := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		parameters = slices.Insert(parameters, 0, signature.Recv())
	}
	f.translate(declaration, parameters, arguments)
	return f
}

func (f *function) translate(declaration *ast.FuncDecl, parameters []*types.Var, arguments []operand) {
	list := make([]string, len(parameters))
	for i, parameter := range parameters {
		name, place := f.newName(parameter.Name()), operand{buffer: arguments[i].buffer}
		if place.code, list[i] = name, f.carrier(declaration, parameter.Type())+" "+name; place.buffer == nil {
			place.variable = new(variable)
		}
		if pointer, ok := parameter.Type().Underlying().(*types.Pointer); ok && place.buffer == nil {
			place.code, list[i] = "AT("+name+")", fmt.Sprintf("(%s) %s", f.typeName(declaration, pointer.Elem()), name)
		}
		f.scope[parameter], f.parameters, f.takesBuffers = place, append(f.parameters, place), f.takesBuffers || place.buffer != nil
	}
	if f.results.Len() > 0 {
		f.resultType = f.carrier(declaration, together(f.results))
	}
	for result := range f.results.Variables() {
		if result.Name() != "" {
			f.define(declaration, result, operand{code: f.zero(declaration, result.Type())})
		}
	}
	if f.statements(declaration.Body.List); f.results.Len() > 0 && !f.returns {
		f.refuse(declaration, "%s never returns", declaration.Name)
	}
	for i, place := range f.parameters {
		if arguments[i].variable != nil {
			list[i] = map[bool]string{false: "READS", true: "CHANGES"}[place.variable.written] + list[i]
		}
	}
	f.name = f.once(fmt.Sprintf("%p", f), declaration.Name.Name, func(name string) string {
		all := when(f.takesBuffers, "TAKES_BUFFERS ") + strings.Join(list, ", ") + when(len(list) == 0, "NOTHING")
		return fmt.Sprintf("FUNCTION %s %s(%s) {\n%s}", f.resultType, name, all, f.body)
	})
}
