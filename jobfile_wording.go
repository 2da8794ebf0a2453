package kiln

// Types and values, as a job file's messages and comments put them.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
)

// describeType words a type for messages and for the reference page.
func describeType(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return describeType(t.Elem())
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("a list of %d numbers", t.Len())
	case t.Kind() == reflect.Slice:
		return "a list"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case zero.CanFloat():
		return "a number"
	case zero.CanUint():
		return fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-t.Bits()))
	case zero.CanInt():
		return "a whole number"
	}
	return "text"
}

// example is a value of the option's type, as a job file has it.
func (o option) example() string {
	if o.Tag.Get("default") != "" {
		return tomlValue(o.preset())
	}
	value := reflect.New(o.Type).Elem()
	o.fillExample(value)
	return tomlValue(value)
}

func (o option) fillExample(value reflect.Value) {
	least, _ := o.limit("least")
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		o.fillExample(value.Elem())
	case reflect.Slice, reflect.Array:
		if value.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		}
		for _, item := range value.Seq2() {
			o.fillExample(item)
		}
	case reflect.String:
		value.SetString(append(o.choices(), cmp.Or(o.Tag.Get("placeholder"), "text"))[0])
	case reflect.Bool:
		value.SetBool(true)
	default:
		value.Set(reflect.ValueOf(max(least, 1)).Convert(value.Type()))
	}
}

// tomlValue writes text, a number, a switch or a list of those. JSON spells them as TOML does.
func tomlValue(value reflect.Value) string {
	if value = reflect.Indirect(value); value.Kind() == reflect.Slice || value.Kind() == reflect.Array {
		var items []string
		for _, item := range value.Seq2() {
			items = append(items, tomlValue(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value.Interface())
	return strings.TrimSuffix(text.String(), "\n")
}
