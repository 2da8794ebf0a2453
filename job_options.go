package kiln

// The options, as the tags of Job and of its tables declare them.

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kiln-bake/kiln/internal/spell"
)

// option is a field of Job, or of one of its tables.
type option struct {
	reflect.StructField
	flag string // its name on the command line
	key  string // its name in a job file, or "-" if it has none
}

var (
	optionsByType sync.Map
	wordStart     = regexp.MustCompile(`([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])`)
)

func jobOptions() []option { return optionsOf(reflect.TypeFor[Job]()) }

func optionsOf(table reflect.Type) []option {
	if known, ok := optionsByType.Load(table); ok {
		return known.([]option)
	}
	var options []option
	for _, field := range reflect.VisibleFields(table) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		if len(field.Index) > 1 {
			field.Tag += " " + table.Field(field.Index[0]).Tag // what it does not say, its struct's tag does
		}
		flag := cmp.Or(field.Tag.Get("name"), strings.ToLower(wordStart.ReplaceAllString(field.Name, "$1$3-$2$4")))
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		options = append(options, option{field, flag, cmp.Or(key, flag)})
	}
	optionsByType.Store(table, options)
	return options
}

// optionNamed takes any of an option's names, in any case and with or without - and _. Keys come before other names.
func optionNamed(options []option, name string) (option, bool) {
	at := slices.IndexFunc(options, func(o option) bool { return o.key != "-" && o.key == name })
	if at < 0 {
		name = bareLetters.Replace(name)
		at = slices.IndexFunc(options, func(o option) bool {
			return o.key != "-" && slices.ContainsFunc([]string{o.key, o.flag, o.Name}, func(own string) bool {
				return strings.EqualFold(bareLetters.Replace(own), name)
			})
		})
	}
	if at < 0 {
		return option{}, false
	}
	return options[at], true
}

var bareLetters = strings.NewReplacer("-", "", "_", "", " ", "")

func keysOf(options []option) (keys []string) {
	for _, o := range options {
		if o.key != "-" {
			keys = append(keys, o.key)
		}
	}
	return keys
}

// Takes reports whether a command takes the option of Job that has a tag. Bake takes all that probes does.
func Takes(command string, tag reflect.StructTag) bool {
	commands := strings.Split(cmp.Or(tag.Get("for"), "bake"), ",")
	return slices.Contains(commands, command) || command == "bake" && slices.Contains(commands, "probes")
}

func (o option) in(job *Job) reflect.Value { return reflect.ValueOf(job).Elem().FieldByIndex(o.Index) }

func (o option) scope() string { return o.Tag.Get("scope") }

// servesAt reports whether a kind of site has a use for the option.
func (o option) servesAt(sites string) bool {
	return slices.Contains(strings.Split(cmp.Or(o.Tag.Get("at"), sites), ","), sites)
}

func (o option) choices() []string {
	return strings.FieldsFunc(cmp.Or(o.Tag.Get("enum"), o.Tag.Get("choices")), func(r rune) bool { return r == ',' })
}

// choiceFor looks a word up in a tag of WORD=CHOICE pairs: "synonyms" are taken, and "hints" only suggested.
func (o option) choiceFor(tag, word string) string {
	for pair := range strings.SplitSeq(o.Tag.Get(tag), ",") {
		if other, choice, _ := strings.Cut(pair, "="); strings.EqualFold(other, word) {
			return choice
		}
	}
	return ""
}

// limit returns the bound that the tag "least" or "most" sets.
func (o option) limit(tag string) (bound float64, ok bool) {
	bound, err := strconv.ParseFloat(o.Tag.Get(tag), 64)
	return bound, err == nil
}

// table returns the struct that the option holds one or a list of, or nil.
func (o option) table() reflect.Type {
	t := o.Type
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	return t
}

func (o option) isLayers() bool { return o.table() == reflect.TypeFor[Job]() }

// preset returns the value of its "default" tag, or else zero.
func (o option) preset() reflect.Value {
	value := reflect.New(o.Type).Elem()
	if text := o.Tag.Get("default"); text != "" {
		scanInto(value, text)
	}
	return value
}

func scanInto(value reflect.Value, text string) {
	switch value.Kind() {
	case reflect.String:
		value.SetString(text)
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		scanInto(value.Elem(), text)
	case reflect.Slice, reflect.Array:
		items := strings.Split(text, ",")
		if value.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(value.Type(), len(items), len(items)))
		}
		for i := range value.Len() {
			scanInto(value.Index(i), items[i])
		}
	default:
		_, _ = fmt.Sscan(text, value.Addr().Interface())
	}
}

// isChanged reports whether a value asks for something other than the default.
func (o option) isChanged(value reflect.Value) bool {
	empty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
	return !empty && !reflect.DeepEqual(value.Interface(), o.preset().Interface())
}

// problemWith checks a value, or each of a list, against the option's choices and limits.
func (o option) problemWith(value reflect.Value) string {
	switch value = reflect.Indirect(value); {
	case value.Kind() == reflect.Slice || value.Kind() == reflect.Array:
		for _, item := range value.Seq2() {
			if problem := o.problemWith(item); problem != "" {
				return problem
			}
		}
	case value.Kind() == reflect.String:
		if choices := o.choices(); len(choices) > 0 && !slices.Contains(choices, value.String()) {
			meant := cmp.Or(o.choiceFor("hints", value.String()), value.String())
			return fmt.Sprintf("%q is not one of %s%s", value.String(), strings.Join(choices, ", "), spell.Hint(meant, choices))
		}
	case value.CanInt() || value.CanUint() || value.CanFloat():
		return o.problemWithNumber(value)
	}
	return ""
}

func (o option) problemWithNumber(value reflect.Value) string {
	number := value.Convert(reflect.TypeFor[float64]()).Float()
	least, hasLeast := o.limit("least")
	most, hasMost := o.limit("most")
	if value.Kind() == reflect.Float32 {
		least, most = float64(float32(least)), float64(float32(most))
	}
	switch {
	case hasLeast && hasMost && !(number >= least && number <= most):
		return fmt.Sprintf("%v is not between %s and %s", value, o.Tag.Get("least"), o.Tag.Get("most"))
	case math.IsNaN(number) || math.IsInf(number, 0):
		return fmt.Sprintf("%v is not a finite number", value)
	case hasLeast && number < least:
		return fmt.Sprintf("%v is less than %s", value, o.Tag.Get("least"))
	case hasMost && number > most:
		return fmt.Sprintf("%v is more than %s", value, o.Tag.Get("most"))
	}
	return ""
}
