package cache

import "github.com/kiln-bake/kiln/internal/kernel"

// links lists, for each cell of a block in turn, the cells at which its paths ended.
type links struct {
	// Most paths end at their first hit and so have a weight of pi, which is not stored.
	plain  []uint32
	tinted []tintedLink
	// starts has one for each cell, and a last one where the lists end.
	starts []linkStarts
}

type tintedLink struct {
	cell   uint32
	weight kernel.Vec3
}

type linkStarts struct {
	plain, tinted uint32
	paths         float32
}

// arrival is a link before it is sorted.
type arrival struct {
	from uint32
	tintedLink
}

func (a *arrival) isPlain() bool { return a.weight == kernel.Grey(kernel.Pi) }

func sortLinks(arrivals []arrival, paths []uint32) links {
	l := links{starts: make([]linkStarts, len(paths)+1)}
	for i := range arrivals {
		if a := &arrivals[i]; a.isPlain() {
			l.starts[a.from].plain++
		} else {
			l.starts[a.from].tinted++
		}
	}
	// Each start is first set to its list's end, and the lists are filled backwards.
	for i, count := range paths {
		l.starts[i].paths = float32(count)
		l.starts[i+1].plain += l.starts[i].plain
		l.starts[i+1].tinted += l.starts[i].tinted
	}
	l.plain, l.tinted = make([]uint32, l.starts[len(paths)].plain), make([]tintedLink, l.starts[len(paths)].tinted)
	for i := range arrivals {
		a := &arrivals[i]
		if start := &l.starts[a.from]; a.isPlain() {
			start.plain--
			l.plain[start.plain] = a.cell
		} else {
			start.tinted--
			l.tinted[start.tinted] = a.tintedLink
		}
	}
	return l
}

func (l *links) of(cell uint32) (plain []uint32, tinted []tintedLink) {
	start, end := &l.starts[cell], &l.starts[cell+1]
	return l.plain[start.plain:end.plain], l.tinted[start.tinted:end.tinted]
}

// conserve scales down the tinted links of a cell that would take in more than so many times the light that there is.
// Russian roulette can cause that among white surfaces, and going round and round the links would blow it up.
func (l *links) conserve(cell uint32, most float32) {
	plain, tinted := l.of(cell)
	var total kernel.Vec3
	for _, link := range tinted {
		total = total.Add(link.weight)
	}
	if room := kernel.Pi * (most*l.starts[cell].paths - float32(len(plain))); total.Largest() > room {
		for i := range tinted {
			tinted[i].weight = tinted[i].weight.Scale(room / total.Largest())
		}
	}
}

// irradiance returns what a cell receives from the others.
func (l *links) irradiance(cell uint32, radiance []kernel.Vec3) (seen kernel.Vec3) {
	plain, tinted := l.of(cell)
	for _, other := range plain {
		seen = seen.Add(radiance[other])
	}
	seen = seen.Scale(kernel.Pi)
	for i := range tinted {
		seen = seen.Add(radiance[tinted[i].cell].Mul(tinted[i].weight))
	}
	return seen.Scale(1 / l.starts[cell].paths)
}
