package translate

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Compile makes a program's SPIR-V with glslangValidator and spirv-opt. Inlining is left to the driver, since it
// would make the file many times as large.
func Compile(s *compute.Source) (err error) {
	if s.SPIRV, err = compile(s, 0); err == nil && s.Banked {
		s.BankedSPIRV, err = compile(s, 1)
	}
	return err
}

func compile(s *compute.Source, banked int) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kiln")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	glsl, spirv := filepath.Join(folder, s.Name+".comp"), filepath.Join(folder, s.Name+".spv")
	if err := os.WriteFile(glsl, []byte(s.GLSL), 0o666); err != nil {
		return nil, err
	}
	for _, command := range [][]string{
		{"glslangValidator", "--target-env", "vulkan1.1", "-g0", fmt.Sprint("-DBANKED=", banked), "-o", spirv, glsl},
		{"spirv-opt", "--target-env=vulkan1.1", "--eliminate-dead-functions", "--scalar-replacement=0", "--ssa-rewrite", "--simplify-instructions",
			"--eliminate-dead-branches", "--eliminate-dead-code-aggressive", "--merge-blocks", "--compact-ids", "-o", spirv, spirv},
	} {
		if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%s: %w\n%s", s.Name, err, output)
		}
	}
	return os.ReadFile(spirv)
}
