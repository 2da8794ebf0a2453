package kiln

// Mistakes in options, and where they were made.

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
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
	Err   *OptionError
}

func (e *PlacedError) Unwrap() error { return e.Err }

func (e *PlacedError) Error() string { return fmt.Sprintf("layer %s: %v", e.Layer, e.Err) }

// origin is where a job or a layer comes from.
type origin struct {
	file    *jobFile
	layer   int // counted from 1
	objects int // how many of its Objects a layer has from the job
}

type jobFile struct{ path string }

func (o origin) folder() string {
	if o.file == nil {
		return ""
	}
	return filepath.Dir(o.file.path)
}

func (o origin) isFromFile(option, reflect.Value) bool { return o.file != nil }

// files lists the job file, if there is one. It is an input like any other.
func (j *Job) files() []string {
	if j.origin.file == nil {
		return nil
	}
	return []string{j.origin.file.path}
}

// blame gives an OptionError of a job or a layer its place. Other errors, and nil, pass through.
func (j *Job) blame(err error) error {
	wrong, ok := errors.AsType[*OptionError](err)
	if _, placed := errors.AsType[*PlacedError](err); placed || !ok || j.origin.layer == 0 {
		return err
	}
	if j.Name == "" {
		return &PlacedError{Layer: fmt.Sprint(j.origin.layer), Err: wrong}
	}
	return &PlacedError{Layer: j.Name, Err: wrong}
}
