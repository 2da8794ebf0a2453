// Command bench measures Kiln beside a rival, in one run on one machine.
//
//	go run ./bench SCENE...          rays a second beside Embree's
//	go run ./bench methods SCENE...  the bounce cache beside plain path tracing
//	go run ./bench gpu [SCENE...]    a GPU beside the CPU; it fails if their images disagree
//
// The first needs a C compiler and Embree 3 or 4. CC, CFLAGS and LDFLAGS say where they are, if not in the
// usual places.
package main

import "github.com/alecthomas/kong"

func main() {
	var commands struct {
		Rays    rayRace    `cmd:"" default:"withargs" help:"Rays a second beside Embree's, on one thread and on the rays of a real bake."`
		Methods methods    `cmd:"" help:"How much sooner the bounce cache reaches an error than plain path tracing does."`
		GPU     deviceRace `cmd:"" name:"gpu" help:"Checks a GPU against the CPU, and prints rays a second and time by stage."`
	}
	command := kong.Parse(&commands)
	command.FatalIfErrorf(command.Run())
}
