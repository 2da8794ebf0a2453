package points

// The vertices of a PLY file.

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/ply"
)

func readPLY(from io.Reader, l *list) error {
	r, err := ply.NewReader(from)
	if err != nil {
		return err
	}
	for _, comment := range r.Comments {
		if err := checkNote(comment); err != nil {
			return fmt.Errorf("the header: %w", err)
		}
	}
	at := slices.IndexFunc(r.Elements, func(e ply.Element) bool { return strings.EqualFold(e.Name, "vertex") })
	if at < 0 {
		return errors.New("the header has no element vertex")
	}
	vertices := &r.Elements[at]
	if vertices.Count > l.most {
		return l.tooMany()
	}
	names := make([]string, len(vertices.Properties))
	for i, p := range vertices.Properties {
		if p.Length == 0 {
			names[i] = p.Name
		}
	}
	c, _, err := findColumns(names)
	if err != nil {
		return fmt.Errorf("element vertex: %w", err)
	}
	// Faces are of no use here, so they are not read.
	for row := new(ply.Row); len(l.points) < vertices.Count || at == len(r.Elements)-1; {
		if err := r.Read(row); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if row.Element == vertices {
			if err := l.add(entryOfVertex(row, c)); err != nil {
				return fmt.Errorf("%s: %w", r.Place(), err)
			}
		}
	}
	return nil
}

func entryOfVertex(row *ply.Row, c columns) (e entry) {
	for column, place := range c {
		switch {
		case place < 0:
		case len(row.Spelled) > 0:
			e.set(column, row.Values[place][0], row.Spelled[place])
		default:
			e.values[column] = row.Values[place][0]
		}
		if column < 3 && row.Element.Properties[place].Type == ply.Float32 {
			e.rounding = max(e.rounding, math.Abs(e.values[column])/(1<<24))
		}
	}
	return e
}
