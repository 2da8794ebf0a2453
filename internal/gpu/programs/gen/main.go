// Command gen translates the kernel's programs, from the folder of package programs.
//
// The compilers of GLSL differ from version to version. So they are only run for a program whose text has changed, or
// whose SPIR-V is not what was made of it.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
	"github.com/kiln-bake/kiln/internal/gpu/translate"
)

func main() {
	log.SetFlags(0)
	files, err := generate(".", translate.Compile)
	if err == nil {
		err = os.RemoveAll(programs.Folder)
	}
	if err == nil {
		err = os.CopyFS(programs.Folder, files)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(folder string, compile func(*compute.Source) error) (fstest.MapFS, error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "..", "..", "kernel", "*.go")) // the pattern is sound
	sources, err := translate.Files(slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") })...)
	if err != nil {
		return nil, err
	}
	earlier, files := programs.Read(os.DirFS(folder)), fstest.MapFS{}
	add := func(name string, data []byte) {
		if len(data) > 0 {
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	for _, s := range sources {
		old := earlier[s.Name]
		if old != nil {
			s.SPIRV, s.BankedSPIRV = old.SPIRV, old.BankedSPIRV
		}
		if old == nil || old.Stamp != stamp(s) {
			if err := compile(s); err != nil {
				return nil, err
			}
		}
		s.Stamp = stamp(s)
		add(s.Name+programs.OpenCL, []byte(s.OpenCL))
		add(s.Name+programs.SPIRV, s.SPIRV)
		add(s.Name+programs.BankedSPIRV, s.BankedSPIRV)
	}
	index, err := json.MarshalIndent(sources, "", "\t")
	add(programs.Index, append(index, '\n'))
	return files, err
}

func stamp(s *compute.Source) string {
	return fmt.Sprintf("%x", sha256.Sum256(slices.Concat([]byte(s.GLSL), s.SPIRV, s.BankedSPIRV)))
}
