package points

// Points as rows of text: CSV, with any of the usual separators.

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// evened turns each kind of line end into a line feed.
type evened struct {
	from        io.Reader
	afterReturn bool
}

func (e *evened) Read(data []byte) (int, error) {
	n, err := e.from.Read(data)
	kept := data[:0]
	for _, b := range data[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !e.afterReturn {
			kept = append(kept, b)
		}
		e.afterReturn = b == '\r'
	}
	return len(kept), err
}

func readTable(from io.Reader, l *list) error {
	rest := bufio.NewReader(&evened{from: from})
	layout, taken, err := findLayout(rest)
	if err != nil || taken == nil {
		return err
	}
	r := newFields(&uncommented{from: bufio.NewReader(io.MultiReader(replay(taken), rest)), layout: &layout}, layout.separator)
	var marks decimalMarks
	var names hashes
	for {
		fields, err := r.Read()
		if wrong, ok := errors.AsType[*csv.ParseError](err); ok {
			return at(wrong.StartLine, errors.New(`its quotes do not pair up; put the whole field in quotes, and double any " inside`))
		} else if errors.Is(err, io.EOF) {
			return marks.settle(layout.separator)
		} else if err != nil {
			return err
		}
		marks.line, _ = r.FieldPos(0)
		if fields = tidy(fields); layout.skips(fields) {
			continue
		}
		e, err := layout.entryOf(fields, &marks)
		if err == nil {
			err = l.add(e)
		}
		if err = cmp.Or(at(marks.line, err), names.note(marks.line, fields[0])); err != nil {
			return err
		}
	}
}

// replay gives each line its number again.
func replay(lines []line) io.Reader {
	var text strings.Builder
	next := 1
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", l.number-next) + l.text)
		next = l.number + 1
	}
	return strings.NewReader(text.String())
}

// skips is true of a blank row, a quoted comment, the header where files have been joined, and a row of units.
func (l *layout) skips(fields []string) bool {
	isMetres := func(axis int) bool {
		return l.columns[axis] < len(fields) && slices.Contains([]string{"m", "(m)", "[m]", "-"}, fields[l.columns[axis]])
	}
	return len(fields) == 0 || slices.Equal(fields, l.header) || isComment(fields[0]) && !l.isHashedRow(fields) || isMetres(0) && isMetres(1) && isMetres(2)
}

func (l *layout) entryOf(fields []string, marks *decimalMarks) (e entry, err error) {
	if l.separator == ' ' {
		if comment := slices.IndexFunc(fields[1:], isComment); comment >= 0 {
			fields = fields[:1+comment]
		}
	}
	if len(fields) > l.width {
		return e, fmt.Errorf("it has %d fields, which is more than the table has columns; with decimal commas, part the fields with semicolons", len(fields))
	}
	if slices.ContainsFunc([]string{"total", "totals", "sum", "average"}, func(label string) bool { return strings.EqualFold(label, fields[0]) }) {
		return e, fmt.Errorf("%q looks like a summary and not a point; delete the row, or rename it", fields[0])
	}
	for _, place := range l.units {
		if place < len(fields) && otherUnit.MatchString(fields[place]) {
			return e, notMetres(fields[place])
		}
	}
	e.unnamed = l.header == nil
	for column, place := range l.columns {
		switch {
		case place >= 0 && place < len(fields) && fields[place] != "":
			value, err := marks.read(fields[place])
			if err != nil {
				return e, fmt.Errorf("%s is %.40q, %w", columnNames[column], fields[place], err)
			}
			e.set(column, value, fields[place])
		case column < 3:
			return e, fmt.Errorf("%s is missing; a row needs x, y and z, and any other line a # at its start", columnNames[column])
		default:
			e.missing++
		}
	}
	return e, nil
}
