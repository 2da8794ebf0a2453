package points

// Points in JSON: a list of them, an object that holds such a list, or one point after another.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

var listNames = []string{"probes", "points", "positions", "vertices"}

type jsonReader struct {
	*json.Decoder
	list *list
	// normals is a list that runs beside that of the positions.
	normals []json.RawMessage
}

// lineCounter knows the line of any byte that has passed through it and that is not yet forgotten.
type lineCounter struct {
	from   io.Reader
	read   int64
	passed int
	ends   []int64
	// settled returns an offset before which no line will be asked for.
	settled func() int64
}

func (c *lineCounter) Read(data []byte) (int, error) {
	done, _ := slices.BinarySearch(c.ends, c.settled())
	c.passed, c.ends = c.passed+done, c.ends[done:]
	n, err := c.from.Read(data)
	for i, b := range data[:n] {
		if b == '\n' {
			c.ends = append(c.ends, c.read+int64(i))
		}
	}
	c.read += int64(n)
	return n, err
}

func (c *lineCounter) lineOf(offset int64) int {
	before, _ := slices.BinarySearch(c.ends, offset)
	return 1 + c.passed + before
}

func readJSON(from io.Reader, l *list) error {
	lines := &lineCounter{from: from}
	r := jsonReader{Decoder: json.NewDecoder(lines), list: l}
	lines.settled = r.InputOffset
	for {
		opening, err := r.Token()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case opening == json.Delim('['):
			err = r.readList()
		case opening == json.Delim('{'):
			err = r.readObject()
		case err == nil:
			err = errors.New("this must be a list of points, such as [[0, 1, 0], [2, 1, 0]]")
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the file ends before its last bracket; save it again")
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", lines.lineOf(r.offsetOf(err)), err)
		}
	}
}

// offsetOf returns where an error lies. The decoder only knows where the value starts that it failed in.
func (r *jsonReader) offsetOf(err error) int64 {
	rest, _ := io.ReadAll(r.Buffered())
	value := bytes.TrimLeft(rest, ",: \t\r\n")
	if wrong, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(value, new(json.RawMessage))); ok && wrong.Error() == err.Error() {
		return r.InputOffset() + int64(len(rest)-len(value)) + wrong.Offset - 1
	}
	return r.InputOffset()
}

// readList follows an opening bracket. Bare numbers in it are one point.
func (r *jsonReader) readList() error {
	var numbers []json.RawMessage
	for r.More() {
		var item json.RawMessage
		if err := r.Decode(&item); err != nil {
			return err
		}
		if item[0] != '[' && item[0] != '{' {
			if numbers = append(numbers, item); len(numbers) > 3 {
				return errors.New("a flat list does not say where each point ends; put each in brackets, as in [[0, 1, 0], [2, 1, 0]]")
			}
		} else if err := r.add(func(e *entry) error { return e.readJSON(item, 0, 6) }); err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil || numbers == nil {
		return err
	}
	return r.add(func(e *entry) error { return e.readNumbers(numbers, 0, 3) })
}

// readObject follows an opening brace. An object without a list is one point.
func (r *jsonReader) readObject() error {
	members, listed, first := map[string]json.RawMessage{}, "", len(r.list.points)
	for r.More() {
		token, err := r.Token()
		if err != nil {
			return err
		}
		name, _ := token.(string)
		var value json.RawMessage
		switch {
		case plain(name) == "normals" || plain(name) == "directions" && r.normals == nil:
			err = r.Decode(&r.normals)
		case !slices.Contains(listNames, plain(name)):
			if err = r.Decode(&value); err == nil {
				err = checkNote(name + ":" + string(value))
			}
			members[name] = value
		case listed != "":
			err = fmt.Errorf("both %.40q and %.40q could be the points; rename one", listed, name)
		default:
			if token, err = r.Token(); token == json.Delim('[') {
				listed, err = name, r.readList()
			} else if err == nil {
				err = fmt.Errorf("%.40q must be a list of points", name)
			}
		}
		if err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil {
		return err
	}
	if listed != "" {
		return r.joinNormals(r.list.points[first:])
	}
	if err := r.add(func(e *entry) error { return e.readMembers(members, 0, 6) }); err != nil {
		return fmt.Errorf(`no list is named "points" or "probes", nor is this a point: %w`, errors.Unwrap(err))
	}
	return nil
}

func (r *jsonReader) joinNormals(points []Point) (err error) {
	if r.normals != nil && len(r.normals) != len(points) {
		return fmt.Errorf("there are %d normals for %d points; give each point one", len(r.normals), len(points))
	}
	for i, normal := range r.normals {
		var e entry
		if err = e.readJSON(normal, 3, 3); err == nil {
			err = e.check()
		}
		if err != nil {
			return fmt.Errorf("normal %d: %w", i+1, err)
		}
		points[i].Normal = e.normal()
	}
	r.normals = nil
	return nil
}

func (r *jsonReader) add(read func(*entry) error) error {
	var e entry
	number, err := len(r.list.points)+1, read(&e)
	if err == nil {
		err = r.list.add(e)
	}
	if err != nil {
		return fmt.Errorf("point %d: %w", number, err)
	}
	return nil
}
