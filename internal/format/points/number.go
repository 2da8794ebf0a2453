package points

// Numbers as spreadsheets write them, with a decimal point or a decimal comma.

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// decimalMarks holds a table to one decimal mark, since the other may then be one between thousands.
type decimalMarks struct {
	line         int
	point, comma line // the first number with each
	// sure is set by a comma that cannot stand between thousands.
	sure bool
}

var (
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	grouped   = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((,\d{3})+\.|(\.\d{3})+,)\d+$`)
)

func isNumber(text string) bool {
	_, err := new(decimalMarks).read(text)
	return err == nil
}

func (m *decimalMarks) read(spelled string) (float64, error) {
	text := strings.Replace(spelled, "\u2212", "-", 1)
	point, comma := strings.LastIndexByte(text, '.'), strings.LastIndexByte(text, ',')
	if point >= 0 && comma >= 0 && grouped.MatchString(text) {
		text = strings.ReplaceAll(text, string(text[min(point, comma)]), "")
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || strings.ContainsAny(text, "_xXnN") { // Go would take 0x1p2, 1_0, Inf and NaN
		return 0, errors.New("which is not a number")
	}
	own, other := &m.point, &m.comma
	switch {
	case point == comma:
		return value, nil
	case comma > point:
		own, other = other, own
		m.sure = m.sure || !thousands.MatchString(spelled)
	}
	if other.text != "" {
		return 0, fmt.Errorf("but line %d has %.40q; use one decimal mark, and none between thousands", other.number, other.text)
	}
	if own.text == "" {
		*own = line{m.line, spelled}
	}
	return value, nil
}

// settle refuses a table whose commas could all stand between thousands. Semicolons go with decimal commas.
func (m *decimalMarks) settle(separator rune) error {
	if m.comma.text == "" || m.sure || separator == ';' {
		return nil
	}
	return at(m.comma.number, fmt.Errorf("the comma in %q could mark decimals or thousands; write a decimal point, and nothing between thousands", m.comma.text))
}
