// Moving over the page: the search for the first place where a footprint fits, and taking placements back.

package atlas

import "slices"

// advance moves a cursor to the first place where a footprint fits above the row bottom, if there is one.
func (p *packer) advance(at *cursor, f *footprint, bottom int) bool {
	culprit := 0
	for ; int(at.y)+f.height <= bottom; at.x, at.y = 0, at.y+int32(f.grain) {
		if s := f.spans[culprit]; p.longestGap[at.y+s.y] < s.length {
			continue
		}
		var fits bool
		if culprit, fits = p.slide(at, f, culprit); fits {
			return true
		}
		if y := int(at.y + f.spans[culprit].y); p.stale[y] {
			p.longestGap[y], p.stale[y] = int32(p.taken.row(y).longestGap(p.grid.size)), false
		}
	}
	return false
}

// slide lets each span in turn push the cursor along its row, until none needs to or the row ends.
// It starts with the given span, and on failure returns the one that found no room.
func (p *packer) slide(at *cursor, f *footprint, i int) (culprit int, fits bool) {
	x, last := int(at.x), p.grid.size-f.width
	for settled := 0; ; {
		s := f.spans[i]
		y, offset := int(at.y+s.y), int(s.x)
		if p.longestGap[y] < s.length {
			return i, false
		}
		pushed := p.taken.row(y).nextGap(x+offset, last+offset, int(s.length)) - offset
		if pushed > last {
			return i, false
		}
		if pushed != x {
			x, settled = min(max(pushed, x+f.grain), last), 0
			continue
		}
		if settled++; settled == len(f.spans) {
			at.x = int32(x)
			return i, true
		}
		if i += f.leap; i >= len(f.spans) {
			i -= len(f.spans)
		}
	}
}

// journal records what has changed on a page.
type journal struct {
	spans   []span
	cursors []movedCursor
}

type movedCursor struct {
	at  *cursor
	was cursor
}

// remember marks the state to which undo returns.
func (p *packer) remember() {
	if p.journal == nil {
		p.journal = &journal{}
	}
	*p.journal = journal{p.journal.spans[:0], p.journal.cursors[:0]}
}

func (p *packer) undo() {
	for _, s := range p.journal.spans {
		row := p.taken.row(int(s.y))
		row.flipFrom(int(s.x))
		row.flipFrom(int(s.x + s.length))
		p.longestGap[s.y], p.stale[s.y] = int32(p.grid.size), true
	}
	for _, moved := range slices.Backward(p.journal.cursors) {
		*moved.at = moved.was
	}
}
