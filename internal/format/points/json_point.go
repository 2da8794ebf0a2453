package points

// One point in JSON.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// readJSON sets three values from the first on, or six if most allows and there are so many.
func (e *entry) readJSON(value json.RawMessage, first, most int) error {
	var items []json.RawMessage
	var members map[string]json.RawMessage
	switch {
	case first == 3 && string(value) == "null":
		return nil
	case value[0] == '{' && json.Unmarshal(value, &members) == nil:
		return e.readMembers(members, first, most)
	case json.Unmarshal(value, &items) != nil:
		return fmt.Errorf("%.40q is not a list of three numbers", value)
	case most == 6 && len(items) == 2 && items[0][0] == '[':
		if err := e.readJSON(items[0], 0, 3); err != nil {
			return err
		}
		return e.readJSON(items[1], 3, 3)
	}
	return e.readNumbers(items, first, most)
}

func (e *entry) readNumbers(items []json.RawMessage, first, most int) error {
	if len(items) != 3 && len(items) != most {
		return fmt.Errorf("it has %d values; a position has 3, and a normal 3 more", len(items))
	}
	e.unnamed = len(items) == 6
	for i, item := range items {
		if err := e.readNumber(first+i, item); err != nil {
			return err
		}
	}
	return nil
}

func (e *entry) readNumber(column int, item json.RawMessage) error {
	spelled := string(bytes.Trim(item, `" `))
	if column >= 3 && (spelled == "null" || spelled == "") {
		e.missing++
		return nil
	}
	value, err := strconv.ParseFloat(spelled, 64)
	if err != nil {
		return fmt.Errorf("%s is %.40q, which is not a number", columnNames[column], spelled)
	}
	e.set(column, value, spelled)
	return nil
}

// readMembers takes {"x", "y", "z"} and the like, or {"position", "normal"}.
func (e *entry) readMembers(members map[string]json.RawMessage, first, most int) error {
	names := slices.Sorted(maps.Keys(members))
	forNormal := wordsForNormal(names)
	var flat []string
	var position string
	for _, name := range names {
		var err error
		switch word, nested := plain(name), most == 6 && strings.ContainsAny(string(members[name][:1]), "[{"); {
		case namesUnit(word):
			err = checkNote("unit:" + string(members[name]))
		case nested && slices.Contains(forNormal, word):
			err = e.readJSON(members[name], 3, 3)
		case nested && slices.Contains(positionWords[1:], word) && position != "":
			err = fmt.Errorf("both %.40q and %.40q could be its position; rename one", position, name)
		case nested && slices.Contains(positionWords[1:], word):
			position, err = name, e.readJSON(members[name], 0, 3)
		case !nested:
			flat = append(flat, name)
		}
		if err != nil {
			return err
		}
	}
	if position != "" {
		flat = append(flat, columnNames[:3]...) // so that only a normal's values are still looked for
	}
	c, _, err := findColumnsBy(flat, forNormal)
	for column, place := range c[:most] {
		if err == nil && place >= 0 && members[flat[place]] != nil {
			err = e.readNumber(first+column, members[flat[place]])
		}
	}
	return err
}
