// Package points reads lists of points, with or without normals, from tables of text, JSON and PLY.
package points

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Point is one entry of a list.
type Point struct {
	// Normal is a unit vector, or zero if there is none.
	Position, Normal [3]float64
	// Rounding is how far a coordinate may lie from the one that was meant, given the digits that it was saved with.
	Rounding float64
}

// Farthest is the largest coordinate.
const Farthest = 1e12

// Read returns the points of a file in their order, and refuses more than most. The extension of the name picks JSON or
// PLY; any other file is a table. An error gives the place in the file, but not its name.
func Read(from io.Reader, name string, most int) ([]Point, error) {
	read := readTable
	switch strings.ToLower(filepath.Ext(name)) {
	case ".json", ".jsonl", ".ndjson":
		read = readJSON
	case ".ply":
		read = readPLY
	}
	l := &list{most: most}
	if err := read(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), l); err != nil {
		return nil, err
	}
	if len(l.points) == 0 {
		return nil, errors.New("it holds no points; each needs three numbers, x, y and z")
	}
	return l.points, nil
}

type list struct {
	points []Point
	most   int
}

// entry is a point as a file has it: x, y and z, and then the normal's.
type entry struct {
	values   [6]float64
	rounding float64
	// unnamed says that only their place in a row suggests that the last three are a normal.
	unnamed bool
	// missing counts the values of the normal that are left blank.
	missing int
}

var columnNames = [6]string{"x", "y", "z", "nx", "ny", "nz"}

// set takes in a value, and the text that it was read from.
func (e *entry) set(column int, value float64, spelled string) {
	if e.values[column] = value; column < 3 {
		e.rounding = max(e.rounding, roundingOf(spelled))
	}
}

// roundingOf returns half a unit of a number's last digit.
func roundingOf(spelled string) float64 {
	exponent := 0
	if at := strings.IndexAny(spelled, "eE"); at >= 0 {
		exponent, _ = strconv.Atoi(spelled[at+1:])
		spelled = spelled[:at]
	}
	if at := strings.LastIndexAny(spelled, ".,"); at >= 0 {
		exponent -= len(spelled) - at - 1
	}
	return math.Pow10(min(exponent, 0)) / 2
}

func (l *list) add(e entry) error {
	if len(l.points) == l.most {
		return l.tooMany()
	}
	if err := e.check(); err != nil {
		return err
	}
	l.points = append(l.points, Point{[3]float64(e.values[:3]), e.normal(), e.rounding})
	return nil
}

func (e *entry) check() error {
	for column, value := range e.values {
		if !(math.Abs(value) <= Farthest) {
			return fmt.Errorf("%s is %g, and must lie between %g and %g", columnNames[column], value, -Farthest, Farthest)
		}
	}
	if e.missing%3 != 0 {
		return errors.New("a part of the normal is missing; give all of nx, ny and nz, or none")
	}
	if length := e.normalLength(); e.unnamed && length != 0 && math.Abs(length-1) > 0.1 {
		return fmt.Errorf("%g is not of length 1, so it may not be a normal; name the values x, y, z and, if it is one, nx, ny, nz", e.values[3:])
	}
	return nil
}

func (e *entry) normalLength() float64 {
	return math.Sqrt(e.values[3]*e.values[3] + e.values[4]*e.values[4] + e.values[5]*e.values[5])
}

func (e *entry) normal() (normal [3]float64) {
	if length := e.normalLength(); length > 1e-100 {
		normal = [3]float64{e.values[3] / length, e.values[4] / length, e.values[5] / length}
	}
	return normal
}

func (l *list) tooMany() error {
	return fmt.Errorf("there are more than %d points, which is the limit; split the list", l.most)
}
