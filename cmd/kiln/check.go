package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/kiln-bake/kiln"
)

type checkCommand struct {
	kiln.Job `embed:""`
	JSON     bool `name:"json" help:"Print every finding, as JSON."`
	Strict   bool `help:"Exit with status 1 if any finding is serious."`
}

func (c *checkCommand) run(ctx context.Context) error {
	report, err := runJob(ctx, c.Job, kiln.Check)
	if err != nil {
		return err
	}
	if c.JSON {
		err = report.WriteJSON(os.Stdout)
	} else {
		_, err = fmt.Print(summaryOf(report))
	}
	if serious := report.Count("serious"); err == nil && c.Strict && serious > 0 {
		return fmt.Errorf("%s: %s", c.Scene, count(serious, "serious finding"))
	}
	return err
}

func summaryOf(report *kiln.Report) (summary string) {
	for _, finding := range report.Abridged() {
		summary += printable(finding.String()) + "\n"
	}
	summary += fmt.Sprintf("%s, %s and %s. The lightmap UVs are drawn in:\n",
		count(report.Count("serious"), "serious finding"), count(report.Count("warning"), "warning"), count(report.Count("note"), "note"))
	for _, name := range report.Pictures {
		summary += "  " + printable(filepath.Join(report.Folder, name)) + "\n"
	}
	return summary
}
