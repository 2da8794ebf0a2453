package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
	"github.com/kiln-bake/kiln/internal/gpu/translate"
	"github.com/kiln-bake/kiln/internal/outside"
)

// Each exported method of Inputs is a specimen. It may take the invocation's cells, which are compared too.
var specimens = slices.Collect(reflect.TypeFor[Inputs]().Methods())

const cellsEach = 4

func dispatcher() string {
	cases := ""
	for i, specimen := range specimens {
		cases += fmt.Sprintf("case %d: got = in.%s(%s)\n", i, specimen.Name, strings.Repeat("own", specimen.Type.NumIn()-1))
	}
	return fmt.Sprintf(`package kernel
//kiln:program
func RunSpecimen(id uint32, inputs []Inputs, cells []Cell, results []Words) {
	count := uint32(len(inputs))
	in, own, got := inputs[id%%count], cells[id*%d:][:%[1]d], Words{}
	switch id / count {
	%s}
	results[id] = got
}`, cellsEach, cases)
}

var translated = sync.OnceValues(func() (map[string]*compute.Source, error) {
	folder, err := os.MkdirTemp("", "kiln")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	main := filepath.Join(folder, "dispatcher.go")
	if err := os.WriteFile(main, []byte(dispatcher()), 0o666); err != nil {
		return nil, err
	}
	paths, _ := filepath.Glob("of_*_test.go") // the pattern is sound
	list, err := translate.Files(append(paths, main, "../../../kernel/builtin.go")...)
	sources := map[string]*compute.Source{}
	for i := 0; err == nil && i < len(list); i++ {
		sources[list[i].Name], err = list[i], translate.Compile(list[i])
	}
	return sources, err
})

func program(t *testing.T, name string) *compute.Source {
	t.Helper()
	outside.Program(t, "glslangValidator")
	outside.Program(t, "spirv-opt")
	sources, err := translated()
	if err != nil {
		t.Fatal(err)
	}
	return sources[name]
}

// someInputs has every pair of edges, and then random numbers. No sum or product of its floats is a denormal or infinite.
func someInputs(random *rand.Rand) (inputs []Inputs) {
	words := []uint32{0, 1, 2, 3, 7, 31, 32, 33, 64, 1<<24 + 1, 1<<31 - 1, 1 << 31, 1<<31 + 1, 1<<32 - 7, 1<<32 - 2, 1<<32 - 1}
	floats := []float32{0, fromBits(1 << 31), 1, -1, 0.5, -0.5, 1.5, -2.5, 0.1, 1 + 0x1p-23, 1 - 0x1p-24, 1 << 24, -(1<<31 - 128), 1<<31 - 128, 1e-9, -1e-9}
	for i, a := range words {
		for j, b := range words {
			inputs = append(inputs, Inputs{a, b, int32(a), int32(b), floats[i], floats[j]})
		}
	}
	float := func() float32 { return float32(math.Ldexp(random.NormFloat64(), random.IntN(32)-16)) }
	for range 250 {
		inputs = append(inputs, Inputs{random.Uint32(), random.Uint32() >> random.IntN(32), int32(random.Uint32()), int32(random.Uint32()) >> random.IntN(32), float(), float()})
	}
	return inputs
}

func someCells(random *rand.Rand, count int) []Cell {
	cells := make([]Cell, count)
	for i := range cells {
		cells[i] = Cell{Pair{random.Uint32(), random.Uint32()}, -random.Int32(), random.Float32(), [4]uint32{random.Uint32(), 1, 2, 3}}
	}
	return cells
}

// agree lets the floats of a specimen whose name starts with Roughly be off by the ulps that the APIs allow.
func agree(name string, got, want Words) bool {
	return slices.EqualFunc(got[:], want[:], func(a, b uint32) bool {
		return a == b || strings.HasPrefix(name, "Roughly") && max(a, b)-min(a, b) <= 4
	})
}

func open(t *testing.T, info compute.Info) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(info, func(warning string) { t.Error(warning) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	return device
}

func TestEachConstructMeansWhatItDoesInGo(t *testing.T) {
	source, random := program(t, "RunSpecimen"), rand.New(rand.NewPCG(1, 2))
	inputs := someInputs(random)
	runs := len(specimens) * len(inputs)
	before := someCells(random, runs*cellsEach)
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		got, cells := make([]Words, runs), make([]Cell, len(before))
		if !begin(t, info).Do(t.Context(), func(task *gpu.Task) {
			changed, results := upload(task, before), gpu.Allocate[Words](task, runs)
			task.Run(source, runs, upload(task, inputs), changed, results)
			gpu.Read(task, results, got)
			gpu.Read(task, changed, cells)
		}) {
			t.FailNow()
		}
		for i, specimen := range specimens {
			t.Run(specimen.Name, func(t *testing.T) {
				for j, in := range inputs {
					id := i*len(inputs) + j
					own, theirs := slices.Clone(before[id*cellsEach:][:cellsEach]), cells[id*cellsEach:][:cellsEach]
					want := specimen.Func.Call([]reflect.Value{reflect.ValueOf(in), reflect.ValueOf(own)}[:specimen.Type.NumIn()])[0].Interface().(Words)
					if !agree(specimen.Name, got[id], want) {
						t.Fatalf("for %+v\n got %x\nwant %x", in, got[id], want)
					} else if !slices.Equal(theirs, own) {
						t.Fatalf("for %+v the cells\n     are %v\nand not %v", in, theirs, own)
					}
				}
			})
		}
	})
}

func TestEveryInvocationGetsItsOwnCountAndTheSameValues(t *testing.T) {
	const runs = 1000
	source, cell := program(t, "given"), Cell{Pair{1, 1 << 31}, -3, 0.1, [4]uint32{5, 6, 7, 8}}
	want, counted := make([]Cell, runs), Pair{9, 0}
	for id := range uint32(runs) {
		given(id, cell, &counted, -0.5, want)
	}
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		got, counts := make([]Cell, runs), []Pair{{9, 0}}
		begin(t, info).Do(t.Context(), func(task *gpu.Task) {
			counter, cells := upload(task, counts), gpu.Allocate[Cell](task, runs)
			task.Run(source, runs, cell, gpu.Pointer(counter), float32(-0.5), cells)
			gpu.Read(task, cells, got)
			gpu.Read(task, counter, counts)
		})
		if !slices.Equal(got, want) || counts[0] != counted {
			t.Errorf("got %v and %v, want %v and %v", counts[0], got[:3], counted, want[:3])
		}
	})
}

func begin(t *testing.T, info compute.Info) *gpu.Task {
	task := open(t, info).Begin()
	t.Cleanup(task.End)
	return task
}

func upload[T any](task *gpu.Task, values []T) gpu.Array {
	array := gpu.Allocate[T](task, len(values))
	gpu.Write(task, array, values)
	return array
}
