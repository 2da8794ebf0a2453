package kernel

// Branches, loops and the order of evaluation.

// trail records the order of its steps.
type trail uint32

func (t *trail) step(n uint32) uint32 {
	*t = *t*31 + trail(n) + 1
	return uint32(*t)
}

func (t *trail) odd(n uint32) bool { return t.step(n)&1 == 1 }

func bump(n *uint32) uint32 {
	*n++
	return *n * 5
}

func mix(a, b uint32) uint32 { return a*1000003 + b }

func (in Inputs) CallsRunFromLeftToRight() Words {
	t, list := trail(in.A), [2][2]uint32{{1, 2}, {3, 4}}
	list[t.step(1)&1][t.step(2)>>1&1] += t.step(3)
	return Words{t.step(4) - t.step(5)*t.step(6), mix(t.step(7), mix(t.step(8), t.step(9))), list[t.step(1)&1][t.step(2)&1], min(t.step(3), t.step(4))}
}

func (in Inputs) KeyedLiteralsRunAsTheyAreWritten() Words {
	t := trail(in.A)
	pair, list := Pair{Q: t.step(1), P: t.step(2)}, [...]uint32{3: t.step(3), t.step(4), 1: t.step(5)}
	return Words{5: pair.P, pair.Q, 0: list[0], list[1], list[3], list[4]}
}

func (in Inputs) AndAndOrStopEarly() Words {
	var t trail
	either := t.odd(in.A) || t.odd(in.B) && !t.odd(3)
	both := (t.odd(in.B) || t.odd(5)) && t.odd(in.A>>1)
	return Words{bit(either), bit(both), uint32(t)}
}

// Go leaves the order open in this specimen and the next. They hold the translator to that of Go's compiler.
func (in Inputs) VariablesAreReadAfterCalls() Words {
	n, pair := in.A, Pair{in.A, in.B}
	sum := n + bump(&n)
	argument := mix(n, bump(&n))
	first, second := n, bump(&n)
	n -= bump(&n)
	literal := Pair{n, 1}.plus(bump(&n))
	receiver := pair.plus(bump(&pair.P))
	return Words{sum, argument, first, second, literal.P, receiver.P, n}
}

func (in Inputs) IndicesAreReadAfterCalls(cells []Cell) Words {
	n, list := in.A, [4]uint32{1, 2, 3, 4}
	read := list[n&3] + bump(&n)
	list[n&3] = bump(&n)
	list[n&3] += bump(&n)
	cells[n&3].P = bump(&n)
	sliced := cells[n&3:][0].Q + bump(&n)
	least := min(n, in.B) + bump(&n)
	return Words{list[0], list[1], list[2], list[3], read, sliced, least}
}

func (in Inputs) IfChains() Words {
	t := trail(in.B)
	if n := t.step(in.A); n%3 == 0 {
		t.step(1)
	} else if m := t.step(n); m%3 == 1 {
		return Words{n, m}
	} else if t.odd(m) {
		t += 9
	}
	return Words{2: uint32(t)}
}

func sign(x float32) int32 {
	switch {
	default:
		return 0
	case x < 0:
		return -1
	case x > 0:
		return 1
	}
}

func (in Inputs) Switches() (w Words) {
	t := trail(in.A)
	switch n := in.B; n % 5 {
	case 0, t.step(1) % 5, t.step(2) % 5:
		w[0] = 1
	case 4:
	default:
		w[0] = n
	}
	switch t {
	case trail(t.step(3)), 7:
		w[1] = 1
	}
	switch in.I < 0 {
	case in.J < 0:
		w[2] = 1
	case true:
		w[2] = 2
	}
	w[3], w[4] = uint32(t), uint32(sign(in.X))
	return w
}

func (in Inputs) LoopsWithConditionsAndPosts() Words {
	t, n := trail(in.A), in.B&15
	for i := t.step(1) & 3; t.step(i) != 0 && i < n; i += t.step(2)&1 + 1 {
		if i := i + 1; t.odd(i) {
			continue
		} else if i == 11 {
			break
		}
		t.step(4)
	}
	for n > 3 {
		n /= 2
	}
	for i, j := uint32(0), n+3; i < j; i, j = i+1, j-1 {
		t.step(i * j)
	}
	return Words{uint32(t), n, firstMultiple(in.A >> 1)}
}

func firstMultiple(n uint32) uint32 {
	for {
		if n++; n%5 == 0 {
			return n
		}
	}
}

func (in Inputs) LoopsAndSwitchesInEachOther() Words {
	var t trail
	for i := uint32(0); i < in.A&7; i += 2 {
		switch (in.B >> i) & 3 {
		case 0:
			continue
		case 1:
			for j := range 4 {
				if j == 1 {
					continue
				} else if t.odd(i) {
					break
				}
			}
			if t.odd(1) {
				continue
			}
		}
		t.step(i)
	}
	return Words{uint32(t)}
}

func (in Inputs) RangesOverNumbers() Words {
	var t trail
	n, last := in.A&7, uint32(99)
	for i := range n {
		n++
		i += 2
		t.step(i)
	}
	for i := range in.I % 4 {
		t.step(uint32(i))
	}
	for range t.step(1) & 3 {
		t.step(2)
	}
	for last = range in.B & 3 {
		t.step(last)
	}
	for c := range blue {
		t.step(uint32(c))
	}
	for i := range 20 {
		t.step(uint32(i))
	}
	return Words{uint32(t), n, last}
}

func (in Inputs) ARangeCopiesAnArrayButNotASlice(cells []Cell) Words {
	var t trail
	list := [3]uint32{in.A, in.B, 3}
	for i, n := range list {
		list[(i+1)%3] += n
		n++
		t.step(n)
	}
	for i := range list {
		list[(i+1)%3] ^= list[i]
	}
	for i, n := range cells[0].List {
		cells[0].List[(i+1)%4] += n
	}
	for i, cell := range cells[in.A&1:] {
		if cells[(i+2)%4].P += cell.P; cell.Q&3 == 0 {
			break
		}
	}
	return Words{uint32(t), list[0], list[1], list[2]}
}

func (in Inputs) RangesThatAssign() Words {
	i, list, pair := 2, [3]uint32{in.A, in.B, 3}, Pair{}
	for i, list[i] = range list {
		pair.Q += list[1]
	}
	for _, pair.P = range [2]uint32{in.B, in.A} {
		pair.Q ^= pair.P
	}
	return Words{uint32(i), list[0], list[1], list[2], pair.P, pair.Q}
}

func (in Inputs) VariablesOfALoopStartAnew() (w Words) {
	for i := uint32(0); i < 6; i++ { //nolint:intrange // its body moves i
		var n uint32
		var pair Pair
		p, made := &i, &Pair{}
		n += in.A
		pair.Q += n
		made.P += i
		w[i] = pair.Q + made.P
		*p += in.B & 1
	}
	return w
}
