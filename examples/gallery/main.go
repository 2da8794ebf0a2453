// Gallery draws the pictures of docs/maps.md. It builds a small scene, bakes it with gallery.toml, and then reads the
// results as an engine would.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/examples/internal/model"
)

//go:embed gallery.toml
var jobFile []byte

func main() {
	if len(os.Args) != 2 && len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: gallery PICTURES [FOLDER]\nFOLDER keeps the scene, the job file and the bake.")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, pictures string, keep []string) error {
	work, err := os.MkdirTemp("", "gallery")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if len(keep) > 0 {
		work = keep[0]
	}
	job, err := setUp(work)
	if err != nil {
		return err
	}
	result, err := kiln.Bake(ctx, job, nil)
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(os.Stderr, "gallery: warning:", warning)
	}
	return draw(ctx, result.Settings.Output, pictures, 320, 220)
}

// setUp writes the scene and its job file.
func setUp(folder string) (kiln.Job, error) {
	var scene bytes.Buffer
	if err := model.WriteGLB(&scene, build()); err != nil {
		return kiln.Job{}, err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return kiln.Job{}, err
	}
	for name, data := range map[string][]byte{"gallery.glb": scene.Bytes(), "gallery.toml": jobFile} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return kiln.Job{}, err
		}
	}
	return kiln.ReadJob(filepath.Join(folder, "gallery.toml"))
}
