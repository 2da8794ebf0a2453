package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Embree runs in a program of its own, which keeps cgo out of the module.
//
//go:embed embree/rival.c
var rivalSource []byte

var errNoEmbree = errors.New("cannot build against Embree (on Debian: apt-get install gcc libembree-dev)")

func compileRival(program string) error {
	var complaint []byte
	for _, library := range []string{"-lembree4", "-lembree3"} {
		compiler := exec.Command(cmp.Or(os.Getenv("CC"), "cc"), slices.Concat(
			strings.Fields(os.Getenv("CFLAGS")), []string{"-O2", "-fno-math-errno", "-o", program, "-x", "c", "-"},
			strings.Fields(os.Getenv("LDFLAGS")), []string{library, "-lm"})...)
		compiler.Stdin = bytes.NewReader(rivalSource)
		var err error
		if complaint, err = compiler.CombinedOutput(); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%w\n%s", errNoEmbree, complaint)
}

func (o *rayRace) timeEmbree(r *recording) (*timing, error) {
	folder, err := os.MkdirTemp("", "kiln-bench")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program, input, output := filepath.Join(folder, "rival"), filepath.Join(folder, "input"), filepath.Join(folder, "output")
	if err := errors.Join(compileRival(program), r.write(input)); err != nil {
		return nil, err
	}
	rival := exec.Command(program, input, output, strconv.Itoa(o.Repeats))
	rival.Stderr = os.Stderr
	printed, err := rival.Output()
	if err != nil {
		return nil, err
	}
	t := &timing{}
	if _, err := fmt.Sscan(string(printed), &t.name, &t.build, &t.seconds[0], &t.seconds[1]); err != nil {
		return nil, err
	}
	t.name = "Embree " + t.name
	data, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	distances := make([]float32, len(r.rays[0])+len(r.rays[1]))
	_, err = binary.Decode(data, binary.NativeEndian, distances)
	t.distances = [2][]float32{distances[:len(r.rays[0])], distances[len(r.rays[0]):]}
	return t, err
}

func (r *recording) write(path string) error {
	corners := make([]kernel.Vec3, 0, 3*len(r.triangles))
	for _, triangle := range r.triangles {
		a, b, c := r.scene.Corners(triangle)
		corners = append(corners, a, b, c)
	}
	counts := []uint32{uint32(len(r.triangles)), uint32(len(r.rays[0])), uint32(len(r.rays[1]))}
	var data []byte
	for _, values := range []any{counts, corners, r.rays[0], r.rays[1]} {
		var err error
		if data, err = binary.Append(data, binary.NativeEndian, values); err != nil {
			return err
		}
	}
	return os.WriteFile(path, data, 0o600)
}
