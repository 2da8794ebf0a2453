package translate

// Functions and calls. Each call becomes a statement of its own, which keeps Go's order of evaluation.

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

// freeze returns a value that later statements cannot change.
func (f *function) freeze(at ast.Node, t types.Type, value operand) operand {
	if !isPointer(t) || value.buffer != nil {
		value.code = f.declare(f.carrier(at, t), "", value.code)
	}
	return value
}

func (f *function) define(at ast.Node, object types.Object, value operand) {
	if isReference(object.Type()) {
		f.scope[object] = f.freeze(at, object.Type(), value)
	} else {
		f.scope[object] = operand{code: f.declare(f.typeName(at, object.Type()), object.Name(), value.code), variable: new(variable)}
	}
}

func (f *function) invoke(at ast.Node, declaration *ast.FuncDecl, arguments []operand) (results []operand) {
	callee := f.specialise(at, declaration, arguments)
	var codes []string
	for i, argument := range arguments {
		if codes = append(codes, argument.code); argument.variable == nil {
			continue
		}
		if codes[i] = "ADDRESS(" + argument.code + ")"; callee.parameters[i].variable.written {
			// GLSL copies such an argument in and out.
			if slices.ContainsFunc(slices.Concat(arguments[:i], arguments[i+1:]), argument.overlaps) {
				f.refuse(at, "two pointers into one variable are passed to %s, which writes through one", declaration.Name)
			}
			argument.variable.written = true
		}
	}
	call := fmt.Sprintf("%s(%s%s)", callee.name, when(callee.takesBuffers, "BUFFERS "), strings.Join(codes, ", "))
	switch callee.results.Len() {
	case 0:
		f.line("%s;", call)
	case 1:
		results = []operand{{code: f.declare(callee.resultType, "", call), buffer: callee.resultBuffer}}
	default:
		all := f.declare(callee.resultType, "", call)
		for _, m := range f.members(at, together(callee.results)) {
			results = append(results, operand{code: all + m.selector})
		}
	}
	return results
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
	f.statements(declaration.Body.List)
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

func (f *function) call(e *ast.CallExpr) []operand {
	var arguments []operand
	var object types.Object
	switch name := ast.Unparen(e.Fun).(type) {
	case *ast.Ident:
		object = f.info.Uses[name]
	case *ast.SelectorExpr:
		if selection := f.info.Selections[name]; selection != nil && selection.Kind() == types.MethodVal {
			object = selection.Obj()
			receiver, t := f.follow(name.X, selection.Index()[:len(selection.Index())-1])
			if !isPointer(object.Type().(*types.Signature).Recv().Type()) {
				receiver = f.read(e, receiver, t)
			}
			arguments = append(arguments, receiver)
		}
	}
	if _, ok := object.(*types.Builtin); ok {
		return []operand{{code: f.goBuiltin(e, object.Name())}}
	}
	declaration := f.functions[object]
	if declaration == nil {
		f.refuse(e, "only the package's own functions can be called")
	}
	if arguments = append(arguments, f.values(e.Args)...); f.isBuiltin(object) {
		return []operand{{code: f.intrinsic(e, object.Name(), arguments)}}
	}
	return f.invoke(e, declaration, arguments)
}

func (f *function) intrinsic(e *ast.CallExpr, name string, arguments []operand) string {
	var codes []string
	for _, argument := range arguments {
		if argument.variable != nil {
			f.refuse(e, "%s takes a pointer into a buffer", name)
		} else if argument.buffer != nil {
			argument.buffer.Written, argument.code = true, fmt.Sprintf("words%d[%s]", argument.buffer.Number, argument.code)
		}
		codes = append(codes, argument.code)
	}
	return f.declare(f.typeName(e, f.info.TypeOf(e)), "", name+"("+strings.Join(codes, ", ")+")")
}
