package translate

// A program's entry, and the text around it.

import (
	"embed"
	"fmt"
	"go/ast"
	"go/types"
	"strings"
	"text/template"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

//go:embed *.tmpl
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "*.tmpl"))

// unit is one program under way. The templates read its exported fields.
type unit struct {
	*source
	Buffers []*buffer
	Numbers int
	// Text holds the declarations so far, each after all that it uses. Entry runs the invocation named id.
	Text  strings.Builder
	Entry string

	declared   map[string]string
	translated map[string]*function
	features   []string
}

type buffer struct {
	Number  int
	Written bool
	// Banks has the bindings of all but the first.
	Banks []int
	// featured is a read that trusts a feature.
	featured ast.Node
}

// once returns the name of a declaration, which is written at its first use.
func (u *unit) once(key, name string, write func(name string) string) string {
	if u.declared[key] == "" {
		name = identifier(name, len(u.declared))
		u.declared[key] = name
		text := write(name)
		u.Text.WriteString(text + "\n")
	}
	return u.declared[key]
}

func (s *source) program(declaration *ast.FuncDecl, banked string) *compute.Source {
	u := &unit{source: s, Numbers: 2, declared: map[string]string{}, translated: map[string]*function{}}
	signature := s.info.Defs[declaration.Name].Type().(*types.Signature)
	parameters := signature.Params()
	if signature.Recv() != nil || signature.Results().Len() > 0 || parameters.Len() == 0 || parameters.At(0).Type().Underlying() != types.Typ[types.Uint32] {
		s.refuse(declaration, "a program is a function of a uint32 and more, with no results")
	}
	entry, arguments := &function{unit: u, body: new(strings.Builder)}, []operand{{code: "id"}}
	next := func() string { u.Numbers++; return fmt.Sprint("number", u.Numbers-1) }
	var spread *buffer
	for i := 1; i < parameters.Len(); i++ {
		parameter := parameters.At(i)
		if !isReference(parameter.Type()) {
			arguments = append(arguments, operand{code: entry.newName(parameter.Name())})
			entry.line("%s %s;", u.typeName(declaration, parameter.Type()), arguments[i].code)
			u.eachWord(declaration, parameter.Type(), arguments[i].code, func(part string, kind scalar) { entry.line("%s = %s;", part, kind.fromWord(next())) })
			continue
		}
		argument := operand{code: next(), buffer: &buffer{Number: len(u.Buffers)}}
		if isSlice(parameter.Type()) {
			argument.code = fmt.Sprintf("spanOf(%s, %s)", argument.code, next())
		}
		if u.Buffers, arguments = append(u.Buffers, argument.buffer), append(arguments, argument); parameter.Name() == banked {
			spread = argument.buffer
		}
	}
	entry.invoke(declaration, declaration, arguments)
	if banked != "" && (spread == nil || spread.Written) {
		s.refuse(declaration, "%s is not a pointer or slice that is only read", banked)
	}
	for _, b := range u.Buffers {
		if b.Written && b.featured != nil {
			s.refuse(b.featured, "a field with a feature must be in a buffer that is only read")
		}
	}
	if u.Numbers > compute.MostNumbers || len(u.Buffers)+compute.Banks-1 > compute.MostBuffers || len(u.features) > 32 {
		s.refuse(declaration, "%s has too many parameters or features", declaration.Name)
	}
	for bank := 0; spread != nil && bank < compute.Banks-1; bank++ {
		spread.Banks = append(spread.Banks, len(u.Buffers)+bank)
	}
	u.Entry = entry.body.String()
	return &compute.Source{
		Name: declaration.Name.Name, Buffers: len(u.Buffers), Numbers: u.Numbers, Features: u.features, Banked: spread != nil,
		GLSL: u.in("glsl.tmpl"), OpenCL: u.in("opencl.tmpl"),
	}
}

func (u *unit) in(language string) string {
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, language, u); err != nil {
		panic(err) // the templates are ours
	}
	return text.String()
}
