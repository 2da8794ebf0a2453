package kernel

// Programs of their own: a world of slices within slices, and the other kinds of parameter.

type Row []uint32

func (r Row) sum() (sum uint32) {
	for _, n := range r {
		sum = sum*3 + n
	}
	return sum
}

func (r *Row) count() uint32 { return uint32(len(*r)) }

type Shelf struct {
	Label uint32
	Pair
	Items Row
}

type Options struct {
	Always uint32
	Level  uint32 `feature:"level"`
}

type World struct {
	Cells   []Cell
	Shelves []Shelf
	Rows    []Row
	Extra   Row `feature:"extra"`
	Options
	Row
}

func (w *World) shelf(id uint32) *Shelf { return &w.Shelves[id%uint32(len(w.Shelves))] }

//kiln:program w
func Look(id uint32, w *World, results []Words) {
	extras, level := uint32(len(w.Extra)), w.Level
	aligned, unaligned, options, rows := w.Cells[1:][id%17], w.shelf(id).Pair, w.Options, uint32(0)
	for i, row := range w.Rows {
		rows += row.sum() << i
	}
	results[id] = Words{
		extras, level, aligned.hash(), unaligned.hash(), options.Level, through(&w.Level), rows,
		w.sum(), w.count(), w.Extra.sum(), w.Extra.count(), w.shelf(id).Items.sum(),
	}
}

// given is named like the variables that its translation might make.
//
//kiln:program
func given(id uint32, given Cell, counts *Pair, scale float32, cells []Cell) {
	given.Weight *= scale
	given.P += id
	cells[addTo(&counts.Q, 1)] = Cell{Pair{}, given.Signed, given.Weight, given.List}
	addTo(&counts.P, given.P^given.Q)
}
