package kiln

// The values of a job file, in each way of writing them that has only one meaning.

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"
)

var withUnit = regexp.MustCompile(`^\s*-?[\d.,]*\d\s*[\pL°%"']+\s*$`)

// readOption sets an option that is not a table, and checks it against its tags.
func (f *jobFile) readOption(o option, e *entry, into reflect.Value, path string) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.readOption(o, e, into.Elem(), path)
	case reflect.Slice, reflect.Array:
		items := itemsOf(o, e, into.Type())
		if into.Kind() == reflect.Slice {
			into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		} else if len(items) != into.Len() {
			return f.mistake(e.at, path, fmt.Sprintf("%s is not %s; write %s = %s", e, describeType(into.Type()), o.key, o.example()))
		}
		for i, item := range items {
			if err := f.readOption(o, item, into.Index(i), path); err != nil {
				return err
			}
		}
		return nil
	}
	if !setScalar(o, e, into) {
		if into.CanFloat() && withUnit.MatchString(e.text) {
			return f.mistake(e.at, path, fmt.Sprintf("%s is not a number; %s", e, noUnit))
		}
		return f.mistake(e.at, path, fmt.Sprintf("%s is not %s; write %s = %s", e, describeType(into.Type()), o.key, o.example()))
	}
	problem := o.problemWith(into)
	switch {
	case problem != "" && into.IsZero() && strings.HasPrefix(path, "layer[") && strings.Count(path, ".") == 1:
		problem += fmt.Sprintf("; for the default, write unset = [%q]", o.key)
	case problem != "" && into.IsZero():
		problem += "; for the default, leave it out"
	case into.Kind() == reflect.String && strings.ContainsRune(into.String(), unicode.ReplacementChar):
		problem = fmt.Sprintf("%s has a letter that is not in UTF-8; save the file as UTF-8", e)
	case into.Kind() == reflect.String && o.isPath():
		problem = f.resolvePath(o, into, path)
	}
	if problem != "" {
		return f.mistake(e.at, path, problem)
	}
	return nil
}

// itemsOf takes one value for a list of one, text as the flag would split it, and a table for a list of NAME=VALUE.
func itemsOf(o option, e *entry, list reflect.Type) (items []*entry) {
	switch {
	case e.kind == unstable.String && (list.Elem().Kind() != reflect.String || o.Tag.Get("sep") != "none" && o.Tag.Get("kong") != "-" && o.Tag.Get("placeholder") != ""):
		for text := range strings.SplitSeq(e.text, ",") {
			items = append(items, &entry{kind: e.kind, text: strings.TrimSpace(text), at: e.at})
		}
	case e.kind == unstable.Table && strings.HasPrefix(o.Tag.Get("placeholder"), "NAME="):
		for _, pair := range e.items {
			items = append(items, &entry{kind: pair.kind, text: pair.key + "=" + pair.text, at: pair.at, items: pair.items})
		}
	default:
		items = e.asList()
	}
	return items
}

func setScalar(o option, e *entry, into reflect.Value) bool {
	number, isNumber := e.number()
	whole := isNumber && number == math.Trunc(number) && math.Abs(number) <= 1<<53
	switch {
	case into.Kind() == reflect.String:
		text, ok := textOf(o, e)
		into.SetString(text)
		return ok
	case into.Kind() == reflect.Bool:
		on, ok := switchWords[strings.ToLower(e.text)]
		into.SetBool(on)
		return ok
	case into.CanFloat() && isNumber:
		into.SetFloat(number)
	case into.CanInt() && whole && !into.OverflowInt(int64(number)):
		into.SetInt(int64(number))
	case into.CanUint() && whole && number >= 0 && !into.OverflowUint(uint64(number)):
		into.SetUint(uint64(number))
	default:
		return false
	}
	return true
}

var switchWords = map[string]bool{"true": true, "on": true, "yes": true, "1": true, "false": false, "off": false, "no": false, "0": false}

// textOf takes a choice in any case, true and false for on and off, and numbers as the flag would have them.
func textOf(o option, e *entry) (string, bool) {
	text, choices := e.text, o.choices()
	switch e.kind {
	case unstable.Table:
		return "", false
	case unstable.Bool:
		text = map[string]string{"true": "on", "false": "off"}[text]
		return text, slices.Contains(choices, text)
	case unstable.Integer, unstable.Float:
		if number, ok := e.number(); ok {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		}
	case unstable.Array:
		var numbers []string
		for _, item := range e.items {
			number, _ := textOf(o, item)
			if numbers = append(numbers, number); !item.isNumber() {
				return "", false
			}
		}
		return strings.Join(numbers, ","), o.takesNumbers() && numbers != nil
	}
	if at := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) }); at >= 0 {
		return choices[at], true
	}
	return cmp.Or(o.choiceFor("synonyms", text), text), true
}

// takesNumbers reports whether an option's text may be numbers with commas between them.
func (o option) takesNumbers() bool {
	placeholder := o.Tag.Get("placeholder")
	return o.Type.Kind() == reflect.String && (strings.Contains(placeholder, ",") || placeholder == "BOX")
}

func (o option) isPath() bool {
	_, tagged := o.Tag.Lookup("file")
	return tagged || o.Tag.Get("placeholder") == "FILE"
}

var driveLetter = regexp.MustCompile(`^[A-Za-z]:/`)

// resolvePath turns a path from the job file into one from the current folder.
func (f *jobFile) resolvePath(o option, value reflect.Value, key string) (problem string) {
	if value.String() == "" || o.flag == "sky" && !namesSkyFile(value.String()) {
		return ""
	}
	path := strings.ReplaceAll(value.String(), `\`, "/")
	switch home, err := os.UserHomeDir(); {
	case strings.ContainsFunc(path, unicode.IsControl):
		return fmt.Sprintf("%q has a control character; write the path with / between its folders", path)
	case filepath.IsAbs(path):
		path = filepath.Clean(path)
	case driveLetter.MatchString(path):
		return fmt.Sprintf("%q is on a Windows drive, which this system lacks; write the path from the job file's folder", path)
	case strings.HasPrefix(path, "~/") && err == nil:
		path = filepath.Join(home, path[2:])
	default:
		folder := filepath.Dir(f.path)
		if target, err := filepath.EvalSymlinks(folder); err == nil && strings.HasPrefix(path, "..") {
			folder = target // .. leads up from where a link points
		}
		path = filepath.Join(folder, path)
	}
	value.SetString(path)
	f.named[path] = cmp.Or(f.named[path], key)
	return ""
}

func namesSkyFile(sky string) bool {
	_, file, _ := (&Job{Sky: sky}).heavens()
	return file != ""
}
