package main

import (
	"reflect"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/kiln-bake/kiln"
)

// Kong and the job each work out a flag's name from its field.
func TestEveryFlagOverridesAJob(t *testing.T) {
	var cli commands
	for _, command := range kong.Must(&cli, kong.PostBuild(fitOptions)).Model.Children {
		for _, flag := range command.Flags {
			from := jobOf(command)
			if from == nil || flag.Name == "json" || flag.Name == "strict" {
				continue
			}
			*from = kiln.Job{}
			switch field := flag.Target; field.Kind() {
			case reflect.Pointer:
				field.Set(reflect.New(field.Type().Elem()))
			case reflect.Slice:
				field.Set(reflect.MakeSlice(field.Type(), 1, 1))
			case reflect.Bool:
				field.SetBool(true)
			default:
				field.Set(reflect.ValueOf(1).Convert(field.Type()))
			}
			var job kiln.Job
			if job.Override(*from, flag.Name); !reflect.DeepEqual(job, *from) {
				t.Errorf("--%s of %s overrides nothing", flag.Name, command.Name)
			}
		}
	}
}
