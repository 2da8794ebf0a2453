package translate

// Calls. Each becomes a statement of its own, which keeps Go's order of evaluation.

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

func (f *function) call(e *ast.CallExpr) []operand {
	var arguments []operand
	var object types.Object
	switch name := ast.Unparen(e.Fun).(type) {
	case *ast.Ident:
		object = f.info.Uses[name]
	case *ast.SelectorExpr:
		if selection := f.info.Selections[name]; selection != nil && selection.Kind() == types.MethodVal {
			object, arguments = selection.Obj(), []operand{f.receiver(name.X, selection)}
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

// receiver follows embedded fields, and takes an address or a value as the method asks.
func (f *function) receiver(e ast.Expr, method *types.Selection) operand {
	fields, byPointer := method.Index()[:len(method.Index())-1], isPointer(method.Obj().(*types.Func).Signature().Recv().Type())
	if given := isPointer(f.info.TypeOf(e)); len(fields) == 0 && given == byPointer {
		return f.value(e)
	} else if len(fields) == 0 && byPointer {
		return f.place(e)
	}
	place, t := f.follow(e, fields)
	if byPointer {
		return place
	}
	return f.read(e, place, t)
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
