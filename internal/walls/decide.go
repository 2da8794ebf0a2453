// Deciding which runs to cut. Of the two faces of a thin wall only the brighter is cut, so the unlit strip between
// them goes with the darker side.

package walls

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// A run is cut if the mean contrast of a few readings in a row is marked. Twice the light is a contrast of a third.
const (
	inARow         = 3
	markedContrast = 0.35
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
			if slices.ContainsFunc(runs[i].readings, func(other reading) bool { return other.isBeside(r, &runs[i]) }) {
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

// isBeside reports whether a reading of a run is the one across the wall from another, or next to that.
func (r *reading) isBeside(other *reading, own *run) bool {
	return r.contact.up.Dot(other.contact.up) > 0.5 &&
		r.point.Sub(other.point).Length() < (own.length/float64(len(own.readings))+reach)*float64(r.contact.texel)
}

func (r *run) isMarked(counts func(reading int) bool) bool {
	for first := 0; first+inARow <= len(r.readings); first++ {
		var total float32
		for k := first; k < first+inARow; k++ {
			if counts(k) {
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
