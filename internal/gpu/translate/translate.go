// Package translate turns the kernel's Go into GLSL and OpenCL C. It writes one text that is both, and a template for
// each language supplies the words in which they differ. What it cannot give Go's meaning, it refuses.
//
// A program is a function marked //kiln:program, whose first parameter numbers the invocation. Each of its pointers
// and slices is a buffer of words, and one that the mark names may be spread over several. Neither language has Go's
// pointers, so one into a buffer becomes an address, and a function is written anew for each place that its pointers
// lead to.
package translate

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// source is the package that is being translated.
type source struct {
	files     *token.FileSet
	info      types.Info
	functions map[types.Object]*ast.FuncDecl
}

type refusal struct{ error }

func (s *source) refuse(at ast.Node, format string, values ...any) {
	panic(refusal{fmt.Errorf("%s: %s", s.files.Position(at.Pos()), fmt.Sprintf(format, values...))})
}

// isBuiltin reports whether something is declared in builtin.go, and so is the templates' to supply.
func (s *source) isBuiltin(object types.Object) bool {
	return filepath.Base(s.files.Position(object.Pos()).Filename) == "builtin.go"
}

// Files translates the programs of one package. One may be compiled without a feature if every number and slice
// with that feature's tag is zero or empty, and then drops the code that depends on them.
func Files(paths ...string) (programs []*compute.Source, err error) {
	s := &source{files: token.NewFileSet(), functions: map[types.Object]*ast.FuncDecl{}, info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	files := make([]*ast.File, len(paths))
	for i, path := range paths {
		if files[i], err = parser.ParseFile(s.files, path, nil, parser.ParseComments); err != nil {
			return nil, err
		}
	}
	if _, err := (&types.Config{Importer: importer.ForCompiler(s.files, "source", nil)}).Check("", s.files, files, &s.info); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			refused, ok := cause.(refusal)
			if !ok {
				panic(cause)
			}
			programs, err = nil, refused.error
		}
	}()
	for _, function := range s.index(files) {
		for _, comment := range function.Doc.List {
			if banked, marked := strings.CutPrefix(comment.Text, "//kiln:program"); marked {
				programs = append(programs, s.program(function, strings.TrimSpace(banked)))
			}
		}
	}
	return programs, nil
}

// index returns the functions that have a comment.
func (s *source) index(files []*ast.File) (commented []*ast.FuncDecl) {
	for _, file := range files {
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Body != nil {
				if s.functions[s.info.Defs[function.Name]] = function; function.Doc != nil {
					commented = append(commented, function)
				}
			}
		}
	}
	return commented
}

var notLetters = regexp.MustCompile(`[^A-Za-z]+`)

// identifier returns a name that neither language reserves. A local's then ends in v and a field's in f, so that
// neither hides a function or a type.
func identifier(name string, number int) string {
	if name = notLetters.ReplaceAllString(name, ""); name == "" || name == "gl" || name == "GL" {
		name = "t"
	}
	return fmt.Sprintf("%s_%d", name, number)
}
