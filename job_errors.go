package kiln

// Mistakes in options, and where they were made.

import (
	"fmt"
	"strings"
)

// OptionError is the error for a job whose options make no sense.
type OptionError struct {
	// Option is as the command spells it, without dashes. One in a table is a path, such as light[0].radius.
	Option string
	// Problem quotes the item at fault, if the option is a list.
	Problem string
}

func (e *OptionError) Error() string {
	if strings.ContainsAny(e.Option, ".[") {
		return e.Option + ": " + e.Problem
	}
	return "--" + e.Option + ": " + e.Problem
}

// tableError is the error for a key in one of a list of tables, such as the radius of light 0. The key may be empty.
func tableError(table string, index int, key, problem string) *OptionError {
	return &OptionError{strings.TrimSuffix(itemPath(table, index)+"."+key, "."), problem}
}

func itemPath(list string, index int) string { return fmt.Sprintf("%s[%d]", list, index) }

// PlacedError is an OptionError with the place of the mistake.
type PlacedError struct {
	// File is the job file. It is empty if the option was not set in one, and then there is no Line or Column.
	File         string
	Line, Column int
	// Layer is the name of the layer that the option does not suit, or its number from 1, or empty.
	Layer string
	// Err names a key of the file, if there is one, or no option at all for a mistake of syntax.
	Err *OptionError
}

func (e *PlacedError) Unwrap() error { return e.Err }

func (e *PlacedError) Error() string {
	if e.File == "" {
		return fmt.Sprintf("layer %s: %v", e.Layer, e.Err)
	}
	text := fmt.Sprintf("%s:%d:%d: ", e.File, e.Line, e.Column)
	if e.Layer != "" {
		text += "for layer " + e.Layer + ", "
	}
	if e.Err.Option != "" {
		text += withoutIndices(e.Err.Option) + ": "
	}
	return text + e.Err.Problem
}
