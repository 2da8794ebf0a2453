package computetest

// What streams owe each other, and what freeing gives back.

import (
	"fmt"
	"os"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// concurrentStreams shares a pipeline and a buffer, as a bake does its world, while buffers come and go.
func concurrentStreams(r rig) {
	const count = 5000
	pipeline := r.compile(Program(r, 2, 2, nil, "if (i < n0) b1[i] = b1[i] * n1 + b0[i];"))
	world := noise(12, count)
	shared := r.holding(world)
	r.finish()
	batch := func(stream compute.Stream, number uint32) error {
		own, err := r.device.NewBuffer(count)
		if err != nil {
			return err
		}
		defer own.Free()
		want, got := noise(uint64(number), count), make([]uint32, count)
		stream.Write(own, 0, want)
		stream.Run(pipeline, count, []compute.Buffer{shared, own}, []uint32{count, number})
		stream.Read(own, 0, got)
		if _, err := stream.Finish(); err != nil {
			return err
		}
		for i := range want {
			want[i] = want[i]*number + world[i]
		}
		return difference(got, want)
	}
	var group errgroup.Group
	for worker := range uint32(4) {
		group.Go(func() error {
			stream, err := r.device.NewStream()
			if err != nil {
				return err
			}
			defer stream.Free()
			for round := uint32(0); round < 40 && err == nil; round++ {
				err = batch(stream, worker*1000+round)
			}
			return err
		})
	}
	r.must(group.Wait())
}

func handOver(r rig) {
	const count = 20_000
	pipeline := r.compile(stepping(r))
	want := noise(13, count)
	a, b := r.holding(want), r.newBuffer(count)
	streams := []compute.Stream{r.newStream(), r.newStream(), r.stream}
	for round := range uint32(9) {
		r.finish()
		r.stream = streams[round%3]
		r.stream.Run(pipeline, count, []compute.Buffer{a, b}, []uint32{count, round})
		step(want, round)
		a, b = b, a
	}
	r.expect(a, want)
}

func freedUnfinished(r rig) {
	const count = 1 << 18
	pipeline := r.compile(stepping(r))
	a, b := r.holding(noise(14, count)), r.newBuffer(count)
	r.stream.Run(pipeline, count, []compute.Buffer{a, b}, []uint32{count, 1})
	r.stream.Read(b, 0, make([]uint32, count))
	r.stream.Free()
	a.Free()
	b.Free()
	r.stream = r.newStream()
	offsets(r)
}

func freeing(r rig) {
	steadyMemory(r, func(words []uint32) {
		r.stream = r.newStream()
		buffer := r.holding(words)
		r.expect(buffer, words)
		buffer.Free()
		r.stream.Free()
	})
}

func closing(r rig) {
	program := stepping(r)
	steadyMemory(r, func(words []uint32) {
		other := open(r.T, r.info)
		defer other.device.Close()
		other.compile(program)
		other.expect(other.holding(words), words)
	})
}

// steadyMemory fails if the process keeps half of the words that each round puts on the device. A software device's
// memory counts as the process's, and so does any device's staging.
func steadyMemory(r rig, round func(words []uint32)) {
	const rounds = 16
	words := noise(15, 1<<22)
	for range 3 {
		round(words)
	}
	before := residentBytes(r)
	for range rounds {
		round(words)
	}
	if grown := residentBytes(r) - before; grown > rounds*len(words)*4/2 {
		r.Errorf("the process grew by %d MB in %d rounds", grown>>20, rounds)
	}
}

func residentBytes(r rig) int {
	debug.FreeOSMemory()
	text, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		r.Skip("only Linux tells a process its size so simply")
	}
	var pages, resident int
	_, err = fmt.Sscan(string(text), &pages, &resident)
	r.must(err)
	return resident * os.Getpagesize()
}
