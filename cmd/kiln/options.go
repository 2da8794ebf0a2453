package main

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/kiln-bake/kiln"
)

// fitOptions leaves each command the options of the job that it takes, with any help of its own.
func fitOptions(parser *kong.Kong) error {
	tags := map[string]reflect.StructTag{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[kiln.Job]()) {
		tags[field.Tag.Get("help")] = field.Tag
	}
	for _, command := range parser.Model.Children {
		command.Flags = slices.DeleteFunc(command.Flags, func(flag *kong.Flag) bool {
			tag, ofJob := tags[flag.Help]
			flag.Help = cmp.Or(tag.Get(command.Name), flag.Help)
			return ofJob && !kiln.Takes(command.Name, tag)
		})
	}
	return nil
}
