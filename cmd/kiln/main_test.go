package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/native"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"kiln": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               writeInputs,
		Condition:           isStatic,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await},
	})
}

// isStatic is the condition [static], for a build that cannot load libraries.
func isStatic(condition string) (bool, error) {
	if condition != "static" {
		return false, errors.New("no such condition: " + condition)
	}
	_, err := native.Open("no such library")
	return errors.Is(err, native.ErrNoLoader), nil
}

// writeInputs gives each script the files that are not text.
func writeInputs(env *testscript.Env) error {
	b := gltftest.New()
	b.Show(b.Quad(0))
	scene, sky := b.GLB(), "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x80\x80\x81\x80\x80\x80\x81"
	var err error
	for name, data := range map[string][]byte{
		"wall.glb": scene, "cut.glb": scene[:len(scene)-20], "bare.glb": gltftest.New().GLB(),
		"white.hdr": []byte(sky), "cut.hdr": []byte(sky[:len(sky)-3]), "picture.png": gltftest.PNG(2),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, name), data, 0o600))
	}
	return err
}

// exits STATUS ARGUMENTS... runs kiln, which must fail with that status, one line on stderr and nothing on stdout.
func exits(ts *testscript.TestScript, _ bool, arguments []string) {
	err := ts.Exec("kiln", arguments[1:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(failure.ExitCode()) != arguments[0] {
		ts.Fatalf("got %v, want exit status %s", err, arguments[0])
	}
	if ts.ReadFile("stdout") != "" || !oneLine.MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("want one line, on stderr")
	}
}

var oneLine = regexp.MustCompile(`^kiln: .+\n$`)

// await FILE waits for a command in the background to make it.
func await(ts *testscript.TestScript, _ bool, arguments []string) {
	for range 6000 {
		if _, err := os.Stat(ts.MkAbs(arguments[0])); err == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	ts.Fatalf("%s never appeared", arguments[0])
}
