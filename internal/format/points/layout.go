package points

// Finding where a table starts, what parts its fields, and which of them are the point.

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// layout is how a table is written.
type layout struct {
	separator rune
	columns
	// header is nil if there is none. Width counts the fields of a row.
	header []string
	width  int
	// units are the columns that name the unit of their row.
	units []int
}

// separators are in the order in which they are tried. The later ones may stand inside a field.
var separators = []rune{';', '\t', '|', ',', ' '}

// mostTitleLines bounds the lines above a table that are not blank or comments.
const mostTitleLines = 100

type line struct {
	number int
	text   string
}

func newFields(from io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(from)
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return r
}

func split(text string, separator rune) []string {
	if separator == ' ' {
		text = strings.ReplaceAll(text, "\t", " ")
	}
	r := newFields(strings.NewReader(text), separator)
	r.LazyQuotes = true
	fields, _ := r.Read() // a line that cannot be split is neither a header nor a row
	return tidy(fields)
}

// tidy trims the fields, and drops any comment and blank ones at their end.
func tidy(fields []string) []string {
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	if len(fields) > 0 {
		last := &fields[len(fields)-1]
		*last, _, _ = strings.Cut(*last, " #")
		*last = strings.TrimSpace(*last)
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// findLayout reads up to the first row. It returns the lines that it has taken from there on.
func findLayout(from *bufio.Reader) (l layout, rows []line, err error) {
	var titles []line
	// Programs such as NumPy write the header as a comment. It counts if no other follows, and if it fits the rows.
	var commented layout
	var hashed []line // comments that could be rows
	for number := 1; len(titles) < mostTitleLines; number++ {
		text, err := from.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return l, nil, err
		} else if text == "" {
			break
		}
		trimmed := strings.TrimSpace(text)
		if isComment(trimmed) {
			if err := checkNote(trimmed); err != nil {
				return l, nil, at(number, err)
			}
			if hashedName.MatchString(trimmed) {
				hashed = append(hashed[:min(len(hashed), mostTitleLines)], line{number, text})
			}
			trimmed = strings.TrimLeft(trimmed, "#/ \t")
			if label, names, found := strings.Cut(trimmed, ": "); found && !strings.ContainsAny(label, ",;") {
				trimmed = names
			}
			if header, err := asHeader(trimmed); err == nil && header.header != nil {
				commented = header
			}
			continue
		}
		if l, err = asHeader(text); l.header != nil {
			return l, []line{{number, "\n"}}, cmp.Or(at(number, err), checkTitles(titles))
		}
		if trimmed == "" && titles == nil {
			continue
		}
		titles = append(titles, line{number, text})
		if row := asRow(text); row.numbers >= 3 && row.numbers == row.filled {
			break
		}
	}
	if l, rows, err = headerless(titles, commented); rows == nil {
		return l, nil, err
	}
	err = checkTitles(titles[:len(titles)-len(rows)])
	return l, slices.SortedFunc(slices.Values(slices.Concat(hashed, rows)), func(a, b line) int { return a.number - b.number }), err
}

func at(number int, err error) error {
	if err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

// asHeader leaves the header nil unless a line names x, y and z.
func asHeader(text string) (layout, error) {
	for _, separator := range separators {
		names := split(text, separator)
		c, axes, err := findColumns(names)
		if axes == 3 && (separator != ' ' || !strings.ContainsAny(text, ",;")) {
			l := layout{separator: separator, columns: c, header: names, width: len(names)}
			for place, name := range names {
				if namesUnit(name) {
					l.units = append(l.units, place)
				}
			}
			return l, err
		}
	}
	return layout{}, nil
}

// row is a line, split in the way that makes most of its fields numbers.
type row struct {
	separator       rune
	fields          []string
	numbers, filled int
}

func asRow(text string) (best row) {
	for _, separator := range separators {
		r := row{separator: separator, fields: split(text, separator)}
		for _, field := range r.fields {
			if isNumber(field) {
				r.numbers++
			}
			if field != "" {
				r.filled++
			}
		}
		if r.numbers >= 3 {
			return r
		} else if r.numbers > best.numbers || r.numbers == best.numbers && best.filled < 2 {
			best = r
		}
	}
	return best
}

// meshStart matches the first line of an OFF file, and a vertex of an OBJ file.
var meshStart = regexp.MustCompile(`^\s*(?:(?:ST)?C?N?(OFF)(?:\s[\d\s]*)?$|v[nt]?\s+[-\d.])`)

// headerless finds the first row among some lines, and takes its numbers in their order.
func headerless(lines []line, commented layout) (l layout, rows []line, err error) {
	for i, candidate := range lines {
		if found := meshStart.FindStringSubmatch(candidate.text); found != nil {
			return l, nil, at(candidate.number, fmt.Errorf("this is an %s mesh, and not a table of points; save it as PLY to use its vertices", cmp.Or(found[1], "OBJ")))
		}
		r := asRow(candidate.text)
		if _, axes, err := findColumns(r.fields); axes == 2 || axes == 1 && r.separator != ' ' && r.filled > 2 && r.numbers == 0 {
			return l, nil, at(candidate.number, err)
		}
		// Words with a few numbers among them are a title, but a row with a fault must not pass for one.
		if r.numbers < 2 || r.numbers == 2 && r.filled > 3 || r.separator == ' ' && r.filled > 2*r.numbers {
			continue
		}
		if commented.header != nil && commented.width == len(r.fields) {
			commented.separator = r.separator
			return commented, lines[i:], nil
		}
		if word := slices.IndexFunc(r.fields, func(field string) bool { return !isNumber(field) }); r.numbers%3 == 2 && word >= 0 {
			return l, nil, at(candidate.number, fmt.Errorf("%.40q is not a number; a row needs x, y and z, and any other line a # at its start", r.fields[word]))
		}
		if r.numbers != 3 && r.numbers != 6 {
			return l, nil, at(candidate.number, fmt.Errorf(
				"it has %d numbers, and without a header a row needs 3, or 6 with a normal; name the columns in a first line, such as id,x,y,z", r.numbers))
		}
		l = layout{separator: r.separator, columns: columns{-1, -1, -1, -1, -1, -1}, width: len(r.fields)}
		for place, field := range r.fields {
			if isNumber(field) {
				l.columns[slices.Index(l.columns[:], -1)] = place
			}
		}
		if r.numbers == 3 {
			copy(l.columns[3:], []int{l.width, l.width + 1, l.width + 2}) // later rows may have a normal
			l.width += 3
		}
		return l, lines[i:], nil
	}
	return l, nil, nil
}
