package points

// What people and programs call the six values of a point.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

var (
	positionWords = []string{"", "p", "pos", "position", "positions", "loc", "location", "point", "points", "co", "coord", "coordinate", "translation", "world", "probe"}
	normalWords   = []string{"n", "nor", "nrm", "norm", "normal", "normals"}
	// These name the normal too, as in the sensors of Radiance, unless something else does.
	directionWords = []string{"d", "dir", "direction", "directions"}
)

// plain drops a name's case and all but its letters and digits.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// wordsForNormal returns those by which some names give the normal.
func wordsForNormal(names []string) []string {
	directions := 0
	for _, name := range names {
		word := plain(name)
		if column, _ := columnOf(name, normalWords); column >= 3 || slices.Contains(normalWords[1:], word) {
			return normalWords
		}
		if column, _ := columnOf(name, directionWords); column >= 3 {
			directions++
		} else if slices.Contains(directionWords[1:], word) {
			directions += 3
		}
	}
	if directions < 3 { // a lone dx or d1 is something else
		return normalWords
	}
	return slices.Concat(normalWords, directionWords)
}

// columnOf returns the value of an entry that a name such as X, pos_x, "x (m)" or Normals:0 stands for, or -1.
func columnOf(name string, forNormal []string) (column int, unit string) {
	name = strings.TrimSpace(name)
	if at := strings.IndexAny(name, "(["); at > 0 && !strings.ContainsAny(name[at:], "012") {
		name, unit = name[:at], plain(name[at:])
	} else if at := strings.LastIndexAny(name, "_ /"); at > 0 && (name[at+1:] == "m" || otherUnit.MatchString(name[at+1:])) {
		name, unit = name[:at], name[at+1:]
	}
	name = plain(name)
	for axis, letter := range columnNames[:3] {
		word, found := strings.CutSuffix(name, letter)
		if !found {
			word, found = strings.CutPrefix(name, letter)
		}
		if !found && len(name) > 1 {
			word, found = strings.CutSuffix(name, "012"[axis:axis+1])
		}
		if found && slices.Contains(positionWords, word) {
			return axis, unit
		} else if found && slices.Contains(forNormal, word) {
			return 3 + axis, unit
		}
	}
	return -1, ""
}

// columns holds the place among some names of each value of an entry, or -1.
type columns [6]int

// findColumns also counts the coordinates that are named. The error says why the names cannot be used.
func findColumns(names []string) (c columns, axes int, err error) {
	return findColumnsBy(names, wordsForNormal(names))
}

func findColumnsBy(names, forNormal []string) (c columns, axes int, err error) {
	c = columns{-1, -1, -1, -1, -1, -1}
	for i, name := range names {
		column, unit := columnOf(name, forNormal)
		switch {
		case column < 0:
			continue
		case c[column] >= 0:
			err = fmt.Errorf("both %.40q and %.40q could be %s; rename one", names[c[column]], name, columnNames[column])
			continue
		case unit != "" && otherUnit.MatchString(unit):
			err = fmt.Errorf("%.40q is not in metres; convert the values and rename it", name)
		}
		if c[column] = i; column < 3 {
			axes++
		}
	}
	for column, place := range c {
		if place < 0 && err == nil && (column < 3 || max(c[3], c[4], c[5]) >= 0) {
			err = fmt.Errorf("nothing is named %s; a point needs x, y and z, and a normal nx, ny and nz", columnNames[column])
		}
	}
	return c, axes, err
}
