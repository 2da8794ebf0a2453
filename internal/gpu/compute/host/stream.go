package host

// A stream: its checks, and its transfers in as few copies as they allow.

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// widestGap is the most words between two reads that are copied as one. The bus moves them in less time than a card
// takes to start a copy.
const widestGap = 1 << 12

var errFreed = errors.New("the stream has been freed")

type stream struct {
	device  *device
	queue   Queue
	staging staging
	// held has the reads since the last step of another kind, and deliveries those that the queue has been given.
	held       []read
	deliveries []delivery
	objects    []Object
	pending    bool
	busy       time.Duration
	err        error
}

type read struct {
	from  *buffer
	at    int
	words []uint32
}

type delivery struct{ words, staged []uint32 }

func (d *device) NewStream() (compute.Stream, error) {
	queue, err := keep(d, d.driver.NewQueue)
	if err != nil {
		return nil, err
	}
	return &stream{device: d, queue: queue}, nil
}

func (s *stream) Free() {
	s.device.free(s.queue)
	s.staging.giveBack(s.device)
	s.pending, s.err = false, cmp.Or(s.err, errFreed)
}

// mayTransfer fails the stream if the words lie outside the buffer.
func (s *stream) mayTransfer(b *buffer, at, words int) bool {
	if s.err == nil && (at < 0 || words > b.words-at) {
		s.err = fmt.Errorf("%d words at %d lie outside a buffer of %d", words, at, b.words)
	}
	return s.err == nil && words > 0
}

func (s *stream) Write(to compute.Buffer, at int, words []uint32) {
	if b := to.(*buffer); s.mayTransfer(b, at, len(words)) {
		s.queueReads()
		for piece := range s.pieces(b, at, at+len(words)) {
			copy(piece.Staged(), words[piece.At-at:])
			s.err = s.queue.Write(piece)
		}
	}
}

func (s *stream) Read(from compute.Buffer, at int, words []uint32) {
	if b := from.(*buffer); s.mayTransfer(b, at, len(words)) {
		s.held = append(s.held, read{b, at, words})
	}
}

// queueReads gives the queue one copy for each group of neighbours among the held reads.
func (s *stream) queueReads() {
	slices.SortFunc(s.held, func(a, b read) int { return cmp.Or(a.from.serial-b.from.serial, a.at-b.at) })
	for left := s.held; len(left) > 0; {
		first, count := left[0], 0
		end := first.at
		for ; count < len(left) && left[count].from == first.from && left[count].at <= end+widestGap; count++ {
			end = max(end, left[count].at+len(left[count].words))
		}
		for piece := range s.pieces(first.from, first.at, end) {
			for _, r := range left[:count] {
				if low, high := max(r.at, piece.At), min(r.at+len(r.words), piece.At+piece.Words); low < high {
					s.deliveries = append(s.deliveries, delivery{r.words[low-r.at : high-r.at], piece.Staged()[low-piece.At:]})
				}
			}
			s.err = s.queue.Read(piece)
		}
		left = left[count:]
	}
	s.held = slices.Delete(s.held, 0, len(s.held))
}

// pieces finds a range of a buffer its places in the staging, until the stream fails.
func (s *stream) pieces(b *buffer, at, end int) iter.Seq[Transfer] {
	return func(yield func(Transfer) bool) {
		for at < end && s.makeRoom() {
			piece := s.staging.take(end - at)
			piece.Buffer, piece.At = b.object, at
			at, s.pending = at+piece.Words, true
			if !yield(piece) {
				return
			}
		}
	}
}

// makeRoom makes do with the blocks that it has when the driver has no more.
func (s *stream) makeRoom() bool {
	for s.err == nil && s.staging.room == 0 {
		if len(s.staging.blocks) == 0 {
			s.err = s.staging.grow(s.device)
		} else if len(s.staging.blocks) == mostBlocks || s.staging.grow(s.device) != nil {
			s.wait()
		}
	}
	return s.err == nil
}

func (s *stream) Run(compiled compute.Pipeline, invocations int, buffers []compute.Buffer, numbers []uint32) {
	if s.queueReads(); s.err != nil {
		return
	}
	switch p := compiled.(*pipeline); {
	case invocations < 0 || invocations > compute.MostInvocations:
		s.err = fmt.Errorf("cannot run a program %d times at once: the most is %d", invocations, compute.MostInvocations)
	case len(buffers) != p.buffers || len(numbers) != p.numbers:
		s.err = fmt.Errorf("cannot run a program with %d buffers and %d numbers: it takes %d and %d", len(buffers), len(numbers), p.buffers, p.numbers)
	case invocations > 0:
		s.objects, s.pending = s.objects[:0], true
		for _, b := range buffers {
			s.objects = append(s.objects, b.(*buffer).object)
		}
		s.err = s.queue.Run(p.object, (invocations+compute.GroupSize-1)/compute.GroupSize, s.objects, numbers)
	}
}

func (s *stream) Finish() (time.Duration, error) {
	s.queueReads()
	s.wait()
	busy := s.busy
	s.busy = 0
	return busy, s.err
}

// wait does so even after an error, since the device may still be using the staging.
func (s *stream) wait() {
	if !s.pending {
		return
	}
	took, err := s.queue.Wait()
	if s.pending, s.busy, s.err = false, s.busy+took, cmp.Or(s.err, err); s.err == nil {
		for _, d := range s.deliveries {
			copy(d.words, d.staged)
		}
	}
	s.deliveries = slices.Delete(s.deliveries, 0, len(s.deliveries))
	s.staging.giveBack(s.device)
}
