// Sorting numbered things into groups: all at once by label, or by joining them in pairs.

package atlas

// grouping sorts the numbers below some count into groups.
type grouping struct {
	groupOf []int32
	starts  []int32 // where each group begins in members, and where the last ends
	members []int32
	rank    []int32 // each number's place within its group
}

// groupBy groups indices by their labels, which are below count. Labels that nothing has are left out.
// It takes over the slice.
func groupBy(labels []int32, count int) grouping {
	g := grouping{groupOf: labels, starts: []int32{0}, members: make([]int32, len(labels)), rank: make([]int32, len(labels))}
	tally := make([]int32, count)
	for i, label := range labels {
		g.rank[i] = tally[label]
		tally[label]++
	}
	renumbered := tally
	for label, size := range tally {
		if size > 0 {
			renumbered[label] = int32(g.count())
			g.starts = append(g.starts, g.starts[g.count()]+size)
		}
	}
	for i, label := range labels {
		labels[i] = renumbered[label]
		g.members[g.starts[labels[i]]+g.rank[i]] = int32(i)
	}
	return g
}

func (g *grouping) count() int             { return len(g.starts) - 1 }
func (g *grouping) of(group int32) []int32 { return g.members[g.starts[group]:g.starts[group+1]] }

const unassigned = -1

func unassignedLabels(count int) []int32 {
	labels := make([]int32, count)
	for i := range labels {
		labels[i] = unassigned
	}
	return labels
}

// forest is disjoint sets, as the parent of each number.
type forest []int32

func newForest(count int) forest {
	parents := make(forest, count)
	for i := range parents {
		parents[i] = int32(i)
	}
	return parents
}

func (f forest) root(i int32) int32 {
	for f[i] != i {
		f[i] = f[f[i]]
		i = f[i]
	}
	return i
}

// join puts b's set into a's, whose root stays.
func (f forest) join(a, b int32) { f[f.root(b)] = f.root(a) }
