// Several images in one file, as channels that start with the image's name.

package exr

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// The most bytes in a channel's name, without and with longNamesFlag.
const (
	longestShortName = 31
	longestName      = 255
)

// Layer is an image of 1 (Y), 3 (RGB) or 4 (RGBA) channels.
type Layer struct {
	pixels.Rows[float32]
	// Name, if set, goes before the name of each channel, with a dot.
	Name  string
	Float bool
}

var componentNames = map[int][]string{1: {"Y"}, 3: {"R", "G", "B"}, 4: {"R", "G", "B", "A"}}

func (l *Layer) channelNames() (names []string) {
	for _, name := range componentNames[l.Channels] {
		if l.Name != "" {
			name = l.Name + "." + name
		}
		names = append(names, name)
	}
	return names
}

// plane is a channel to write, and where its values come from.
type plane struct {
	channel
	layer     *Layer
	component int
}

// listPlanes returns the channels of all layers in a file's order.
func listPlanes(layers []Layer) ([]plane, error) {
	if len(layers) == 0 {
		return nil, errors.New("an EXR needs at least one image")
	}
	var planes []plane
	for i := range layers {
		l := &layers[i]
		if componentNames[l.Channels] == nil || l.Width < 1 || l.Height < 1 {
			return nil, fmt.Errorf("cannot write %d x %d pixels of %d channels as EXR", l.Width, l.Height, l.Channels)
		}
		if l.Width != layers[0].Width || l.Height != layers[0].Height {
			return nil, fmt.Errorf("the EXR layers %q and %q differ in size", layers[0].Name, l.Name)
		}
		samples := halfSamples
		if l.Float {
			samples = floatSamples
		}
		for component, name := range l.channelNames() {
			if len(name) > longestName || strings.ContainsRune(name, 0) {
				return nil, fmt.Errorf("%q cannot name an EXR channel, which takes up to %d bytes and no zero", name, longestName)
			}
			planes = append(planes, plane{channel{name: name, samples: samples}, l, component})
		}
	}
	slices.SortFunc(planes, func(a, b plane) int { return strings.Compare(a.name, b.name) })
	for i, before := range planes[:len(planes)-1] {
		if planes[i+1].name == before.name {
			return nil, fmt.Errorf("two EXR layers are named %q", before.layer.Name)
		}
		planes[i+1].offset = before.offset + before.samples.size()
	}
	return planes, nil
}

// DecodeLayers returns an image for each layer, which gives only its Name and Channels.
func DecodeLayers(data []byte, layers []Layer) ([]*pixels.Image, error) {
	file := &cursor{data: data}
	h, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	byName := map[string]*channel{}
	for i := range h.channels {
		byName[h.channels[i].name] = &h.channels[i]
	}
	lists := make([][]*channel, len(layers))
	for i := range layers {
		for _, name := range layers[i].channelNames() {
			if byName[name] == nil {
				return nil, fmt.Errorf("EXR has no channel %q", name)
			}
			lists[i] = append(lists[i], byName[name])
		}
	}
	return decodeChannels(file, h, lists)
}
