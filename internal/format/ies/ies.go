// Package ies reads photometric files of IES LM-63, in its editions from 1986 to 2019, with photometry of type B or C.
package ies

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MostBytes is the size of the largest file, several times that of a table with a value for every half degree.
const MostBytes = 16 << 20

// Web is a luminaire's intensity by direction, with its symmetry unfolded.
type Web struct {
	TypeB bool
	// Vertical and Horizontal are rising angles in degrees, two of each at least. Type C's horizontal ones run from 0 to 360.
	Vertical, Horizontal []float32
	// Candela has a run of vertical angles for each horizontal one. The file's multipliers have been applied.
	Candela []float32
	// Tilts are rising angles of the luminaire, in degrees, at which its output has the TiltFactors.
	Tilts, TiltFactors []float32
	// TiltFile names another file that holds those. It is not read.
	TiltFile string
}

var (
	tiltLine = regexp.MustCompile(`(?im)^[ \t]*TILT[ \t]*=(.*)$`)
	// Until 1995 the number after the ballast factor was a factor too.
	laterEdition = regexp.MustCompile(`(?i)^\s*IES(NA)?\s*:\s*LM-63-(199[5-9]|2)`)
)

// Decode reads a file. An error names the line, if there is one to blame.
func Decode(data []byte) (*Web, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	at := tiltLine.FindStringSubmatchIndex(text)
	if at == nil {
		return nil, errors.New("not an IES file (LM-63): it has no line that starts with TILT=")
	}
	web, numbers := &Web{}, &reader{text: text, at: at[1]}
	switch tilt := strings.TrimSpace(text[at[2]:at[3]]); strings.ToUpper(tilt) {
	case "NONE":
	case "INCLUDE":
		numbers.next("the lamp's position in the luminaire")
		count := numbers.count("the count of tilts")
		web.Tilts = numbers.angles(count, "a tilt", 0, 180)
		web.TiltFactors = numbers.amounts(count, "a tilt's factor", 1)
	default:
		web.TiltFile = tilt
	}
	web.readTable(numbers, laterEdition.MatchString(text))
	if numbers.end(); numbers.err != nil {
		return nil, numbers.err
	}
	return web, web.unfold()
}

func (w *Web) readTable(numbers *reader, later bool) {
	// The candela stand as they are whether the lumens are a rating or -1, which marks absolute photometry.
	numbers.next("the count of lamps")
	numbers.next("the lumens of a lamp")
	factor := numbers.within("the multiplier", 0, math.MaxFloat32)
	verticals, horizontals := numbers.count("the count of vertical angles"), numbers.count("the count of horizontal angles")
	switch kind := numbers.next("the type of photometry"); kind {
	case 1:
	case 2:
		w.TypeB = true
	case 3:
		numbers.fail("the photometry is of type A; only types B and C are read")
	default:
		numbers.fail("the type of photometry is %g, where 1 is type C and 2 is type B", kind)
	}
	for _, what := range []string{"the unit of length", "the width", "the length", "the height"} {
		numbers.next(what)
	}
	// Some makers write 0 for a factor that they do not know.
	if ballast := numbers.within("the ballast factor", 0, math.MaxFloat32); ballast > 0 {
		factor *= ballast
	}
	if ballastLamp := numbers.next("the number after the ballast factor"); ballastLamp > 0 && !later {
		factor *= ballastLamp
	}
	numbers.next("the watts")
	if w.TypeB {
		w.Vertical = numbers.angles(verticals, "a vertical angle", -90, 90)
		w.Horizontal = numbers.angles(horizontals, "a horizontal angle", -90, 90)
	} else {
		w.Vertical = numbers.angles(verticals, "a vertical angle", 0, 180)
		w.Horizontal = numbers.angles(horizontals, "a horizontal angle", -180, 360)
	}
	w.Candela = numbers.amounts(len(w.Vertical)*len(w.Horizontal), fmt.Sprintf("one of the %d x %d candela values", verticals, horizontals), factor)
}
