package state

import (
	"bytes"
	"hash/crc32"
	"reflect"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/scene"
)

// twins returns two instances of a triangle, and the state of a bake that has divided one.
func twins(tb testing.TB) (*scene.Scene, *State) {
	part := scene.Part{Positions: [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, Triangles: [][3]uint32{{0, 1, 2}}}
	placed := scene.Instance{WorldFromObject: scene.Transform{{1}, {1: 1}, {2: 1}}}
	s := &scene.Scene{Meshes: []scene.Mesh{{Parts: []scene.Part{part}}}, Instances: []scene.Instance{placed, placed}, Materials: []scene.Material{{}}}
	divided, err := divide.Scene(tb.Context(), s, divide.Options{Longest: func(i int) float64 { return 1.2 + float64(i) }, Threads: 1})
	if err != nil {
		tb.Fatal(err)
	}
	options := atlas.Options{Size: 16, Targets: []bool{true, true}, Scales: []float64{1, 2}}
	planned := options
	planned.Threads = 1
	layout, err := atlas.Build(tb.Context(), divided.Scene, planned)
	if err != nil {
		tb.Fatal(err)
	}
	a := Attribute{"layer", "ao", export.Attribute{Name: "_AO", Instance: 1, Width: 1, Values: []float32{1, 2, 3}, Corners: part.Triangles}}
	st := &State{ObjectsOf(divided.Scene, Shapes(s, 1)), []Sheet{SheetOf(s, options, layout)}, []Attribute{a, a}}
	st.Sheets[0].Copies[0] = Copy{export.Lightmap{PNG: []byte("picture"), Intensity: 0.1}, "layer", ""}
	return s, st
}

func written(tb testing.TB, st *State) (data []byte, checksum uint32) {
	var file bytes.Buffer
	checksum, err := st.Write(&file)
	if err != nil {
		tb.Fatal(err)
	}
	return file.Bytes(), checksum
}

func TestAStateComesBackWithItsArraysShared(t *testing.T) {
	_, st := twins(t)
	data, checksum := written(t, st)
	read, err := Read(data, checksum)
	if err != nil || st.Objects[0].Parts == nil || !reflect.DeepEqual(read, st) || &read.Attributes[0].Values[0] != &read.Attributes[1].Values[0] {
		t.Errorf("got %+v and %v, want %+v", read, err, st)
	}
	if _, err := Read(data, checksum+1); err == nil {
		t.Error("the state of another bake was taken")
	}
}

func TestInstancesThatHaveComeToShareAMeshKeepTheirOwnCuts(t *testing.T) {
	s, st := twins(t)
	st.Objects[0].Parts = nil
	if divided := st.Divide(s, []bool{true, true}); divided.Instances[0].Mesh == divided.Instances[1].Mesh {
		t.Error("they share their cuts")
	}
}

func FuzzRead(f *testing.F) {
	s, st := twins(f)
	seed, _ := written(f, st)
	f.Add(seed)
	f.Fuzz(func(_ *testing.T, data []byte) {
		st, err := Read(data, crc32.Checksum(data, castagnoli))
		if err != nil {
			return
		}
		same, _ := st.Unchanged(s, Shapes(s, 1))
		if same == nil || !same[0] || !same[1] {
			return
		}
		divided := st.Divide(s, same)
		for i := range st.Sheets {
			st.Sheets[i].Over(divided)
		}
		for _, a := range st.Attributes {
			st.Carry(a, divided)
		}
	})
}
