package ies

// The numbers after the TILT line, which may be parted by spaces, commas and line ends in any way.

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// reader keeps the first fault, so that a number needs no error check of its own. After one, the results are placeholders.
type reader struct {
	text string
	at   int
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %s", 1+strings.Count(r.text[:r.at], "\n"), fmt.Sprintf(format, args...))
	}
}

// isGap counts the mark with which DOS ended a file.
func isGap(c rune) bool { return c == ',' || c == 0x1a || unicode.IsSpace(c) }

// word returns "" at the end of the text.
func (r *reader) word() string {
	rest := strings.TrimLeftFunc(r.text[r.at:], isGap)
	word := rest
	if end := strings.IndexFunc(rest, isGap); end >= 0 {
		word = rest[:end]
	}
	if word != "" {
		r.at = len(r.text) - len(rest) + len(word)
	}
	return word
}

func (r *reader) next(what string) float64 {
	if r.err != nil {
		return 0
	}
	word := r.word()
	number, err := strconv.ParseFloat(word, 64)
	switch {
	case word == "":
		r.fail("the file ends where %s belongs", what)
	case err != nil || math.IsNaN(number) || math.IsInf(number, 0):
		r.fail("%.40q stands where %s belongs", word, what)
	}
	return number
}

func (r *reader) within(what string, least, most float64) float64 {
	number := r.next(what)
	if number < least || number > most {
		r.fail("%s is %g, which is not between %g and %g", what, number, least, most)
	}
	return number
}

func (r *reader) count(what string) int {
	const most = 1 << 15
	number := r.within(what, 1, most)
	if number != math.Trunc(number) {
		r.fail("%s is %g, which is not a whole number", what, number)
	}
	if r.err != nil {
		return 0
	}
	return int(number)
}

func (r *reader) angles(count int, what string, least, most float64) (angles []float32) {
	const finest = 1e-3
	for r.err == nil && len(angles) < count {
		angle := float32(r.within(what, least, most))
		if len(angles) > 0 && angle < angles[len(angles)-1]+finest {
			r.fail("%s of %g follows one of %g, but the angles must rise", what, angle, angles[len(angles)-1])
		}
		angles = append(angles, angle)
	}
	return angles
}

// amounts takes a value below zero, which is a meter's noise, as zero.
func (r *reader) amounts(count int, what string, factor float64) (amounts []float32) {
	for r.err == nil && len(amounts) < count {
		amounts = append(amounts, float32(min(max(r.next(what), 0)*factor, math.MaxFloat32)))
	}
	return amounts
}

// end lets a closing remark pass, but not more numbers: then the table was misread.
func (r *reader) end() {
	if _, err := strconv.ParseFloat(r.word(), 64); err == nil {
		r.fail("there are more numbers than the counts of angles call for; decimals need a point, not a comma")
	}
}
