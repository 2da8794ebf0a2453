package kernel

// Structs, arrays, functions and names.

type Pair struct{ P, Q uint32 }

func (p Pair) hash() uint32 { return mix(p.P, p.Q) }

func (p Pair) plus(n uint32) Pair {
	p.P += n
	return p
}

func (p *Pair) swap() { p.P, p.Q = p.Q, p.P }

// Cell has eight words, so it is read four at a time.
type Cell struct {
	Pair
	Signed int32
	Weight float32
	List   [4]uint32
}

func (c Cell) hash() uint32 {
	return mix(mix(c.Pair.hash(), uint32(c.Signed)^bitsOf(c.Weight)), mix(c.List[0]+c.List[1], mix(c.List[2], c.List[3])))
}

func (in Inputs) TupleAssignments() Words {
	i, j, list := in.A&3, in.B&3, [4]uint32{3, 0, 1, 2}
	list[i], list[j] = list[j], list[i]
	i, list[i] = j, 3-i
	list[list[0]], list[0], list[list[0]&1] = 1, 2, 3
	i, j = j+1, i
	j, k := i, j
	_, j, _ = bump(&k), j+7, bump(&i)
	var m, n = k, j
	return Words{list[0], list[1], list[2], list[3], i, j, m, n}
}

func (in Inputs) ALiteralReadsWhatItReplaces() Words {
	pair, list := Pair{in.A, in.B}, [2]Pair{{1, in.A}, {Q: in.B}}
	pair = Pair{pair.Q, pair.P}
	list = [2]Pair{list[1], {list[0].Q, list[0].P}}
	return Words{pair.hash(), list[0].hash(), list[1].hash()}
}

func spoil(list [3]uint32, at uint32) [3]uint32 {
	list[at%3] = 99
	return list
}

func (in Inputs) ArraysAreValues() Words {
	list := [3]uint32{in.A, in.B}
	twin, spoilt := list, spoil(list, in.A)
	twin[0]++
	var grid [2][3]uint32
	grid[in.B&1] = spoilt
	grid[1][in.A%3]--
	return Words{list[0], list[2], twin[0], spoilt[in.B%3], grid[0][1], grid[1][in.B%3], spoil(list, 1)[in.B%3], [2]uint32{5, 6}[in.I&1]}
}

func divide(a, b uint32) (quotient, rest uint32) {
	if b == 0 {
		return
	}
	if quotient, rest = a/b, a%b; rest == 1 {
		return rest, quotient
	}
	return
}

func several(n uint32) (Pair, bool, float32) { return Pair{n, 1}, n > 2, 0.5 }

func handOn(a, b uint32) (_ uint32, rest uint32) { return divide(b, a) }

func nothing() {}

func (in Inputs) SeveralAndNamedResults() Words {
	q, r := divide(in.A, in.B)
	pair, large, half := several(in.A)
	list, i := [2]uint32{}, in.A&1
	i, list[i] = divide(7+i, 4)
	_, other := handOn(in.A, in.B)
	nothing()
	return Words{q, r, pair.hash(), bit(large), bitsOf(half), mix(divide(in.B, 3)), list[0], list[1], i, other}
}

func (in Inputs) EmbeddedFieldsAndPromotedMethods() Words {
	type outer struct {
		Flag bool
		Cell
		trail
		Q uint32
	}
	o := outer{Cell: Cell{Pair: Pair{in.A, in.B}}, Q: 5}
	o.swap()
	o.step(o.P)
	p := &o
	p.Flag = p.odd(p.Cell.Q)
	return Words{o.P, o.Q, o.hash(), p.Pair.hash(), p.plus(2).P, uint32(o.trail), bit(o.Flag)}
}

type both[T any] struct{ First, Second T }

func (in Inputs) TypesWithTheSameParts() Words {
	type twin Pair
	type alias = Pair
	var plain struct{ P, Q uint32 } = twin{in.A, in.B}
	var pair alias = plain
	generic := both[Pair]{Second: Pair(twin(pair))}
	return Words{generic.First.hash(), generic.Second.hash()}
}

func (in Inputs) LocalTypesAndConstantsOfOneName() (w Words) {
	type part float32
	const step = 0.5
	whole := [2]struct{ part part }{{step}, {part(in.X)}}
	{
		type part uint32
		const step = 1<<24 + 1
		whole := [2]struct{ part part }{{step}, {part(in.A)}}
		w[0] = uint32(whole[in.B&1].part)
	}
	w[1] = bitsOf(float32(whole[in.B&1].part))
	return w
}

func (in Inputs) Shadowing() (w Words) {
	n := in.A
	{
		n := n + 1
		if n := n * 2; n > 9 {
			n := n - 9
			w[0] = n
		}
		w[1] = n
	}
	mix := mix(n, 1)
	Pair := Pair{mix, n}
	w[2], w[3] = Pair.P, n
	return w
}

type Span struct{ at, count, items, x, uint uint32 }

func main(float, half, kernel, void, sizeof uint32) uint32 {
	return float + half*kernel - void ^ sizeof
}

func spanOf(gl, toInt, id, word0, words1, number0, bitsOf uint32) Span {
	const END = 3
	GL, BUFFERS := gl+toInt, number0-bitsOf
	return Span{GL, id, word0, words1, BUFFERS * END}
}

func (in Inputs) NamesThatTheLanguagesReserve() Words {
	s := spanOf(in.A, in.B, 1, 2, 3, 4, 5)
	inout, __global, sample := main(s.at, s.count, s.items, s.x, s.uint), in.A, in.B //nolint:revive // the name is the point
	return Words{inout, __global, sample}
}

type 点 struct{ α, β uint32 }

func größe(π 点) uint32 { return π.α - π.β }
func grüße(π 点) uint32 { return π.α + π.β }

func (in Inputs) NamesThatAreNotASCII() Words {
	x1, x2, 一, 二 := in.A, in.B, uint32(1), uint32(2)
	return Words{größe(点{x1, 一}), grüße(点{β: x2, α: 二})}
}
