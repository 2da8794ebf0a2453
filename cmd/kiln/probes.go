package main

import (
	"context"
	"fmt"

	"github.com/kiln-bake/kiln"
)

type probesCommand bakeCommand

func (c *probesCommand) run(ctx context.Context) error {
	return (*bakeCommand)(c).runWith(ctx, kiln.Probes)
}

// describeInside is empty unless some probes stand inside something.
func describeInside(counts *kiln.ProbeCounts) string {
	if counts == nil || *counts == (kiln.ProbeCounts{}) {
		return ""
	}
	return fmt.Sprintf(" (%d inside something: %d moved, %d filled)", counts.Moved+counts.Filled+counts.Kept, counts.Moved, counts.Filled)
}
