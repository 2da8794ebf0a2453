package kiln

// Filling a job's structs from the tables of its file.

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/kiln-bake/kiln/internal/spell"
)

// readTable fills a struct. The prefix is its path of keys and a dot, or empty at the top.
func (f *jobFile) readTable(table *entry, into reflect.Value, prefix string) error {
	options := optionsOf(into.Type())
	job, isJob := into.Addr().Interface().(*Job)
	inLayer := isJob && prefix != ""
	var cleared []string
	for _, e := range table.items {
		o, known := optionNamed(options, e.key)
		path := prefix + o.key
		switch {
		case !known:
			return f.mistake(e.keyAt, fmt.Sprintf("%s%.80s", prefix, e.key), unknownKey(e, into.Type(), prefix))
		case f.places[path] != nil:
			return f.mistake(e.keyAt, path, fmt.Sprintf("it is set as %s too; keep one of the two", f.places[path].key))
		case inLayer && o.scope() == "job" && o.table() != nil:
			return f.mistake(e.keyAt, path, fmt.Sprintf("it holds for the whole job; write [[%s]]", o.key))
		case inLayer && o.scope() == "job":
			return f.mistake(e.keyAt, path, "it holds for the whole job; "+moveToTop)
		case isJob && !inLayer && o.scope() == "layer":
			return f.mistake(e.keyAt, path, "it belongs in a layer; put it under [[layer]]")
		}
		f.places[path] = e
		value := into.FieldByIndex(o.Index)
		if o.table() != nil {
			if err := f.readTables(e, value, path); err != nil {
				return err
			}
			continue
		}
		if err := f.readOption(o, e, value, path); err != nil {
			return err
		}
		if inLayer && value.IsZero() && o.scope() == "" {
			cleared = append(cleared, o.key) // such as false, which would otherwise read as not set
		}
	}
	if inLayer {
		job.Unset = append(job.Unset, cleared...)
	}
	return nil
}

// readTables takes a lone table for a list of one.
func (f *jobFile) readTables(e *entry, into reflect.Value, path string) error {
	switch {
	case into.Kind() == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.readTables(e, into.Elem(), path)
	case into.Kind() == reflect.Slice:
		tables := e.asList()
		into.Set(reflect.MakeSlice(into.Type(), len(tables), len(tables)))
		for i, table := range tables {
			f.places[itemPath(path, i)] = table
			if err := f.readTables(table, into.Index(i), itemPath(path, i)); err != nil {
				return err
			}
		}
		return nil
	case e.kind != unstable.Table:
		return f.mistake(e.at, path, fmt.Sprintf("%s is not a table; write %s on a line of its own, and its keys below", e, header(path)))
	}
	return f.readTable(e, into, path+".")
}

func (e *entry) asList() []*entry {
	if e.kind == unstable.Array {
		return e.items
	}
	return []*entry{e}
}

// header is the line that opens the table at a path.
func header(path string) string {
	if strings.HasSuffix(path, "]") {
		return "[[" + withoutIndices(path) + "]]"
	}
	return "[" + withoutIndices(path) + "]"
}

const moveToTop = "move it to the top, above the first table"

// unknownKey says where a key belongs, or which was meant.
func unknownKey(e *entry, table reflect.Type, prefix string) string {
	options, isJob := optionsOf(table), table == reflect.TypeFor[Job]()
	if ofJob, ok := optionNamed(jobOptions(), e.key); !isJob && ok || e.key == "version" {
		if ofJob.scope() == "" && ok {
			return fmt.Sprintf("it is not a key of %s; %s, or into a layer", header(strings.TrimSuffix(prefix, ".")), moveToTop)
		}
		return fmt.Sprintf("it is not a key of %s; %s", header(strings.TrimSuffix(prefix, ".")), moveToTop)
	}
	var homes []string
	for _, o := range jobOptions() {
		if o.table() != nil && !o.isLayers() {
			if _, ok := optionNamed(optionsOf(o.table()), e.key); ok {
				homes = append(homes, "[["+o.key+"]]")
			}
		}
	}
	keys := keysOf(options)
	if prefix == "" {
		keys = append(keys, "version")
	}
	hint := spell.Hint(strings.ReplaceAll(e.key, "_", "-"), keys)
	switch {
	case e.kind == unstable.Table && strings.Count(prefix, ".") == 1 && slices.Contains(keys, "name"):
		return fmt.Sprintf("there is no such table; to name one, write %s and then name = %.80q", header(strings.TrimSuffix(prefix, ".")), e.key)
	case homes != nil && hint != "":
		return "it is a key of " + strings.Join(homes, " or ") + hint
	case homes != nil:
		return "it belongs under " + strings.Join(homes, " or ")
	case hint != "":
		return "there is no such key" + hint
	case e.kind == unstable.Table && prefix == "":
		return "there is no such table; delete this line, since the job's options stand at the top"
	case isJob:
		return "there is no such key; kiln bake --help lists the options, which have the same names here"
	}
	return "there is no such key" + spell.HintOrList(e.key, keys)
}
