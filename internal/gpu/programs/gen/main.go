// Command gen translates the kernel's programs into the current folder.
//
// Compiling GLSL takes glslangValidator and spirv-opt, whose output differs from version to version. So it is only done
// for a program whose text has changed, or whose SPIR-V is not what was made of it.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/gpu/translate"
)

func main() {
	log.SetFlags(0)
	if err := generate("../../kernel", "generated"); err != nil {
		log.Fatal(err)
	}
}

func generate(kernel, folder string) error {
	files, err := wanted(kernel, os.DirFS(folder), translate.Compile)
	if err == nil {
		err = os.RemoveAll(folder)
	}
	if err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}
