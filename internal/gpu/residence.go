package gpu

// The worlds that are on the device. They share its memory as they share their slices.

import (
	"fmt"
	"math/bits"
	"sync"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/kernel"
)

type residence struct {
	// lock is held for reading while a batch runs.
	lock      sync.RWMutex
	residents map[any]*resident
	task      *Task
	arena     Array
	// lasting has the address of each slice that need not be uploaded again.
	lasting map[identity]int
}

type resident struct {
	world *kernel.World
	root  Pointer
	// err says why it is not on the device.
	err error
}

// admit uploads a world, unless one with that key is there.
func (r *residence) admit(d *Device, key any, describe func() (*kernel.World, error)) (*resident, error) {
	r.lock.RLock()
	known := r.residents[key]
	if r.lock.RUnlock(); known != nil {
		return known, nil
	}
	r.lock.Lock()
	defer r.lock.Unlock()
	if known = r.residents[key]; known != nil {
		return known, nil
	}
	world, err := describe()
	if err != nil {
		return nil, err
	}
	r.residents[key] = &resident{world: world}
	if r.task == nil {
		r.task = d.newTask()
	}
	if r.upload(); r.task.err != nil {
		for _, each := range r.residents {
			each.err = r.task.err
		}
		r.forget()
	}
	return r.residents[key], nil
}

// upload lays out all the worlds anew. What lasts comes first, so it mostly stays where it is.
func (r *residence) upload() {
	m, t := image{onlyLasting: true}, r.task
	for _, each := range r.residents {
		m.add(each.world)
	}
	lasting := len(m.pieces)
	m.onlyLasting = false
	for _, each := range r.residents {
		each.root.at = m.add(each.world)
		each.root.features = m.features
	}
	if m.words > r.arena.length {
		r.grow(m.words)
	}
	earlier := r.lasting
	r.lasting = map[identity]int{}
	for i, p := range m.pieces {
		if i < lasting {
			r.lasting[p.identity()] = p.at
		}
		if at, there := earlier[p.identity()]; !there || at != p.at {
			r.write(p)
		}
	}
	for _, each := range r.residents {
		each.root.banks, each.root.bankBits = r.arena.banks, r.arena.bankBits
	}
	t.Wait()
}

// grow leaves room for a cache.
func (r *residence) grow(needed int) {
	t := r.task
	t.Release(r.arena)
	largest, words := t.device.LargestBuffer, needed+min(needed/2, 1<<24)
	if r.arena, r.lasting = (Array{length: min(words, largest)}), nil; needed <= largest {
		r.arena.banks = []compute.Buffer{t.newBuffer(r.arena.length)}
		return
	}
	// Addresses have 32 bits.
	r.arena.bankBits = uint32(min(bits.Len(uint(largest))-1, 29))
	bank := 1 << r.arena.bankBits
	if (needed-1)/bank >= compute.Banks {
		t.err = unfitWork(fmt.Sprintf("the scene needs more than the %d MB that it can address", compute.Banks*(bank>>18)))
	}
	for r.arena.length = 0; r.arena.length < needed && t.err == nil; {
		size := min(bank, words-r.arena.length)
		r.arena.banks, r.arena.length = append(r.arena.banks, t.newBuffer(size)), r.arena.length+size
	}
}

func (r *residence) write(p piece) {
	bank := r.arena.length
	if r.arena.bankBits > 0 {
		bank = 1 << r.arena.bankBits
	}
	for len(p.words) > 0 && r.task.err == nil {
		count := min(len(p.words), bank-p.at%bank)
		r.task.stream.Write(r.arena.banks[p.at/bank], p.at%bank, p.words[:count])
		p = piece{p.at + count, p.words[count:]}
	}
}

func (r *residence) forget() {
	r.task.End()
	r.task, r.arena, r.lasting = nil, Array{}, nil
}
