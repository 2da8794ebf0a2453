package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/kiln-bake/kiln"
)

type unwrapCommand struct {
	kiln.Job `embed:""`
	JSON     bool `name:"json" help:"Print the result as JSON in place of the summary."`
}

func (c *unwrapCommand) run(ctx context.Context) error {
	start := time.Now()
	result, err := runJob(ctx, c.Job, kiln.Unwrap)
	if err != nil {
		return err
	}
	if c.JSON {
		return result.WriteJSON(os.Stdout)
	}
	_, err = fmt.Printf("Unwrapped %s in %.2f s, %s:\n  %s\n",
		count(len(result.Instances), "object"), time.Since(start).Seconds(), describePages(result.Atlas, result.Size), printable(result.File))
	return err
}
