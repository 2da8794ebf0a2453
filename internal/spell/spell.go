// Package spell finds the name that a mistyped word was meant to be.
package spell

import (
	"fmt"
	"strings"
)

// longest bounds the letters compared, and so the time that a name takes.
const longest = 64

// Nearest returns the name that is fewest slips from the word, whatever their case, or "" if none is near.
// Failing that, it is the first name that the word begins or ends, such as ao-distance for distance.
func Nearest(word string, names []string) string {
	typed := letters(word)
	nearest, fewest := "", (len(typed)+1)/3+1
	for _, name := range names {
		if meant := letters(name); max(len(meant)-len(typed), len(typed)-len(meant)) < fewest {
			if n := slips(typed, meant); n < fewest {
				nearest, fewest = name, n
			}
		}
	}
	for i := 0; nearest == "" && len(typed) >= 3 && i < len(names); i++ {
		if name := strings.ToLower(names[i]); strings.HasPrefix(name, string(typed)) || strings.HasSuffix(name, string(typed)) {
			nearest = names[i]
		}
	}
	return nearest
}

// Hint ends a message with the nearest name, as in `; did you mean "floor"?`. It is empty if none is near.
func Hint(word string, names []string) string {
	if nearest := Nearest(word, names); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// HintOrList is Hint, but lists the first few names if none is near.
func HintOrList(word string, names []string) string {
	const most = 32
	switch hint := Hint(word, names); {
	case hint != "" || len(names) == 0:
		return hint
	case len(names) > most:
		return fmt.Sprintf("; choose from %s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return "; choose from " + strings.Join(names, ", ")
}

func letters(word string) []rune {
	all := []rune(strings.ToLower(word))
	return all[:min(len(all), longest)]
}

// slips counts the letters added, dropped, changed or swapped with a neighbour: the optimal string alignment distance.
func slips(a, b []rune) int {
	var rows [3][longest + 1]int
	twoAbove, above, row := &rows[0], &rows[1], &rows[2]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		twoAbove, above, row = above, row, twoAbove
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(row[j]+1, above[j+1]+1, above[j]+change)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoAbove[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
