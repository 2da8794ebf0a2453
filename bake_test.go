package kiln_test

// Progress, cancelling and the safety of the user's files.

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

var stages = []string{"load", "prepare", "cache", "survey", "light", "finish", "write"}

// contents reads all of a folder's files, hidden ones too.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		must(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func TestProgressOnlyGoesForward(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		job := porch(t)
		job.Method, job.Output, job.Threads = method, t.TempDir(), 4
		var seen []string
		var last kiln.Progress
		_, err := kiln.Bake(t.Context(), job, func(p kiln.Progress) {
			switch {
			case p.Stage != last.Stage:
				if seen = append(seen, p.Stage); last.Done != last.Total {
					t.Errorf("a stage ended at %+v", last)
				}
			case p.Done < last.Done || p.Done > p.Total:
				t.Errorf("%+v came after %+v", p, last)
			}
			last = p
		})
		must(t, err)
		want := slices.DeleteFunc(slices.Clone(stages), func(stage string) bool { return stage == "cache" && method == "path" })
		if !slices.Equal(seen, want) {
			t.Errorf("the stages were %v, want %v", seen, want)
		}
	})
}

func cancelIn(t *testing.T, stage string, job kiln.Job) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := kiln.Bake(ctx, job, func(p kiln.Progress) {
		if p.Stage == stage {
			cancel()
		}
	})
	if result != nil || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v and %v, want only the context's error", result, err)
	}
}

func TestCancellingLeavesNoTrace(t *testing.T) {
	job := porch(t)
	for _, stage := range stages {
		t.Run(stage, func(t *testing.T) {
			parent := t.TempDir()
			job.Output = filepath.Join(parent, "new", "folder")
			cancelIn(t, stage, job)
			if left, _ := os.ReadDir(parent); len(left) > 0 {
				t.Errorf("it left %v", left)
			}
		})
	}
}

func TestCancellingKeepsEarlierResults(t *testing.T) {
	job := bake(t, porch(t)).Settings
	earlier := contents(t, job.Output)
	job.Seed++
	for _, stage := range stages {
		if cancelIn(t, stage, job); !maps.Equal(contents(t, job.Output), earlier) {
			t.Fatalf("cancelling in %s changed the folder", stage)
		}
	}
}

func TestInputsAreNeverOverwritten(t *testing.T) {
	first := bake(t, porch(t)).Settings
	earlier := contents(t, first.Output)
	ownScene, ownSky := first, first
	ownScene.Scene, ownSky.Sky = filepath.Join(first.Output, "scene.glb"), filepath.Join(first.Output, "lightmap_0.exr")
	for input, job := range map[string]kiln.Job{ownScene.Scene: ownScene, ownSky.Sky: ownSky} {
		if _, err := kiln.Bake(t.Context(), job, nil); err == nil || !strings.HasPrefix(err.Error(), input+": this is an input") {
			t.Errorf("baking over %s gave %v", input, err)
		}
		if !maps.Equal(contents(t, first.Output), earlier) {
			t.Fatalf("baking over %s changed the folder", input)
		}
	}
}

func TestWrongOptionsAreNamed(t *testing.T) {
	for option, job := range map[string]kiln.Job{
		"size": {Size: 3}, "uv": {UV: "old"}, "sky": {Sky: "1,2"}, "quality": {Quality: "best"}, "samples": {Samples: -1},
		"method": {Method: "guess"}, "bounces": {Bounces: new(-1)}, "format": {Format: "bmp"}, "threads": {Threads: -2},
		"kernel": {Kernel: "abacus"}, "scene": {},
	} {
		if option != "scene" {
			job.Scene = "never-read.glb"
		}
		_, err := kiln.Bake(t.Context(), job, nil)
		if wrong, ok := errors.AsType[*kiln.OptionError](err); !ok || wrong.Option != option {
			t.Errorf("a wrong %s gave %v", option, err)
		}
	}
}
