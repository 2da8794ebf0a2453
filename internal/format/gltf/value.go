package gltf

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Value is the text of one valid JSON value, or empty for one that is absent. Holding text rather than a tree
// keeps unknown properties, their order and every digit of a number, and costs nothing for what is never read.
type Value string

// Member is one property of an object.
type Member struct {
	Key   string
	Value Value
}

// Object is a JSON object opened for reading and editing.
type Object []Member

// Int returns the JSON for a whole number.
func Int(n int) Value { return Value(strconv.Itoa(n)) }

// Float returns the JSON for a finite number.
func Float(x float64) Value { return Value(strconv.FormatFloat(x, 'g', -1, 64)) }

// String returns the JSON for a string.
func String(s string) Value {
	text, _ := json.Marshal(s) // a string always encodes
	return Value(text)
}

// Array returns the JSON for a list. An empty list is absent, as glTF asks.
func Array(elements ...Value) Value {
	if len(elements) == 0 {
		return ""
	}
	size := 1
	for _, element := range elements {
		size += len(element) + 1
	}
	var text strings.Builder
	text.Grow(size)
	separator := byte('[')
	for _, element := range elements {
		text.WriteByte(separator)
		text.WriteString(string(element))
		separator = ','
	}
	text.WriteByte(']')
	return Value(text.String())
}

// Number returns the value as a finite number, if it is one.
func (v Value) Number() (float64, bool) {
	x, err := strconv.ParseFloat(string(v), 64)
	return x, err == nil
}

// Whole returns the value as a whole number that is not negative, if it is one. glTF lets 3 be written 3.0 or 3e0.
func (v Value) Whole() (int, bool) {
	x, ok := v.Number()
	if !ok || x < 0 || x > maxWhole || x != float64(int(x)) {
		return 0, false
	}
	return int(x), true
}

// maxWhole keeps products such as count times stride far from overflow.
const maxWhole = 1 << 48

// Text returns the value as a string, or "" if it is none.
func (v Value) Text() string {
	if !v.opensWith('"') {
		return ""
	}
	if !strings.Contains(string(v), `\`) {
		return string(v[1 : len(v)-1])
	}
	var text string
	_ = json.Unmarshal([]byte(v), &text) // a Value is valid
	return text
}

// Elements returns the elements of an array, or nil for any other value.
func (v Value) Elements() []Value {
	if !v.opensWith('[') {
		return nil
	}
	return slices.Collect(v.children())
}

// Object opens an object. It returns nil for any other value.
func (v Value) Object() Object {
	if !v.opensWith('{') {
		return nil
	}
	object := make(Object, 0, 8)
	var key Value
	for child := range v.children() {
		if key == "" {
			key = child
			continue
		}
		object, key = append(object, Member{key.Text(), child}), ""
	}
	return object
}

// Get follows a path of keys through nested objects.
func (v Value) Get(path ...string) Value {
	for _, key := range path {
		v = v.Object().Get(key)
	}
	return v
}

// With returns the object with the property at the end of a path set. Setting it to an absent value removes it,
// along with the nested objects that this leaves empty.
func (v Value) With(value Value, path ...string) Value {
	object := v.Object()
	if len(path) > 1 {
		if value = object.Get(path[0]).With(value, path[1:]...); value == "{}" {
			value = ""
		}
	}
	object.Set(path[0], value)
	return object.Value()
}

// Numbers yields every number at any depth.
func (v Value) Numbers() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for at := 0; at < len(v); {
			c := v[at]
			if c != '"' && c != '-' && (c < '0' || c > '9') {
				at++
				continue
			}
			end := v.endOf(at)
			if c != '"' && !yield(v[at:end]) {
				return
			}
			at = end
		}
	}
}

func (v Value) opensWith(c byte) bool { return v != "" && v[0] == c }

// children yields an array's elements, or an object's keys and values in turn.
func (v Value) children() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for at := 1; at < len(v)-1; {
			if c := v[at]; c <= ' ' || c == ',' || c == ':' {
				at++
				continue
			}
			end := v.endOf(at)
			if !yield(v[at:end]) {
				return
			}
			at = end
		}
	}
}

// endOf returns where the value that begins at start ends.
func (v Value) endOf(start int) int {
	depth := 0
	for at := start; at < len(v); at++ {
		switch v[at] {
		case '"':
			for at++; v[at] != '"'; at++ {
				if v[at] == '\\' {
					at++
				}
			}
			if depth == 0 {
				return at + 1
			}
		case '{', '[':
			depth++
		case '}', ']':
			if depth == 0 {
				return at
			}
			if depth--; depth == 0 {
				return at + 1
			}
		case ',', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return at
			}
		}
	}
	return len(v)
}

// Get returns a property. Null counts as absent, and the last of repeated keys wins, as in a browser.
func (o Object) Get(key string) Value {
	if at := o.find(key); at >= 0 && o[at].Value != "null" {
		return o[at].Value
	}
	return ""
}

// Set replaces a property where it stands, or adds it at the end. An absent value removes it.
func (o *Object) Set(key string, value Value) {
	switch at := o.find(key); {
	case value == "":
		*o = slices.DeleteFunc(*o, func(m Member) bool { return m.Key == key })
	case at >= 0:
		(*o)[at].Value = value
	default:
		*o = append(*o, Member{key, value})
	}
}

func (o Object) find(key string) int {
	at := len(o) - 1
	for at >= 0 && o[at].Key != key {
		at--
	}
	return at
}

// Value closes the object. Absent members are left out.
func (o Object) Value() Value {
	size := 2
	for _, member := range o {
		size += len(member.Key) + len(member.Value) + len(`"":,`)
	}
	var text strings.Builder
	text.Grow(size)
	text.WriteByte('{')
	for _, member := range o {
		if member.Value == "" {
			continue
		}
		if text.Len() > 1 {
			text.WriteByte(',')
		}
		if strings.ContainsFunc(member.Key, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }) {
			text.WriteString(string(String(member.Key)))
		} else {
			text.WriteByte('"')
			text.WriteString(member.Key)
			text.WriteByte('"')
		}
		text.WriteByte(':')
		text.WriteString(string(member.Value))
	}
	text.WriteByte('}')
	return Value(text.String())
}
