package ply

// The rows that follow the header.

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

const (
	// MostListed is the longest list that a row may hold.
	MostListed  = 1 << 24
	longestLine = 1 << 20
)

// Reader reads the rows of each element in turn. It takes no memory for what a header only promises.
type Reader struct {
	Elements []Element
	Comments []string

	from         *bufio.Reader
	order        binary.ByteOrder // nil for text
	line         int
	element, row int
	words        []string
}

// Row is one entry of an element.
type Row struct {
	Element *Element
	// Values holds each property's one value, or its list.
	Values [][]float64
	// Spelled holds each property's first word in a text file, and is empty for a binary one.
	Spelled []string
}

// NewReader reads the header.
func NewReader(from io.Reader) (*Reader, error) {
	r := &Reader{from: bufio.NewReaderSize(from, longestLine)}
	return r, r.readHeader()
}

// Place names the latest row, for a message.
func (r *Reader) Place() string {
	if r.order == nil {
		return fmt.Sprintf("line %d", r.line)
	}
	return fmt.Sprintf("%.40s %d", r.Elements[r.element].Name, r.row)
}

// Read sets the next row, reusing its memory. It returns io.EOF after the last.
func (r *Reader) Read(row *Row) error {
	for r.element < len(r.Elements) && (r.row == r.Elements[r.element].Count || len(r.Elements[r.element].Properties) == 0) {
		r.element, r.row = r.element+1, 0
	}
	if r.element == len(r.Elements) {
		return r.end()
	}
	row.Element = &r.Elements[r.element]
	r.row++
	switch err := r.readRow(row); {
	case errors.Is(err, io.EOF):
		return fmt.Errorf("the file ends at %.40s %d of %d; save it again", row.Element.Name, r.row, row.Element.Count)
	case err != nil:
		return fmt.Errorf("%s: %w", r.Place(), err)
	}
	return nil
}

// end refuses rows of text that the header does not count, since someone may have added them by hand.
func (r *Reader) end() error {
	if r.order == nil {
		if words, err := r.readWords(); err == nil && strings.ContainsAny(words[0], "0123456789") {
			return fmt.Errorf("line %d: there are more rows than the header counts; correct its element lines", r.line)
		}
	}
	return io.EOF
}

func (r *Reader) readRow(row *Row) (err error) {
	if r.order == nil {
		if r.words, err = r.readWords(); err != nil {
			return err
		}
	}
	properties := row.Element.Properties
	for len(row.Values) < len(properties) {
		row.Values = append(row.Values, nil)
	}
	row.Values, row.Spelled = row.Values[:len(properties)], row.Spelled[:0]
	for i, p := range properties {
		if len(r.words) > 0 {
			row.Spelled = append(row.Spelled, r.words[0])
		}
		if row.Values[i], err = r.readProperty(p, row.Values[i][:0]); err != nil {
			return err
		}
	}
	if len(r.words) > 0 {
		return errors.New("the row has more values than the header has properties")
	}
	return nil
}

func (r *Reader) readProperty(p Property, values []float64) (_ []float64, err error) {
	length := 1.0
	if p.Length != 0 {
		if length, err = r.readNumber(p.Length); err != nil {
			return nil, err
		}
		if !(length >= 0 && length <= MostListed) || length != math.Trunc(length) {
			return nil, fmt.Errorf("%g is not the length of a list, which holds up to %d values", length, MostListed)
		}
	}
	for range int(length) {
		value, err := r.readNumber(p.Type)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func (r *Reader) readNumber(t Type) (float64, error) {
	if r.order != nil {
		return r.readBinary(t)
	}
	if len(r.words) == 0 {
		return 0, errors.New("the row has fewer values than the header has properties")
	}
	word := r.words[0]
	r.words = r.words[1:]
	// Programs that print in the user's language write decimal commas.
	value, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a number", word)
	}
	return value, nil
}

func (r *Reader) readBinary(t Type) (float64, error) {
	data, err := r.from.Peek([...]int{Int8: 1, Uint8: 1, Int16: 2, Uint16: 2, Int32: 4, Uint32: 4, Float32: 4, Float64: 8}[t])
	if err != nil {
		return 0, err
	}
	_, _ = r.from.Discard(len(data)) // they are in the buffer, and stay there
	switch t {
	case Int8:
		return float64(int8(data[0])), nil
	case Uint8:
		return float64(data[0]), nil
	case Int16:
		return float64(int16(r.order.Uint16(data))), nil
	case Uint16:
		return float64(r.order.Uint16(data)), nil
	case Int32:
		return float64(int32(r.order.Uint32(data))), nil
	case Uint32:
		return float64(r.order.Uint32(data)), nil
	case Float32:
		return float64(math.Float32frombits(r.order.Uint32(data))), nil
	default:
		return math.Float64frombits(r.order.Uint64(data)), nil
	}
}

// readWords returns those of the next line that has any.
func (r *Reader) readWords() ([]string, error) {
	for {
		line, err := r.from.ReadSlice('\n')
		r.line++
		if errors.Is(err, bufio.ErrBufferFull) {
			return nil, fmt.Errorf("a line is longer than %d bytes, which is the limit", longestLine)
		}
		if words := strings.Fields(string(line)); len(words) > 0 {
			return words, nil
		} else if err != nil {
			return nil, err
		}
	}
}
