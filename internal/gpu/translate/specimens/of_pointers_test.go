package kernel

// Pointers, slices and memory.

func through(n *uint32) uint32 { return *n }

func (in Inputs) PointersToLocals() Words {
	i, list, pair := in.A&1, [2][2]uint32{}, Pair{in.A, in.B}
	element, whole, field := &list[i][list[i][0]], &pair, &pair.Q
	i ^= 1
	list[0][0], list[1][0] = 1, 1
	*element += 4
	again := whole
	again.swap()
	*field++
	copied := *whole
	*whole = Pair{through(field), through(&i)}
	return Words{list[0][0], list[0][1], list[1][0], list[1][1], pair.hash(), copied.hash()}
}

func addTwice(to *Pair, more Pair) {
	to.P += more.P
	to.Q += more.P
}

func passOn(pair *Pair, other *uint32) uint32 { return bump(&pair.P) + through(other) }

func difference(a, b *Pair) uint32 { return a.P - b.Q }

func (in Inputs) PointersThatArePassedOn() Words {
	cell := Cell{Pair: Pair{in.A, in.B}}
	addTwice(&cell.Pair, cell.Pair)
	passed := passOn(&cell.Pair, &cell.List[in.A&3])
	return Words{cell.hash(), passed, difference(&cell.Pair, &cell.Pair), passOn(&Pair{in.B, 0}, &in.A)}
}

func moveOn(element, index *uint32) {
	*index ^= 1
	*element += 7
}

func (in Inputs) AnArgumentKeepsItsElementWhenTheIndexChanges(cells []Cell) Words {
	i, list := in.A&1, [2]uint32{}
	moveOn(&list[i], &i)
	moveOn(&cells[i].P, &i)
	return Words{list[0], list[1], i}
}

func (in Inputs) Receivers(cells []Cell) Words {
	pairs := [2]Pair{{in.A, 1}, {in.B, 2}}
	pairs[in.A&1].swap()
	cells[in.B&3].swap()
	made, inMemory := &Pair{in.A, 3}, &cells[1]
	made.swap()
	(&Pair{}).swap()
	return Words{pairs[0].plus(1).plus(2).hash(), pairs[0].P, made.hash(), inMemory.hash(), cells[2].plus(1).P, Pair{in.B, 4}.hash()}
}

func larger(a, b *Cell) *Cell {
	if a.P > b.P {
		return a
	}
	return b
}

func tail(cells []Cell) []Cell { return cells[1:] }

func (in Inputs) PointersAndSlicesThatAreReturned(cells []Cell) Words {
	best := larger(&cells[in.A&3], &tail(cells)[in.B%3])
	best.Q++
	larger(best, &cells[0]).List[in.A&3] = in.B
	tail(tail(cells))[1].Signed /= 2
	return Words{best.hash(), uint32(len(tail(cells)))}
}

func (in Inputs) SlicesOfSlices(cells []Cell) Words {
	low := in.A & 1
	middle, front := cells[low:3], cells[:low:4]
	low++
	inner, longer := middle[1:][:1], front[:3]
	inner[0].Weight = in.X
	return Words{uint32(len(middle)), uint32(len(front)), uint32(len(cells[4:])), middle[1].hash(), longer[2].P, cells[1:][low].Q}
}

func (in Inputs) MemoryThatIsReachedByTwoPaths(cells []Cell) Words {
	a, b := &cells[in.A&1], &cells[in.B&1]
	before := *a
	a.P, b.P = b.Q, a.P+1
	moveOn(&a.Q, &b.Q)
	addTwice(&a.Pair, b.Pair)
	cells[2], *b = *a, cells[2]
	a.List = [4]uint32{b.List[3], b.List[0]}
	return Words{before.hash(), a.hash()}
}

func (in Inputs) AnAddressIsFixedWhenItIsTaken(cells []Cell) Words {
	list := &cells[cells[0].P&3].List
	cells[0].P++
	list[in.A&3] = in.B
	cells[0].Q, cells[cells[0].Q&3].Signed = cells[0].Q+1, in.I
	return Words{list[0], uint32(len(list))}
}

func (in Inputs) AddingToACounter(cells []Cell) Words {
	counter := &cells[in.A&3].List[1]
	addTo(counter, in.B)
	return Words{addTo(counter, *counter), addTo(&cells[0].P, addTo(counter, 1)), *counter}
}
