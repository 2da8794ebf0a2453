// Package ply reads the Polygon File Format, as text and in both byte orders, one row at a time.
package ply

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Element is a table of the file, such as its vertices or its faces.
type Element struct {
	Name       string
	Count      int
	Properties []Property
}

// Property is a column of an element.
type Property struct {
	Name string
	Type Type
	// Length is the type of a list's length, and zero for a single value.
	Length Type
}

// Type is how a number is stored.
type Type uint8

// The types.
const (
	Int8 Type = iota + 1
	Uint8
	Int16
	Uint16
	Int32
	Uint32
	Float32
	Float64
)

var typeNames = map[string]Type{
	"char": Int8, "int8": Int8, "uchar": Uint8, "uint8": Uint8, "short": Int16, "int16": Int16, "ushort": Uint16, "uint16": Uint16,
	"int": Int32, "int32": Int32, "uint": Uint32, "uint32": Uint32, "float": Float32, "float32": Float32, "double": Float64, "float64": Float64,
}

// mostHeaderLines bounds the memory that a header takes.
const mostHeaderLines = 1 << 16

func (r *Reader) readHeader() error {
	if words, err := r.readWords(); err != nil || len(words) != 1 || !strings.EqualFold(words[0], "ply") {
		return errors.New(`this is not a PLY file, which starts with "ply"`)
	}
	hasFormat := false
	for r.line < mostHeaderLines {
		words, err := r.readWords()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		switch words[0] {
		case "format":
			hasFormat, err = true, r.setFormat(words[1:])
		case "element":
			err = r.addElement(words[1:])
		case "property":
			err = r.addProperty(words[1:])
		case "end_header":
			if hasFormat {
				return nil
			}
			err = errors.New("the header names no format")
		default: // Some programs write a comment without the keyword.
			r.Comments = append(r.Comments, strings.Join(words, " "))
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	return errors.New("the header has no end_header")
}

func (r *Reader) setFormat(words []string) error {
	orders := map[string]binary.ByteOrder{"ascii": nil, "binary_little_endian": binary.LittleEndian, "binary_big_endian": binary.BigEndian}
	known := false
	if len(words) > 0 {
		r.order, known = orders[words[0]]
	}
	if !known {
		return errors.New("the format must be ascii, binary_little_endian or binary_big_endian")
	}
	return nil
}

func (r *Reader) addElement(words []string) error {
	if len(words) == 2 {
		if count, err := strconv.Atoi(words[1]); err == nil && count >= 0 {
			r.Elements = append(r.Elements, Element{Name: words[0], Count: count})
			return nil
		}
	}
	return errors.New("an element needs a name and a count")
}

func (r *Reader) addProperty(words []string) error {
	var p Property
	switch {
	case len(r.Elements) == 0:
		return errors.New("a property comes before any element")
	case len(words) == 2:
		p = Property{Name: words[1], Type: typeNames[words[0]]}
	case len(words) == 4 && words[0] == "list" && typeNames[words[1]] != 0:
		p = Property{words[3], typeNames[words[2]], typeNames[words[1]]}
	}
	if p.Type == 0 {
		return fmt.Errorf("%.60q is not a type, such as float or uchar, and a name", strings.Join(words, " "))
	}
	last := &r.Elements[len(r.Elements)-1]
	last.Properties = append(last.Properties, p)
	return nil
}
