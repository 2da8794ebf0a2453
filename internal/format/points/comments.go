package points

// Telling a table's comments from its rows.

import (
	"bufio"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// sheetError matches a cell whose formula has failed.
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)
	hashedName = regexp.MustCompile(`^#[^\s#]`)
)

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") && !sheetError.MatchString(text) || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "```")
}

// isHashedRow is true of a whole row that starts with a name such as #1.
func (l *layout) isHashedRow(fields []string) bool {
	if len(fields) == 0 || !hashedName.MatchString(fields[0]) || slices.Contains(l.columns[:], 0) {
		return false
	}
	_, err := l.entryOf(fields, new(decimalMarks))
	return err == nil
}

// hashes holds a table to names that all start with #, or none. If only some do, those may be rows that are switched off.
type hashes struct{ with, without line }

func (h *hashes) note(number int, name string) error {
	if isComment(name) {
		h.with = line{number, name}
	} else {
		h.without = line{number, name}
	}
	if h.with.number == 0 || h.without.number == 0 {
		return nil
	}
	return at(h.with.number, fmt.Errorf("%.40q could be a name or start a comment; delete the # to keep the row, or put a space after it to skip it", h.with.text))
}

// uncommented makes comments blank lines, and tabs spaces if those part the fields.
type uncommented struct {
	from   *bufio.Reader
	layout *layout
	left   string
	line   int
}

func (u *uncommented) Read(data []byte) (n int, err error) {
	if u.left == "" {
		if u.left, err = u.from.ReadString('\n'); u.left == "" {
			return 0, err
		}
		if u.line++; isComment(strings.TrimSpace(u.left)) && !u.layout.isHashedRow(split(u.left, u.layout.separator)) {
			if err := checkNote(u.left); err != nil {
				return 0, at(u.line, err)
			}
			u.left = "\n"
		} else if u.layout.separator == ' ' {
			u.left = strings.ReplaceAll(u.left, "\t", " ")
		}
	}
	n = copy(data, u.left)
	u.left = u.left[n:]
	return n, nil
}
