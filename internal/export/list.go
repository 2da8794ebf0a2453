package export

import "github.com/kiln-bake/kiln/internal/format/gltf"

// list is one of the document's top-level lists. A vacant place holds an absent value.
type list struct {
	values []gltf.Value
	next   int // no place before this one is vacant
}

func newList[T any](objects []T, json func(*T) gltf.Value) list {
	values := make([]gltf.Value, len(objects))
	for i := range objects {
		values[i] = json(&objects[i])
	}
	return list{values, len(values)}
}

func (l *list) release(index int) {
	l.values[index], l.next = "", min(l.next, index)
}

func (l *list) vacant(index int) bool { return l.values[index] == "" }

// add puts a value in the first vacant place, or at the end, and returns its index.
func (l *list) add(value gltf.Value) int {
	for l.next < len(l.values) && !l.vacant(l.next) {
		l.next++
	}
	if l.next == len(l.values) {
		l.values = append(l.values, "")
	}
	l.values[l.next] = value
	return l.next
}

// close returns the list as JSON. Vacant places at the end go, and the others get a small valid stand-in.
func (l *list) close(standIn gltf.Value) gltf.Value {
	for len(l.values) > 0 && l.vacant(len(l.values)-1) {
		l.values = l.values[:len(l.values)-1]
	}
	for i := range l.values {
		if l.vacant(i) {
			l.values[i] = standIn
		}
	}
	return gltf.Array(l.values...)
}

// object builds a JSON object from keys and values in turn.
func object(keysAndValues ...gltf.Value) gltf.Value {
	members := make(gltf.Object, 0, 8)
	for i := 0; i < len(keysAndValues); i += 2 {
		members = append(members, gltf.Member{Key: string(keysAndValues[i]), Value: keysAndValues[i+1]})
	}
	return members.Value()
}

// optional returns the JSON for a number, or an absent value if it equals the one that stands for absence.
func optional(n, absent int) gltf.Value {
	if n == absent {
		return ""
	}
	return gltf.Int(n)
}
