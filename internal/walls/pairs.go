// Walking the tree against itself.

package walls

// pair is two nodes whose triangles may meet, or one node twice.
type pair [2]int32

func (t *tree) mayMeet(p pair) bool {
	a, b := &t.nodes[p[0]], &t.nodes[p[1]]
	if !a.Meets(b.Box) || a.isHeap || b.isHeap {
		return false
	}
	apart := a.normals.High.Sub(b.normals.Low).Max(b.normals.High.Sub(a.normals.Low))
	return apart.Dot(apart) >= leastBend*leastBend
}

func (t *tree) areLeaves(p pair) bool { return t.nodes[p[0]].second == 0 && t.nodes[p[1]].second == 0 }

func (t *tree) count(p pair) int {
	return int(t.nodes[p[0]].end - t.nodes[p[0]].start + t.nodes[p[1]].end - t.nodes[p[1]].start)
}

func (t *tree) span(p pair) int { return int(t.nodes[p[0]].span + t.nodes[p[1]].span) }

// open adds the pairs into which one falls.
func (t *tree) open(p pair, pairs []pair) []pair {
	add := func(a, b int32) {
		if t.mayMeet(pair{a, b}) {
			pairs = append(pairs, pair{a, b})
		}
	}
	if a, b := &t.nodes[p[0]], &t.nodes[p[1]]; a.second == 0 || b.second != 0 && b.Size().Largest() > a.Size().Largest() {
		p[0], p[1] = p[1], p[0]
	}
	if first, second := p[0]+1, t.nodes[p[0]].second; p[0] == p[1] {
		add(first, first)
		add(second, second)
		add(first, second)
	} else {
		add(first, p[1])
		add(second, p[1])
	}
	return pairs
}

// jobs shares the walk out.
func (t *tree) jobs() (jobs []pair) {
	const enough = 256
	if len(t.nodes) > 0 && !t.nodes[0].isHeap {
		jobs = []pair{{0, 0}}
	}
	var done []pair
	for len(jobs) > 0 && len(jobs)+len(done) < enough {
		if t.areLeaves(jobs[0]) {
			done, jobs = append(done, jobs[0]), jobs[1:]
		} else {
			jobs = t.open(jobs[0], jobs[1:])
		}
	}
	return append(jobs, done...)
}

// walk visits the triangles of a job that are near each other and not parallel, until goOn says to stop.
func (t *tree) walk(job pair, visit func(a, b *item), goOn func() bool) (finished bool) {
	for pairs := []pair{job}; len(pairs) > 0; {
		p := pairs[len(pairs)-1]
		if pairs = pairs[:len(pairs)-1]; !t.areLeaves(p) {
			pairs = t.open(p, pairs)
			continue
		}
		if !goOn() {
			return false
		}
		first, second := &t.nodes[p[0]], &t.nodes[p[1]]
		for i := first.start; i < first.end; i++ {
			a, start := &t.items[i], second.start
			if p[0] == p[1] {
				start = i + 1
			} else if !a.Meets(second.Box) {
				continue
			}
			for j := start; j < second.end; j++ {
				const greatestCosine = 1 - leastBend*leastBend/2
				b := &t.items[j]
				if cosine := a.normal.Dot(b.normal); cosine*cosine < greatestCosine*greatestCosine && a.Meets(b.Box) {
					visit(a, b)
				}
			}
		}
	}
	return true
}
