package host

// These run on a driver that keeps its memory in slices, and does its steps only when it is waited for.

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

type fakeDriver struct {
	alive                      atomic.Int64
	blocks, mostBlocks, copies int
	compiling                  func()
	closed                     bool
}

type fakeObject struct {
	driver *fakeDriver
	words  []uint32
}

func (d *fakeDriver) object(words int) *fakeObject {
	d.alive.Add(1)
	return &fakeObject{d, make([]uint32, words)}
}

func (o *fakeObject) Free() { o.driver.alive.Add(-1) }

func (d *fakeDriver) NewBuffer(words int) (Object, error) { return d.object(words), nil }
func (d *fakeDriver) NewQueue() (Queue, error)            { return &fakeQueue{fakeObject: d.object(0)}, nil }
func (d *fakeDriver) Close()                              { d.closed = true }

var errFull = errors.New("full")

// smallBlock keeps the tests quick.
const smallBlock = 1 << 14

func (d *fakeDriver) NewBlock(int) (Block, error) {
	if d.blocks == d.mostBlocks {
		return Block{}, errFull
	}
	d.blocks++
	o := d.object(smallBlock)
	return Block{o, o.words}, nil
}

func (d *fakeDriver) Compile(compute.Program) (Object, error) {
	d.compiling()
	return d.object(0), nil
}

type fakeQueue struct {
	*fakeObject
	steps []func()
}

func (q *fakeQueue) Write(t Transfer) error {
	return q.copy(t.Buffer.(*fakeObject).words[t.At:], t.Staged())
}
func (q *fakeQueue) Read(t Transfer) error {
	return q.copy(t.Staged(), t.Buffer.(*fakeObject).words[t.At:])
}

func (q *fakeQueue) copy(to, from []uint32) error {
	q.driver.copies++
	q.steps = append(q.steps, func() { copy(to, from) })
	return nil
}

// Run adds one to the first word of its buffer.
func (q *fakeQueue) Run(_ Object, _ int, buffers []Object, _ []uint32) error {
	words := buffers[0].(*fakeObject).words
	q.steps = append(q.steps, func() { words[0]++ })
	return nil
}

func (q *fakeQueue) Wait() (time.Duration, error) {
	for _, step := range q.steps {
		step()
	}
	q.steps = nil
	return 0, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func opened(mostBlocks int) (*fakeDriver, compute.Device, compute.Stream) {
	driver := &fakeDriver{mostBlocks: mostBlocks, compiling: func() {}}
	d := must(Describe(compute.Info{LargestBuffer: 1 << 30}, func() (Driver, error) { return driver, nil }).Open())
	return driver, d, must(d.NewStream())
}

func TestAnyStepsGiveWhatTheyWouldOneByOne(t *testing.T) {
	const size = smallBlock + 3*widestGap
	counting := make([]uint32, 2*size)
	for i := range counting {
		counting[i] = uint32(i)
	}
	place := rapid.IntRange(0, size)
	rapid.Check(t, func(t *rapid.T) {
		_, d, s := opened(rapid.IntRange(1, 2).Draw(t, "blocks"))
		pipeline := must(d.Compile(compute.Program{Buffers: 1}))
		buffers, models := []compute.Buffer{must(d.NewBuffer(size)), must(d.NewBuffer(size))}, make([]uint32, 2*size)
		var got, want [][]uint32
		for _, kind := range rapid.SliceOfN(rapid.SampledFrom([]rune("wwrrrrx")), 4, 16).Draw(t, "steps") {
			which, a, b := rapid.IntRange(0, 1).Draw(t, "buffer"), place.Draw(t, "one end"), place.Draw(t, "the other")
			model, at := models[which*size:], min(a, b)
			span := model[at:max(a, b)]
			switch kind {
			case 'w':
				copy(span, counting[b+1:])
				s.Write(buffers[which], at, span)
			case 'r':
				got, want = append(got, make([]uint32, len(span))), append(want, slices.Clone(span))
				s.Read(buffers[which], at, got[len(got)-1])
			default:
				model[0]++
				s.Run(pipeline, 1, buffers[which:which+1], nil)
			}
		}
		if must(s.Finish()); !slices.EqualFunc(got, want, slices.Equal) {
			t.Error("a read differs")
		}
	})
}

func TestNeighbouringReadsAreOneCopy(t *testing.T) {
	const tiles, words = 100, 100
	for gap, want := range map[int]int{0: 2, 10: 2, widestGap + 1: 2 * tiles} {
		driver, d, s := opened(mostBlocks)
		records, parts := must(d.NewBuffer(tiles*(words+gap))), must(d.NewBuffer(tiles*(3+gap)))
		for tile := range tiles {
			s.Read(records, tile*(words+gap), make([]uint32, words))
			s.Read(parts, tile*(3+gap), make([]uint32, 3))
		}
		if must(s.Finish()); driver.copies != want {
			t.Errorf("gaps of %d words took %d copies, want %d", gap, driver.copies, want)
		}
	}
}

func TestStagingIsBoundedAndPassesFromStreamToStream(t *testing.T) {
	driver, d, _ := opened(100)
	words := make([]uint32, smallBlock)
	buffer := must(d.NewBuffer(len(words)))
	for range 2 {
		s := must(d.NewStream())
		for range mostBlocks + 1 {
			s.Write(buffer, 0, words)
		}
		must(s.Finish())
	}
	if driver.blocks != mostBlocks {
		t.Errorf("made %d blocks", driver.blocks)
	}
}

func TestTransferWithoutAnyStagingFails(t *testing.T) {
	_, d, s := opened(0)
	s.Write(must(d.NewBuffer(1)), 0, []uint32{1})
	if _, err := s.Finish(); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}

func TestFreeingAgainOrAfterCloseDoesNothing(t *testing.T) {
	driver, d, s := opened(1)
	early, late := must(d.NewBuffer(1)), must(d.NewBuffer(1))
	s.Write(late, 0, []uint32{1})
	early.Free()
	early.Free()
	d.Close()
	d.Close()
	late.Free()
	s.Free()
	if _, err := d.NewBuffer(1); !errors.Is(err, errClosed) || driver.alive.Load() != 0 {
		t.Errorf("got %v, with %d objects left", err, driver.alive.Load())
	}
	if _, err := s.Finish(); !errors.Is(err, errFreed) {
		t.Errorf("a freed stream gave %v", err)
	}
}

func TestCompilingHoldsUpOnlyClose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		driver, d, s := opened(1)
		var started atomic.Int64
		release := make(chan struct{})
		driver.compiling = func() { started.Add(1); <-release }
		for range 2 {
			go func() { must(d.Compile(compute.Program{})) }()
		}
		if synctest.Wait(); started.Load() != 2 {
			t.Errorf("%d compilers are at work", started.Load())
		}
		s.Write(must(d.NewBuffer(1)), 0, []uint32{1})
		must(s.Finish())
		close(release)
		if d.Close(); !driver.closed || driver.alive.Load() != 0 {
			t.Errorf("%d objects outlived the device", driver.alive.Load())
		}
	})
}
