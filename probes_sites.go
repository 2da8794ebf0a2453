package kiln

// From a layer's options to the places of its probes.

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/points"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/probe"
	"github.com/kiln-bake/kiln/internal/scene"
)

func (o *ProbeOptions) isGrid() bool { return o.Points == "" && o.Surface == 0 }

// checkProbes refuses the options that clash, or that would do nothing.
func (j *Job) checkProbes() error {
	// A job file's settings may be meant for its other layers or commands.
	alone := j.origin.file == nil && j.origin.layer == 0
	switch {
	case j.At != "probes":
	case j.Points != "" && j.Surface != 0, j.Grid != 0 && !j.isGrid():
		return &OptionError{cmp.Or(ifSet(j.Points, "points"), "surface"), "give only one of grid, points and surface; a job file can have a layer for each"}
	case j.Bounds != "" && !j.isGrid():
		return &OptionError{"bounds", "only a grid has a use for it; leave it out"}
	case alone && !j.isGrid() && j.Format+j.Pattern != "":
		return &OptionError{cmp.Or(ifSet(j.Format, "format"), "pattern"), "only a grid has images, and these probes go to probes.json alone; leave it out"}
	case alone && len(j.Targets) > 0 && j.Points+j.Bounds != "":
		return &OptionError{"target", "it has no use with --" + cmp.Or(ifSet(j.Points, "points"), "bounds") + ", which says where the probes stand; leave it out"}
	case j.Bounds != "":
		_, err := parseBounds(j.Bounds)
		return err
	}
	return nil
}

func ifSet(value, option string) string {
	if value == "" {
		return ""
	}
	return option
}

// parseBounds takes any two opposite corners.
func parseBounds(text string) (box probe.Box, err error) {
	wrong := &OptionError{"bounds", fmt.Sprintf("%q is not two corners in metres, such as 0,0,0,4,2.5,6", text)}
	fields := strings.Split(text, ",")
	if len(fields) != 6 {
		return box, wrong
	}
	var numbers [6]float64
	for i, field := range fields {
		if numbers[i], err = strconv.ParseFloat(strings.TrimSpace(field), 64); err != nil || !(math.Abs(numbers[i]) <= points.Farthest) {
			return box, wrong
		}
	}
	for axis := range 3 {
		box.Low[axis], box.High[axis] = min(numbers[axis], numbers[3+axis]), max(numbers[axis], numbers[3+axis])
	}
	return box, nil
}

// findProbes sets those of a picked layer before the scene is prepared, so that too many are refused at once. Those on
// surfaces are only counted.
func (l *layerRun) findProbes() (err error) {
	j := l.job
	if j.At != "probes" || !l.whole.picked(j) {
		return nil
	}
	if j.Points != "" {
		l.probes, err = readProbes(j.Points)
		return err
	}
	if _, err := l.source.Scene.CountTriangles(); err != nil {
		return l.inScene(err)
	}
	option := "grid"
	switch bounds, area := probe.Extent(l.source.Scene, l.layer.Targets); {
	case j.Bounds != "":
		bounds, _ = parseBounds(j.Bounds) // it has been checked
		l.probes, err = probe.Within(bounds, j.Grid)
	case area == 0:
		return l.inScene(errNoProbes)
	case j.Surface != 0:
		option, err = "surface", probe.CheckSpread(area, j.Surface)
	default:
		l.probes, err = probe.Covering(bounds, j.Grid)
	}
	if err != nil {
		return &OptionError{option, err.Error()}
	}
	if l.probes != nil {
		j.Grid = l.probes.Spacing
	}
	return nil
}

func readProbes(path string) (*probe.Set, error) {
	file, err := os.Open(path)
	var list []points.Point
	if err == nil {
		defer file.Close()
		list, err = points.Read(file, path, probe.Most)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, output.Cause(err))
	}
	set := &probe.Set{Probes: make([]probe.Probe, len(list))}
	for i, p := range list {
		set.Probes[i] = probe.Probe{Position: scene.VecOf(p.Position), Normal: scene.VecOf(p.Normal).Narrow(), Rounding: float32(p.Rounding), Face: kernel.None}
	}
	return set, nil
}

// pointFiles lists those of all the layers, which are inputs.
func (r *bakeRun) pointFiles() (files []string) {
	for _, l := range r.layers {
		if l.job.Points != "" {
			files = append(files, l.job.Points)
		}
	}
	return files
}
