package kernel

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
)

// layout puts values in words as compute.Source describes, without the host's code for it.
type layout []uint32

func (l *layout) place(slice reflect.Value) uint32 {
	var words []uint32
	for _, element := range slice.Seq2() {
		words = l.append(words, element)
	}
	at := (len(*l) + 3) &^ 3
	*l = slices.Concat(*l, make(layout, at-len(*l)), words)
	return uint32(at)
}

func (l *layout) append(words []uint32, v reflect.Value) []uint32 {
	switch v.Kind() {
	case reflect.Slice:
		return append(words, l.place(v), uint32(v.Len()))
	case reflect.Struct:
		for _, field := range v.Fields() {
			words = l.append(words, field)
		}
		return words
	}
	return append(words, unsafe.Slice((*uint32)(v.Addr().UnsafePointer()), v.Type().Size()/4)...)
}

func lookAt(t *testing.T, device compute.Device, source *compute.Source, world World, variant compute.Variant, runs int) []Words {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	stream, err := device.NewStream()
	check(err)
	defer stream.Free()
	var taken []compute.Buffer
	defer func() {
		for _, buffer := range taken {
			buffer.Free()
		}
	}()
	upload := func(words []uint32) compute.Buffer {
		buffer, err := device.NewBuffer(len(words))
		check(err)
		stream.Write(buffer, 0, words)
		taken = append(taken, buffer)
		return buffer
	}
	words, got := layout{7}, make([]Words, runs)
	root, results := words.place(reflect.ValueOf([]World{world})), unsafe.Slice(&got[0][0], runs*len(got[0]))
	banks := [][]uint32{words}
	if variant.BankBits > 0 {
		banks = slices.Collect(slices.Chunk([]uint32(words), 1<<variant.BankBits))
		variant.Banks = uint32(len(banks))
	}
	buffers := []compute.Buffer{upload(banks[0]), upload(results)}
	for bank := 1; len(banks) > 1 && bank < compute.Banks; bank++ {
		buffers = append(buffers, upload(banks[min(bank, len(banks)-1)]))
	}
	pipeline, err := device.Compile(source.For(variant))
	check(err)
	stream.Run(pipeline, runs, buffers, []uint32{0, uint32(runs), root, 0, uint32(runs)})
	stream.Read(buffers[1], 0, results)
	_, err = stream.Finish()
	check(err)
	return got
}

func TestAWorldReadsAlikeInBanksAndWithoutTheFeaturesThatItLacks(t *testing.T) {
	const runs = 60
	source, random := program(t, "Look"), rand.New(rand.NewPCG(3, 4))
	if !slices.Equal(source.Features, []string{"extra", "level"}) {
		t.Fatalf("its features are %q", source.Features)
	}
	// It takes all eight banks of 32 words, and some of its shelves lie across two.
	plain := World{Cells: someCells(random, 18), Rows: []Row{{1, 2, 3}, nil, {4}, {5, 6}}, Row: Row{8, 9}}
	for i := range uint32(10) {
		plain.Shelves = append(plain.Shelves, Shelf{i, Pair{random.Uint32(), random.Uint32()}, plain.Row[:i/8]})
	}
	full := plain
	full.Extra, full.Options = Row{10, 20}, Options{3, 4}
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		device, err := info.Open()
		if err != nil {
			t.Fatal(err)
		}
		defer device.Close()
		for _, c := range []struct {
			world   World
			variant compute.Variant
		}{{full, compute.Variant{Features: 3}}, {full, compute.Variant{Features: 3, BankBits: 6}}, {plain, compute.Variant{BankBits: 5}}} {
			t.Run(fmt.Sprintf("%+v", c.variant), func(t *testing.T) {
				got, want := lookAt(t, device, source, c.world, c.variant, runs), make([]Words, runs)
				for id := range uint32(runs) {
					if Look(id, &c.world, want); got[id] != want[id] {
						t.Fatalf("invocation %d\n got %x\nwant %x", id, got[id], want[id])
					}
				}
			})
		}
		if got := lookAt(t, device, source, full, compute.Variant{Features: 2}, 1)[0]; got[0] != 0 || got[1] != full.Level {
			t.Errorf("with only the second feature it reads %d extras and level %d", got[0], got[1])
		}
	})
}
