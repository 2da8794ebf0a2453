//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
)

// The C compiler is given an assertion for every constant, structure and field that the header files declare.
func TestDeclarationsAgreeWithTheCHeader(t *testing.T) {
	source := filepath.Join(t.TempDir(), "check.c")
	compile := func(text string) ([]byte, error) {
		if err := os.WriteFile(source, []byte("#include <stddef.h>\n#include <vulkan/vulkan_core.h>\n"+text), 0o600); err != nil {
			t.Fatal(err)
		}
		return exec.CommandContext(t.Context(), outside.Program(t, "gcc"), "-fsyntax-only", source).CombinedOutput()
	}
	if _, err := compile(""); err != nil {
		outside.Missing(t, "vulkan/vulkan_core.h")
	}
	var text strings.Builder
	claims := claimsOf(declarations(t))
	for _, claim := range claims {
		fmt.Fprintf(&text, "_Static_assert(%s, %[1]q);\n", claim)
	}
	if output, err := compile(text.String()); err != nil || len(claims) < 400 {
		t.Errorf("%d claims: %v\n%s", len(claims), err, output)
	}
}

func declarations(t *testing.T) *types.Scope {
	names, _ := filepath.Glob("header_*.go")
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	checked, err := (&types.Config{Importer: importer.ForCompiler(positions, "source", nil)}).Check("header", positions, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Scope()
}

func claimsOf(scope *types.Scope) (claims []string) {
	sizes := types.SizesFor("gc", runtime.GOARCH)
	word := regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+|64|\d`)
	for _, name := range scope.Names() {
		switch declared := scope.Lookup(name).(type) {
		case *types.Const:
			inC := "VK_" + strings.ToUpper(strings.Join(word.FindAllString(name, -1), "_"))
			claims = append(claims, fmt.Sprintf("%s == %sull", inC, declared.Val().ExactString()))
		case *types.TypeName:
			structure, ok := declared.Type().Underlying().(*types.Struct)
			if !ok {
				continue
			}
			inC := "Vk" + strings.ToUpper(name[:1]) + name[1:]
			claims = append(claims, fmt.Sprintf("sizeof(%s) == %d", inC, sizes.Sizeof(structure)))
			fields := slices.Collect(structure.Fields())
			for i, offset := range sizes.Offsetsof(fields) {
				// A field whose name Go reserves has a capital.
				if field := strings.ToLower(fields[i].Name()[:1]) + fields[i].Name()[1:]; field != "_" {
					claims = append(claims, fmt.Sprintf("offsetof(%s, %s) == %d", inC, field, offset),
						fmt.Sprintf("sizeof(((%s *)0)->%s) == %d", inC, field, sizes.Sizeof(fields[i].Type())))
				}
			}
		}
	}
	return claims
}
