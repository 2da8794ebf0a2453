package ply

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

const header = `ply
format %s 1.0
comment every type, and a list
element vertex 1
property char a
property uint8 b
property short c
property ushort d
property int e
property uint f
property float g
property double h
element face 2
property list uchar int vertex_indices
end_header
`

const rows = "vertex [[-1] [255] [-300] [60000] [-70000] [4e+09] [0.5] [0.1]]\nface [[0 1 2]]\nface [[]]\n"

func inBinary(format string, order binary.ByteOrder) []byte {
	data := fmt.Appendf(nil, header, format)
	for _, value := range []any{
		int8(-1), uint8(255), int16(-300), uint16(60000), int32(-70000), uint32(4e9), float32(0.5), 0.1, uint8(3), []int32{0, 1, 2}, uint8(0),
	} {
		data, _ = binary.Append(data, order, value)
	}
	return data
}

var samples = map[string][]byte{
	"text":   fmt.Appendf(nil, header+"-1 255 -300 60000 -70000 4000000000 0.5 0.1\n3 0 1 2\n0", "ascii"),
	"little": inBinary("binary_little_endian", binary.LittleEndian),
	"big":    inBinary("binary_big_endian", binary.BigEndian),
}

func readAll(data []byte) (string, error) {
	var text strings.Builder
	r, err := NewReader(bytes.NewReader(data))
	for row := new(Row); err == nil; {
		if err = r.Read(row); err == nil {
			fmt.Fprintln(&text, row.Element.Name, row.Values)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return text.String(), err
}

func TestAllThreeFormatsHoldTheSameRows(t *testing.T) {
	for name, data := range samples {
		if got, err := readAll(data); got != rows || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	for name, data := range samples {
		for length := range data {
			if _, err := readAll(data[:length]); err == nil {
				t.Fatalf("%s: %d of %d bytes pass", name, length, len(data))
			}
		}
	}
}

func TestFaultsAreNamedWithTheirPlace(t *testing.T) {
	const start = "ply\nformat ascii 1.0\nelement face 1\n"
	for text, want := range map[string]string{
		"solid cube":                "not a PLY file",
		"ply\nformat binary\n":      "line 2: the format must be",
		"ply\nend_header\n":         "line 2: the header names no format",
		"ply\nproperty float x\n":   "line 2: a property comes before",
		"ply\nelement vertex -1\n":  "line 2: an element needs",
		start + "property real x\n": `line 4: "real x" is not a type`,
		start + "property list int int i\nend_header\n2000000000 1": "line 6: 2e+09 is not the length of a list",
		start + "property int i\nend_header\n1 2":                   "line 6: the row has more values",
		start + "property int i\nend_header\n1\n2":                  "line 7: there are more rows",
		start + "property int i\nend_header\n\none":                 `line 7: "one" is not a number`,
	} {
		if _, err := readAll([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range samples {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := readAll(data); strings.Count(text, "\n") > len(data) {
			t.Errorf("%d bytes give more rows than that", len(data))
		}
	})
}
