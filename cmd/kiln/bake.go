package main

import (
	"cmp"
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

func (c *bakeCommand) run(ctx context.Context) error { return c.runWith(ctx, kiln.Bake) }

func (c *bakeCommand) runWith(ctx context.Context, bake func(context.Context, kiln.Job, func(kiln.Progress)) (*kiln.Result, error)) error {
	start := time.Now()
	result, err := runJob(ctx, c.Job, bake)
	if err != nil {
		return err
	}
	if c.JSON {
		return result.WriteJSON(os.Stdout)
	}
	_, err = fmt.Print(describeLayers(result, fmt.Sprintf(" in %.2f s%s", time.Since(start).Seconds(), describeDevice(result.Device))) + listFiles(result))
	return err
}

// describeLayers takes one line for a lone layer, and otherwise one more for each.
func describeLayers(result *kiln.Result, took string) string {
	layers := slices.DeleteFunc(slices.Clone(result.Layers), func(layer kiln.Layer) bool { return layer.Kept })
	if len(layers) == 1 && layers[0].Name == "" {
		return "Baked " + describeSites(layers[0]) + took + describeSheet(result, layers[0]) + ":\n"
	}
	text := "Baked " + count(len(layers), "layer") + took + ".\n"
	for _, layer := range layers {
		text += "  " + cmp.Or(layer.Name, strings.Join(cmp.Or(layer.Settings, &result.Settings).Maps, ",")) + ": " + describeSites(layer) + describeSheet(result, layer) + "\n"
	}
	return text + "Wrote:\n"
}

var oneSite = map[string]string{"texels": "texel", "vertices": "vertex", "probes": "probe"}

func describeSites(layer kiln.Layer) string {
	text := fmt.Sprintf("%d %s", layer.Sites, layer.At)
	if layer.Sites == 1 {
		text = "1 " + oneSite[layer.At]
	}
	if layer.Part > 0 {
		return fmt.Sprintf("%d of %s again", layer.Part, text)
	}
	if paths := (layer.Paths + layer.Sites/2) / max(layer.Sites, 1); paths > 0 {
		text += " at " + count(int(paths), "path") + " each"
	}
	return text + describeInside(layer.Probes)
}

func describeSheet(result *kiln.Result, layer kiln.Layer) string {
	if layer.At != "texels" {
		return ""
	}
	return ", " + describePages(*cmp.Or(layer.Atlas, &result.Atlas), cmp.Or(layer.Settings, &result.Settings).Size)
}

func listFiles(result *kiln.Result) (list string) {
	var names []string
	listed := map[string]bool{}
	for _, file := range slices.Concat(result.Files, []kiln.File{{Name: "bake.json"}}) {
		if !listed[file.Name] && !file.Kept {
			names, listed[file.Name] = append(names, file.Name), true
		}
	}
	const most, last = 8, 2 // the last are the scene and bake.json
	for i, name := range names {
		switch {
		case len(names) <= most || i < most-last-1 || i >= len(names)-last:
			list += "  " + printable(filepath.Join(result.Settings.Output, name)) + "\n"
		case i == most-last-1:
			list += fmt.Sprintf("  and %d more files\n", len(names)-last-i)
		}
	}
	return list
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
