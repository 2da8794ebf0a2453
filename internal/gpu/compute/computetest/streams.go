package computetest

// What streams owe each other, and what freeing gives back.

import (
	"testing"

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

func concurrentCompiles(r rig) {
	program := Program(r, 1, 0, []uint32{0}, "if (i == 0u) b0[0] += CONSTANT0;")
	var group errgroup.Group
	var pipelines [2]compute.Pipeline
	for n := range pipelines {
		variant := program
		variant.Constants = []uint32{10 << n}
		group.Go(func() (err error) {
			pipelines[n], err = r.device.Compile(variant)
			return err
		})
	}
	offsets(r)
	r.must(group.Wait())
	sum := r.holding([]uint32{1})
	for _, pipeline := range pipelines {
		r.stream.Run(pipeline, 1, []compute.Buffer{sum}, nil)
	}
	r.expect(sum, []uint32{31})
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

// Freeing tests that what is freed or closed goes back to the driver, which has so many objects alive.
func Freeing(t *testing.T, info compute.Info, alive func() int) {
	r := open(t, info)
	defer r.device.Close()
	r.compile(stepping(t))
	words := noise(15, 1000)
	var counts []int
	for range 3 {
		r.stream = r.newStream()
		buffer := r.holding(words)
		r.expect(buffer, words)
		inUse := alive()
		buffer.Free()
		r.stream.Free()
		if counts = append(counts, alive()); alive() >= inUse || alive() != counts[0] {
			t.Errorf("freeing left %v objects of %d", counts, inUse)
		}
	}
	r.stream = r.newStream()
	r.holding(words)
	if r.device.Close(); alive() != 0 {
		t.Errorf("closing left %d objects", alive())
	}
}
