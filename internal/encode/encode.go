// Package encode stores the pictures of maps in image files, and reads them back. It decides how each kind of value
// goes into each format; the packages in internal/format know the bytes.
package encode

import (
	"fmt"
	"io"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Picture is one output of a map on one page.
type Picture struct {
	Output maps.Output
	// Levels starts at full size, and each has half the sides of the last, rounded down.
	Levels []*pixels.Image
	// Depth above 1 makes it a 3D texture, with the slices stacked downward. A format without those holds the stack.
	Depth int
	// Blocks is set by Read for a lossy format. Write keeps each block whose texels have not changed since.
	Blocks [][]byte
}

// Default returns the format for a kind of value, when none is asked for.
func Default(kind maps.Kind) string {
	if bounded(kind) {
		return "png"
	}
	return "exr"
}

// Extension returns the ending of a format's files, without the dot.
func Extension(format string) string { return formats[format].extension }

// HoldsMips reports whether one file takes all the levels of a picture.
func HoldsMips(format string) bool { return formats[format].mips }

// HoldsLayers reports whether one file takes several pictures.
func HoldsLayers(format string) bool { return formats[format].layers }

// Refuses returns why a format cannot hold an output, or nil if it can.
func Refuses(format string, output maps.Output) error {
	f, known := formats[format]
	switch {
	case !known:
		return fmt.Errorf("there is no image format %q", format)
	case output.Channels != 1 && output.Channels != 3 && output.Channels != 4:
		return fmt.Errorf("%s has %d channels, and an image has 1, 3 or 4", output.Name, output.Channels)
	case output.Channels == 4 && f.forFour != "":
		return fmt.Errorf("%s has 4 channels and %s holds only 3; use --format %s, or give that map a layer of its own",
			output.Name, format, f.forFour)
	}
	return nil
}

// RefusesSize returns why a format cannot hold a picture so large, or nil if it can.
func RefusesSize(format string, width, height int) error {
	if side := formats[format].side; side > 0 && max(width, height) > side {
		return fmt.Errorf("an image would be %d x %d, and %s holds %d a side at most", width, height, format, side)
	}
	return nil
}

// Write writes one file, with a coding for each picture. Values that a coding cannot reach are clamped. The bytes do
// not depend on threads.
func Write(w io.Writer, format string, pictures []Picture, codings []Coding, threads int) error {
	outputs := make([]maps.Output, len(pictures))
	for i, p := range pictures {
		outputs[i] = p.Output
	}
	if err := checkContents(format, outputs, codings); err != nil {
		return err
	}
	for _, p := range pictures {
		if len(p.Levels) == 0 || len(p.Levels) > 1 && !HoldsMips(format) {
			return fmt.Errorf("a file of %s cannot hold %d levels of %s", format, len(p.Levels), p.Output.Name)
		}
		for _, level := range p.Levels {
			if level.Channels != p.Output.Channels {
				return fmt.Errorf("%s has %d channels, but its image has %d", p.Output.Name, p.Output.Channels, level.Channels)
			}
		}
	}
	return formats[format].write(w, pictures, codings, max(threads, 1))
}

// Read returns a picture for each output from a file that Write made with these codings. Writing them again gives
// the same stored values.
func Read(data []byte, format string, outputs []maps.Output, codings []Coding) ([]Picture, error) {
	if err := checkContents(format, outputs, codings); err != nil {
		return nil, err
	}
	pictures := make([]Picture, len(outputs))
	for i, output := range outputs {
		pictures[i].Output = output
	}
	if err := formats[format].read(data, pictures, codings); err != nil {
		return nil, err
	}
	for i, p := range pictures {
		for _, level := range p.Levels {
			codings[i].restore(level.Values)
		}
	}
	return pictures, nil
}

func checkContents(format string, outputs []maps.Output, codings []Coding) error {
	if len(outputs) == 0 || len(outputs) != len(codings) || len(outputs) > 1 && !HoldsLayers(format) {
		return fmt.Errorf("a file of %s cannot hold %d maps with %d codings", format, len(outputs), len(codings))
	}
	for i, output := range outputs {
		if err := Refuses(format, output); err != nil {
			return err
		}
		if c := codings[i]; !c.suits(formats[format].numbers) {
			return fmt.Errorf("%s cannot be in %s with encoding %q, scale %g and bias %g", output.Name, format, c.Encoding, c.Scale, c.Bias)
		}
	}
	return nil
}
