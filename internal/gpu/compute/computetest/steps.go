package computetest

// What the steps of one stream must do.

import (
	"fmt"
	"slices"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// order has each kind of step follow each other kind on the same words.
func order(r rig) {
	const count = 100_000
	pipeline := r.compile(stepping(r))
	first, second := noise(1, count), noise(2, count)
	a, b := r.holding(second), r.newBuffer(count)
	early, middle := make([]uint32, count), make([]uint32, count)
	r.stream.Write(a, 0, first)
	r.stream.Read(a, 0, early)
	r.stream.Run(pipeline, count, []compute.Buffer{a, b}, []uint32{count, 1})
	r.stream.Run(pipeline, count, []compute.Buffer{b, a}, []uint32{count, 2})
	r.stream.Read(a, 0, middle)
	r.stream.Write(a, 0, second)
	r.stream.Run(pipeline, count, []compute.Buffer{a, b}, []uint32{count, 3})
	r.stream.Write(a, 0, first)
	step(second, 3)
	r.expect(b, second)
	r.must(difference(early, first))
	step(first, 1)
	step(first, 2)
	r.must(difference(middle, first))
}

func offsets(r rig) {
	want := noise(3, 1001)
	buffer := r.holding(want)
	for seed, span := range [][2]int{{0, 1}, {1, 3}, {333, 70}, {400, 7}, {1000, 1}} {
		patch := noise(uint64(seed)+10, span[1])
		r.stream.Write(buffer, span[0], patch)
		copy(want[span[0]:], patch)
	}
	got := make([]uint32, 100)
	r.stream.Read(buffer, 331, got[1:80])
	r.stream.Read(buffer, 998, got[90:93])
	r.expect(buffer, want)
	r.must(difference(got, slices.Concat([]uint32{0}, want[331:410], make([]uint32, 10), want[998:], make([]uint32, 7))))
}

func writeCopies(r rig) {
	words := noise(4, 50_000)
	buffer := r.holding(words)
	clear(words)
	r.expect(buffer, noise(4, len(words)))
}

// largeTransfers moves 68 MB, which is more than a host stages at once, behind a small transfer of each kind.
func largeTransfers(r rig) {
	count := min(17_000_001, r.info.LargestBuffer-5)
	want := noise(5, count+5)
	buffer := r.newBuffer(len(want))
	head := make([]uint32, 5)
	r.stream.Write(buffer, 0, want[:5])
	r.stream.Read(buffer, 0, head)
	r.stream.Write(buffer, 5, want[5:])
	r.expect(buffer, want)
	r.must(difference(head, want[:5]))
}

func manySteps(r rig) {
	const count, rounds = 70, 300
	pipeline := r.compile(stepping(r))
	words := noise(6, count)
	a, b := r.holding(words), r.newBuffer(count)
	var got, want [rounds]uint32
	for round := range uint32(rounds) {
		r.stream.Run(pipeline, count, []compute.Buffer{a, b}, []uint32{count, round})
		r.stream.Read(b, count-1, got[round:round+1])
		step(words, round)
		want[round] = words[count-1]
		a, b = b, a
	}
	r.expect(a, words)
	r.must(difference(got[:], want[:]))
}

func emptySteps(r rig) {
	r.finish()
	want := noise(7, 10)
	buffer, empty := r.holding(want), r.newBuffer(0)
	pipeline := r.compile(stepping(r))
	r.stream.Write(buffer, 10, nil)
	r.stream.Read(buffer, 10, nil)
	r.stream.Write(empty, 0, nil)
	r.stream.Run(pipeline, 0, []compute.Buffer{empty, buffer}, []uint32{10, 1})
	r.stream.Run(pipeline, 10, []compute.Buffer{empty, buffer}, []uint32{0, 1})
	r.expect(buffer, want)
}

func wholeGroups(r rig) {
	want := make([]uint32, 3*compute.GroupSize)
	buffer := r.holding(want)
	r.stream.Run(r.compile(Program(r, 1, 0, nil, "b0[i] = i + 1u;")), compute.GroupSize+1, []compute.Buffer{buffer}, nil)
	for i := range uint32(2 * compute.GroupSize) {
		want[i] = i + 1
	}
	r.expect(buffer, want)
}

func mostInvocations(r rig) {
	const count = compute.MostInvocations
	want := noise(8, count)
	a, b := r.holding(want), r.newBuffer(count)
	r.stream.Run(r.compile(stepping(r)), count, []compute.Buffer{a, b}, []uint32{count, 1})
	step(want, 1)
	r.expect(b, want)
}

func mostArguments(r rig) {
	numbers := noise(9, compute.MostNumbers)
	want := slices.Clone(numbers)
	buffers := []compute.Buffer{r.newBuffer(compute.MostNumbers + compute.MostBuffers - 1)}
	statements := "if (i != 0u) return;"
	for n := range numbers {
		statements += fmt.Sprintf(" b0[%d] = n%[1]d;", n)
	}
	for n, word := range noise(10, compute.MostBuffers-1) {
		statements += fmt.Sprintf(" b0[%d] = b%d[0];", len(want), n+1)
		buffers, want = append(buffers, r.holding([]uint32{word})), append(want, word)
	}
	r.stream.Run(r.compile(Program(r, len(buffers), len(numbers), nil, statements)), 1, buffers, numbers)
	clear(numbers)
	r.expect(buffers[0], want)
}

func constants(r rig) {
	program := Program(r, 1, 1, []uint32{7, 0xfffffff0}, "if (i == 0u) { b0[n0] = CONSTANT0; b0[n0 + 1u] = CONSTANT1 >> 4; }")
	first := r.compile(program)
	program.Constants = []uint32{0, 32}
	second := r.compile(program)
	buffers := []compute.Buffer{r.newBuffer(4)}
	r.stream.Run(first, 1, buffers, []uint32{0})
	r.stream.Run(second, 1, buffers, []uint32{2})
	r.expect(buffers[0], []uint32{7, 0x0fffffff, 0, 2})
}

func bufferTwice(r rig) {
	twice, sums := r.holding([]uint32{1, 20, 300, 4000}), r.newBuffer(3)
	pipeline := r.compile(Program(r, 3, 0, nil, "if (i < 3u) b2[i] = b0[i] + b1[i + 1u];"))
	r.stream.Run(pipeline, 3, []compute.Buffer{twice, twice, sums}, nil)
	r.expect(sums, []uint32{21, 320, 4300})
}

func timing(r rig) {
	const count = 1 << 18
	pipeline := r.compile(stepping(r))
	buffers := []compute.Buffer{r.holding(noise(11, count)), r.newBuffer(count)}
	if took := r.finish(); took != 0 {
		r.Errorf("a write counted for %v", took)
	}
	for range 3 {
		start := time.Now()
		r.stream.Run(pipeline, count, buffers, []uint32{count, 1})
		// Some systems' clocks tick only once in 16 ms.
		if took, waited := r.finish(), time.Since(start); took <= 0 || took > waited+16*time.Millisecond {
			r.Errorf("a run took %v of the %v that passed", took, waited)
		}
	}
	if took := r.finish(); took != 0 {
		r.Errorf("no steps took %v", took)
	}
}
