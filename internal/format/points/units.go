package points

// Signs that a list is not in metres.

import (
	"fmt"
	"regexp"
	"strings"
)

// otherUnits lacks "in", which is more often a word.
const otherUnits = `[mcdk]m|(?:milli|centi|deci|kilo)met(?:er|re)s?|inch(?:es)?|ft|feet|foot|yd|yards?`

var (
	otherUnit = regexp.MustCompile(`(?i)^(?:in|` + otherUnits + `)$`)
	// unitNote matches such as "Units: mm", "coordinates in feet" and "Positions (cm)".
	unitNote = regexp.MustCompile(`(?i)(?:units?\W+(?:(?:are|is)\s+)?|\bin\s+)(` + otherUnits + `)\b|[(\[](` + otherUnits + `)[)\]]|units?\W+(in)\s*(?:[^\w\s]|$)`)
)

// checkNote refuses a title, a comment or the like that names another unit.
func checkNote(text string) error {
	if found := unitNote.FindStringSubmatch(text); found != nil {
		return notMetres(strings.Join(found[1:], ""))
	}
	return nil
}

func notMetres(unit string) error {
	return fmt.Errorf("it gives the unit as %q, and points must be in metres; convert the values and change it to m", unit)
}

// namesUnit is true of a column or a member such as Unit or lengthUnits.
func namesUnit(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(plain(name), "s"), "unit")
}

func checkTitles(titles []line) error {
	for _, title := range titles {
		if err := checkNote(title.text); err != nil {
			return at(title.number, err)
		}
	}
	return nil
}
