package main

// The options of a job, as flags and from a job file.

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/kiln-bake/kiln"
)

// groupOrder puts the flags that most bakes need first. Those of no group come before all of these.
var groupOrder = []string{"Quality", "Atlas", "Files", "Lights", "Materials", "Maps", "Probes", "Baking a part", "Machine"}

// fitOptions leaves each command the options of the job that it takes, with any help of its own.
func fitOptions(parser *kong.Kong) error {
	tags := map[string]reflect.StructTag{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[kiln.Job]()) {
		tags[field.Tag.Get("help")] = field.Tag
	}
	for _, command := range parser.Model.Children {
		if jobOf(command) == nil {
			continue
		}
		command.Positional[0].Help = "A .glb or .gltf scene, or a .toml job file, which the flags then override."
		command.Flags = slices.DeleteFunc(command.Flags, func(flag *kong.Flag) bool {
			tag, ofJob := tags[flag.Help]
			flag.Help = cmp.Or(tag.Get(command.Name), flag.Help)
			if flag.Name == "maps" {
				flag.Help += " They are " + strings.Join(kiln.MapNames(), ", ") + "."
			}
			if flag.Group != nil {
				flag.Group.Title = flag.Group.Key + ":"
			}
			return ofJob && !kiln.Takes(command.Name, tag)
		})
		slices.SortStableFunc(command.Flags, func(a, b *kong.Flag) int { return rank(command, a) - rank(command, b) })
	}
	return nil
}

// rank puts a group that is named after the command before the others.
func rank(command *kong.Node, flag *kong.Flag) int {
	if flag.Group == nil || strings.EqualFold(flag.Group.Key, command.Name) {
		return -1
	}
	return slices.Index(groupOrder, flag.Group.Key)
}

// jobOf returns the job that a command's flags fill, or nil if it has none.
func jobOf(command *kong.Node) *kiln.Job {
	if field := command.Target.FieldByName("Job"); field.IsValid() {
		return field.Addr().Interface().(*kiln.Job)
	}
	return nil
}

// readJobFile replaces the command's job with that of the file it names, if it does, under the flags that were given.
func readJobFile(parsed *kong.Context) error {
	flags := jobOf(parsed.Selected())
	if flags == nil {
		return nil
	}
	job := kiln.Job{Scene: flags.Scene} // without the parser's defaults, so that a part can tell what was left out
	if kiln.IsJobFile(flags.Scene) {
		var err error
		if job, err = kiln.ReadJob(flags.Scene); err != nil {
			return err
		}
	}
	var given []string
	for _, step := range parsed.Path {
		if step.Flag != nil {
			given = append(given, step.Flag.Name)
		}
	}
	job.Override(*flags, given...)
	*flags = job
	return nil
}
