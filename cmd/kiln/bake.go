package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/kiln-bake/kiln"
)

type bakeCommand struct {
	kiln.Job `embed:""`
	JSON     bool `name:"json" help:"Print bake.json in place of the summary."`
}

func (c *bakeCommand) run(ctx context.Context) error {
	start := time.Now()
	result, err := runJob(ctx, c.Job, kiln.Bake)
	if err != nil {
		return err
	}
	if c.JSON {
		return result.WriteJSON(os.Stdout)
	}
	summary := fmt.Sprintf("Baked %d texels at %d paths each in %.2f s, %s:\n", result.Texels,
		(result.Paths+result.Texels/2)/result.Texels, time.Since(start).Seconds(), describePages(result.Atlas, result.Settings.Size))
	files := slices.Concat(result.Files, []kiln.File{{Name: "bake.json"}})
	const most, last = 8, 2 // the last are the scene and bake.json
	for i, file := range files {
		switch {
		case len(files) <= most || i < most-last-1 || i >= len(files)-last:
			summary += "  " + printable(filepath.Join(result.Settings.Output, file.Name)) + "\n"
		case i == most-last-1:
			summary += fmt.Sprintf("  and %d more images\n", len(files)-last-i)
		}
	}
	_, err = fmt.Print(summary)
	return err
}

func describePages(atlas kiln.Atlas, size int) string {
	return fmt.Sprintf("on %s of %d x %d with %g texels a metre", count(atlas.Pages, "page"), size, size, atlas.Density)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// printable keeps a name from a file from breaking the line or steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
