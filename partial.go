package kiln

// Baking a part again: which part, and in which layers.

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/probe"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
)

const bakeWhole = "bake the whole scene again, without --region and --only"

// region is the part that a job asks for. It has a box, a window or neither, and objects once the scene is loaded.
type region struct {
	box     *probe.Box
	window  *image.Rectangle
	page    string
	objects []bool
}

// region returns nil for a bake of everything.
func (j *Job) region() (*region, error) {
	switch {
	case j.Region == "" && len(j.Only) == 0:
		return nil, nil
	case j.Region == "":
		return &region{}, nil
	}
	if box, err := parseBounds(j.Region); err == nil {
		return &region{box: &box}, nil
	}
	corners, page, hasPage := strings.Cut(j.Region, "@")
	var numbers []int
	for field := range strings.SplitSeq(corners, ",") {
		number, err := strconv.ParseUint(strings.TrimSpace(field), 10, 30)
		if numbers = append(numbers, int(number)); err != nil {
			numbers = nil
			break
		}
	}
	if page = strings.TrimSpace(page); len(numbers) != 4 || hasPage && page == "" {
		return nil, &OptionError{"region", fmt.Sprintf("%q is neither two corners in metres, such as 0,0,0,4,2.5,6, nor two in whole texels, such as 0,0,256,128@0", j.Region)}
	}
	return &region{window: new(image.Rect(numbers[0], numbers[1], numbers[2], numbers[3])), page: page}, nil
}

// refuse returns the error for a part that cannot be baked.
func (r *bakeRun) refuse(format string, args ...any) error {
	return fmt.Errorf("%s: "+format, append([]any{r.whole.Scene}, args...)...)
}

// unusable returns the error for an earlier result that a part cannot go into.
func (r *bakeRun) unusable(name string, cause error) error {
	return fmt.Errorf("%s: %w; %s", r.pathOf(name), cause, bakeWhole)
}

// earlierSheet is -1 unless a part goes into a layer at texels.
func (l *layerRun) earlierSheet() int {
	if l.base == nil {
		return -1
	}
	return l.base.Sheet - 1
}

// refuseSheet says why the earlier atlas cannot serve.
func (l *layerRun) refuseSheet() error {
	if was := l.earlierSheet(); was >= 0 && was < len(l.past.Sheets) {
		if changed := l.changedOn(l.past.Sheets[was].Options.Targets); changed != nil {
			return l.refuseChanged(changed)
		}
	}
	return l.refuse("its UVs, or the targets of the layers, are not those that %s was baked with; %s", l.whole.Output, bakeWhole)
}

func (r *bakeRun) refuseChanged(instances []int) error {
	return r.refuse("the mesh of %s has changed since %s was baked; %s", nameSome(r.source, instances), r.whole.Output, bakeWhole)
}

// findParts makes idle each layer that has no site in the part.
func (r *bakeRun) findParts(ctx context.Context) (err error) {
	for _, l := range r.picks() {
		switch l.job.At {
		case "texels":
			err = l.findTexels(ctx)
		case "vertices":
			err = l.findVertices()
		case "probes":
			err = l.findPartProbes(ctx)
		}
		if err != nil {
			return l.job.blame(err)
		}
		l.idle = l.report.Part == 0
	}
	if len(r.picks()) > 0 {
		return nil
	}
	sites := r.layers[slices.IndexFunc(r.layers, func(l *layerRun) bool { return l.idle })].job.At
	switch box, _ := probe.Extent(r.source.Scene, r.region.objects); {
	case r.region.window != nil && sites != "texels":
		return &OptionError{"region", "four numbers are texels, and this bake is at " + sites + "; give a box in the world, X0,Y0,Z0,X1,Y1,Z1"}
	case r.region.window != nil:
		return &OptionError{"region", "nothing that is baked lies on those texels; kiln check draws the atlas"}
	case r.region.box != nil:
		return &OptionError{"region", fmt.Sprintf("none of the baked %s lies in it; the objects reach from %s to %s, with Y up", sites, spellPoint(box.Low), spellPoint(box.High))}
	}
	return &OptionError{"only", fmt.Sprintf("none of the baked %s belongs to these objects; name some of the targets", sites)}
}

func spellPoint(p [3]float64) string { return fmt.Sprintf("%.4g,%.4g,%.4g", p[0], p[1], p[2]) }

// part returns the region in the kernel's space, with no window.
func (r *bakeRun) part() *site.Part {
	part := &site.Part{Objects: r.region.objects}
	if box := r.region.box; box != nil {
		// A surface that lies in a side of the box counts, however it was rounded.
		const rounding = 1e-6
		origin := scene.VecOf(r.prepared.Flat.Origin)
		corners := scene.Box{Low: scene.VecOf(box.Low).Sub(origin).Narrow(), High: scene.VecOf(box.High).Sub(origin).Narrow()}
		low, high := corners.Low.Abs().Scale(-rounding), corners.High.Abs().Scale(rounding)
		part.Box = new(scene.Box{Low: corners.Low.Add(low), High: corners.High.Add(high)}.Grown(rounding))
	}
	return part
}
