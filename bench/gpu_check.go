package main

// Whether a device's images are the CPU's, within the noise that two seeds show.

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// difference is that of an image from a reference.
type difference struct {
	// bias is the change of the mean, as a share of the reference's mean size. Its standard error is doubt.
	bias, doubt float64
	// rms is relative at each value, so that a few bright ones cannot decide it.
	rms float64
}

func differenceOf(image, reference *pixels.Image) (d difference) {
	var size float64
	for _, value := range reference.Values {
		size += math.Abs(float64(value))
	}
	size = max(size, 1e-30)
	count := float64(len(reference.Values))
	// Neighbours share noise through the cache, the filter and the gutters, so the error comes from large blocks.
	const side = 8
	var blocks [side * side]float64
	for i, value := range reference.Values {
		want, got, texel := float64(value), float64(image.Values[i]), i/reference.Channels
		x, y := texel%reference.Width, texel/reference.Width
		blocks[y*side/reference.Height*side+x*side/reference.Width] += (got - want) / size
		relative := (got - want) / ((math.Abs(got)+math.Abs(want))/2 + 0.05*size/count)
		d.rms += relative * relative / count
	}
	for _, block := range blocks {
		d.bias, d.doubt = d.bias+block, d.doubt+block*block
	}
	return difference{d.bias, math.Sqrt(d.doubt), math.Sqrt(d.rms)}
}

// judge returns one row of the table.
func (t *trio) judge(name string) (row string, agrees bool) {
	reference := t.cpu.images[name]
	for _, other := range []*pixels.Image{t.device.images[name], t.reseeded.images[name]} {
		if other == nil || len(other.Values) != len(reference.Values) {
			return "the atlases DIFFER", false
		}
	}
	device, noise := differenceOf(t.device.images[name], reference), differenceOf(t.reseeded.images[name], reference)
	// The least limits are for an image with no noise, where rounding still differs.
	mostBias, mostRMS := max(4*noise.doubt, 0.003), max(1.25*noise.rms, 0.003)
	row = fmt.Sprintf("%+8.3f%% %8.3f%% %8.3f%% %9.3f%%", 100*device.bias, 100*mostBias, 100*device.rms, 100*noise.rms)
	if math.Abs(device.bias) <= mostBias && device.rms <= mostRMS {
		return row, true
	}
	return row + "  DIFFERS", false
}

// check also fails if the CPU has done the device's work, since the images would then prove nothing.
func (r *deviceRun) check() (table string, err error) {
	scene := r.long.cpu.Settings.Scene
	table = fmt.Sprintf("%-24s %9s %9s %9s %10s\n", "against the CPU", "bias", "limit", "RMS", "two seeds")
	var wrong []string
	for i, t := range []trio{r.long, r.denoised} {
		for _, name := range slices.Sorted(maps.Keys(t.cpu.images)) {
			label := [...]string{"", "denoised "}[i] + strings.TrimSuffix(name, ".exr")
			row, agrees := t.judge(name)
			if table += fmt.Sprintf("%-24s %s\n", label, row); !agrees {
				wrong = append(wrong, label)
			}
		}
	}
	for _, b := range []baked{r.warmUp, r.long.device, r.short, r.denoised.device} {
		for _, warning := range b.Warnings {
			if strings.HasPrefix(warning, b.Device.ID) {
				return table, fmt.Errorf("%s: the figures are not the device's alone: %q", scene, warning)
			}
		}
		if b.Device.Rays == 0 {
			return table, fmt.Errorf("%s: the device has traced no ray", scene)
		}
	}
	if wrong != nil {
		return table, fmt.Errorf("%s: the device and the CPU disagree in %s; they may if kiln check finds coincident faces", scene, strings.Join(wrong, ", "))
	}
	return table + "They agree.\n", nil
}
