package ies

// A file gives only the part of a symmetric web from which the rest follows. Its first and last angles tell which.

import (
	"errors"
	"fmt"
	"slices"
)

// plane is the candela at one horizontal angle.
type plane struct {
	angle   float32
	candela []float32
}

func (w *Web) unfold() (err error) {
	if len(w.Vertical) < 2 || w.TypeB && len(w.Horizontal) < 2 {
		return errors.New("it has too few angles to span a beam")
	}
	planes := make([]plane, len(w.Horizontal))
	for i, angle := range w.Horizontal {
		planes[i] = plane{angle, w.Candela[i*len(w.Vertical):][:len(w.Vertical)]}
	}
	if !w.TypeB {
		planes, err = allAround(planes)
	} else if planes[0].angle == 0 {
		planes = mirrored(planes, 0)
	}
	// The rows above the axis stand for those below it too.
	var below []int
	if w.TypeB && w.Vertical[0] == 0 {
		for row := len(w.Vertical) - 1; row > 0; row-- {
			below = append(below, row)
		}
	}
	var vertical []float32
	for _, row := range below {
		vertical = append(vertical, -w.Vertical[row])
	}
	w.Vertical, w.Horizontal, w.Candela = append(vertical, w.Vertical...), nil, nil
	for _, p := range planes {
		for _, row := range below {
			w.Candela = append(w.Candela, p.candela[row])
		}
		w.Horizontal, w.Candela = append(w.Horizontal, p.angle), append(w.Candela, p.candela...)
	}
	return err
}

// mirrored adds the images of some planes about the first or the last of them.
func mirrored(planes []plane, about float32) []plane {
	var images []plane
	for _, p := range slices.Backward(planes) {
		if p.angle != about {
			images = append(images, plane{2*about - p.angle, p.candela})
		}
	}
	if about == planes[0].angle {
		return append(images, planes...)
	}
	return slices.Concat(planes, images)
}

// allAround returns type C's planes from 0 to 360 degrees.
func allAround(planes []plane) ([]plane, error) {
	first, last := planes[0].angle, planes[len(planes)-1].angle
	switch span := last - first; {
	case span == 0:
		return []plane{{0, planes[0].candela}, {360, planes[0].candela}}, nil
	case first == 0 && last == 90:
		planes = mirrored(mirrored(planes, 90), 180)
	case span == 180:
		planes = mirrored(planes, last)
	case span < 180 || span > 360:
		return nil, fmt.Errorf("its horizontal angles run from %g to %g, which is neither a quarter, a half nor the whole of a circle", first, last)
	case span < 360:
		planes = append(planes, plane{first + 360, planes[0].candela})
	}
	if first == 0 {
		return planes, nil
	}
	// Lay the circle end to end with itself, and cut out the turn that starts at 0.
	var turns []plane
	for _, shift := range []float32{-360, 0, 360} {
		for _, p := range planes[:len(planes)-1] {
			turns = append(turns, plane{p.angle + shift, p.candela})
		}
	}
	start := slices.IndexFunc(turns, func(p plane) bool { return p.angle > 0 })
	end := slices.IndexFunc(turns, func(p plane) bool { return p.angle >= 360 })
	before, after := turns[start-1], turns[start]
	share, atZero := before.angle/(before.angle-after.angle), make([]float32, len(before.candela))
	for row := range atZero {
		atZero[row] = before.candela[row] + (after.candela[row]-before.candela[row])*share
	}
	return slices.Concat([]plane{{0, atZero}}, turns[start:end], []plane{{360, atZero}}), nil
}
