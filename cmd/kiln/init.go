package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/kiln-bake/kiln"
)

type initCommand struct {
	Scene  string `arg:"" optional:"" help:"The .glb or .gltf file that the job is to bake."`
	Output string `short:"o" placeholder:"FILE" help:"The job file to write. One that is there is never replaced. Default: job.toml."`
	Schema bool   `help:"Print the JSON schema of job files, and write nothing."`
}

func (c *initCommand) run(ctx context.Context) error {
	switch {
	case c.Schema && c.Scene+c.Output != "":
		return &kiln.OptionError{Option: "schema", Problem: "it takes no scene and no output; run kiln init --schema > job.schema.json"}
	case c.Schema:
		return kiln.WriteJobSchema(os.Stdout)
	case c.Scene == "":
		return usageError("name the scene, as in kiln init level.glb")
	}
	path := cmp.Or(c.Output, "job.toml")
	if err := kiln.Init(ctx, c.Scene, path); err != nil {
		return err
	}
	_, err := fmt.Printf("Wrote a job for kiln bake to run:\n  %s\n", printable(path))
	return err
}
