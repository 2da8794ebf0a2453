package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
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
	if c.Threads > 0 && c.Threads < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(c.Threads) // stages overlap, and the garbage collector has threads of its own
	}
	start := time.Now()
	bar := newProgressBar(os.Stderr)
	result, err := kiln.Bake(ctx, c.Job, bar.show)
	bar.close()
	if err != nil {
		return err
	}
	if c.JSON {
		return result.WriteJSON(os.Stdout)
	}
	size := result.Settings.Size
	summary := fmt.Sprintf("Baked %d texels of %d x %d at %d paths each in %.2f s:\n", result.Texels, size, size, (result.Paths+result.Texels/2)/result.Texels, time.Since(start).Seconds())
	for _, file := range append(result.Files, kiln.File{Name: "bake.json"}) {
		summary += "  " + printable(filepath.Join(result.Settings.Output, file.Name)) + "\n"
	}
	_, err = fmt.Print(summary)
	return err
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
