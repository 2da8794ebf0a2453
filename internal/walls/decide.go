// Deciding which runs to cut. Of the two faces of a thin wall only the brighter is cut, so the unlit strip between
// them goes with the darker side.

package walls

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// A run is cut if the mean contrast of a few readings in a row is marked, or that of one is stark.
// Twice the light is a contrast of a third.
const (
	inARow         = 3
	markedContrast = 0.35
	starkContrast  = 0.9
)

// mostCompared bounds the search among the runs of one triangle. Past it, both faces of a wall are cut.
const mostCompared = 64

func (n *Inspector) decide(ctx context.Context, runs []run) error {
	const atOnce = 16
	err := parallel.For(ctx, n.Threads, (len(runs)+atOnce-1)/atOnce, func(thread, i int) error {
		return n.read(ctx, n.Tracer(thread), runs[i*atOnce:min((i+1)*atOnce, len(runs))])
	})
	if err != nil {
		return err
	}
	along := map[uint32][]int{} // the runs that each wall takes part in
	for i := range runs {
		for _, c := range runs[i].contacts {
			if known := along[c.wall]; len(known) == 0 || known[len(known)-1] != i {
				along[c.wall] = append(known, i)
			}
		}
	}
	// farRun returns the run along the wall's other face, on the same floor.
	farRun := func(r *reading) int {
		for _, i := range along[r.farFace][:min(len(along[r.farFace]), mostCompared)] {
			if runs[i].passes(r) {
				return i
			}
		}
		return -1
	}
	yieldsTo := make([][]int, len(runs))
	for i := range runs {
		r := &runs[i]
		yieldsTo[i] = make([]int, len(r.readings))
		for k := range r.readings {
			yieldsTo[i][k] = -1
			if at := &r.readings[k]; at.contrast > 0 && (n.AnyLight || at.isDarker) {
				if far := farRun(at); far >= 0 && (!n.AnyLight || runs[far].length > r.length || runs[far].length == r.length && far < i) {
					yieldsTo[i][k] = far
				}
			}
		}
		r.cut = r.isMarked(func(k int) bool { return yieldsTo[i][k] < 0 })
	}
	abutting := cutsByFloor(runs)
	var late []int
	for i := range runs {
		if r := &runs[i]; !r.cut && r.isMarked(func(int) bool { return true }) &&
			(r.isAbutted(abutting) || r.isMarked(func(k int) bool { return yieldsTo[i][k] < 0 || !runs[yieldsTo[i][k]].cut })) {
			late = append(late, i)
		}
	}
	for _, i := range late {
		runs[i].cut = true
	}
	return nil
}

// passes reports whether the run comes about past a reading of another. A long one is only looked at here and there.
func (r *run) passes(other *reading) bool {
	stride := int(math.Sqrt(float64(len(r.readings))))/4 + 1
	within := r.length/float64(len(r.readings))*float64(stride) + reach
	for k := 0; k < len(r.readings); k += stride {
		if own := &r.readings[k]; own.contact.up.Dot(other.contact.up) > 0.5 && own.point.Sub(other.point).Length() < within*float64(own.contact.texel) {
			return true
		}
	}
	return false
}

func (r *run) isMarked(counts func(reading int) bool) bool {
	for first := 0; first+inARow <= len(r.readings); first++ {
		var total float32
		for k := first; k < first+inARow; k++ {
			if counts(k) {
				if r.readings[k].contrast > starkContrast {
					return true
				}
				total += r.readings[k].contrast
			}
		}
		if total > markedContrast*inARow {
			return true
		}
	}
	return false
}

// cutsByFloor lists the directions of the cuts on each triangle.
func cutsByFloor(runs []run) map[uint32][]scene.Vec {
	directions := map[uint32][]scene.Vec{}
	for i := range runs {
		for _, c := range runs[i].contacts {
			if runs[i].cut {
				directions[c.floor] = append(directions[c.floor], c.ends[1].Sub(c.ends[0]).Unit())
			}
		}
	}
	return directions
}

// isAbutted reports whether a cut climbs the run's wall, as one does where a partition meets it. The rooms on
// either side of that would stay joined by the strip under this wall.
func (r *run) isAbutted(cuts map[uint32][]scene.Vec) bool {
	return slices.ContainsFunc(r.contacts, func(c contact) bool {
		return len(cuts[c.wall]) > mostCompared || slices.ContainsFunc(cuts[c.wall], func(along scene.Vec) bool {
			rise := along.Dot(scene.Widen(c.up))
			return rise*rise > 0.25
		})
	})
}
