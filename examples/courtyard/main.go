// Courtyard writes Kiln's example scene: a sunlit court with an arcade, a pergola and a lamplit room. Like a
// scene from a modelling program, it has no lightmap UVs. Lengths are metres; x is east, y up and z south.
package main

//go:generate go run . ../courtyard.glb

import (
	"bytes"
	"fmt"
	"os"

	"github.com/kiln-bake/kiln/examples/internal/model"
)

// Short names for what nearly every line of the scene uses.
type (
	scene    = model.Scene
	mesh     = model.Mesh
	part     = model.Part
	solid    = model.Solid
	material = model.Material
	profile  = model.Profile
	span     = model.Span
	vector   = model.Vector
	colour   = model.Colour
)

var around, standing, unseen = model.Around, model.Standing, model.Unseen

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: courtyard OUT.glb")
		os.Exit(2)
	}
	if err := save(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "courtyard:", err)
		os.Exit(1)
	}
}

func save(path string) error {
	var file bytes.Buffer
	if err := model.WriteGLB(&file, build()); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func build() *scene {
	s := &scene{Name: "Courtyard"}
	addBuilding(s)
	addGarden(s)
	furnishRoom(s)
	// The sun stands in the south-west, so it rakes the pergola's shadows across the ochre wall.
	s.AddLight("Sun", "directional", colour{1, 0.93, 0.82}, 3).Aim(vector{-11, 13, 7}, vector{})
	s.AddCamera("View from the gate", 46).Aim(vector{-3.4, 2, 5.7}, vector{1.1, 1.9, -3})
	return s
}
