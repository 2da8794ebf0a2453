// Pictures in OpenEXR files.

package encode

import (
	"io"

	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func neverFloat(Picture, int) bool  { return false }
func alwaysFloat(Picture, int) bool { return true }

func floatIfNeeded(p Picture, threads int) bool {
	return p.Output.Kind == maps.Precise || !bounded(p.Output.Kind) && exr.NeedsFloat(p.Levels[0], threads)
}

func exrLayers(pictures []Picture, named bool) []exr.Layer {
	layers := make([]exr.Layer, len(pictures))
	for i, p := range pictures {
		layers[i].Channels = p.Output.Channels
		if named {
			layers[i].Name = p.Output.Name
		}
	}
	return layers
}

func writeEXR(float func(p Picture, threads int) bool, named bool) writer {
	return func(w io.Writer, pictures []Picture, codings []Coding, threads int) error {
		layers := exrLayers(pictures, named)
		for i, p := range pictures {
			layers[i].Rows, layers[i].Float = codings[i].rows(p.Levels[0]), float(p, threads)
		}
		return exr.Write(w, layers, threads)
	}
}

func readEXR(named bool) reader {
	return func(data []byte, pictures []Picture, _ []Coding) error {
		images, err := exr.DecodeLayers(data, exrLayers(pictures, named))
		for i, image := range images {
			pictures[i].Levels = []*pixels.Image{image}
		}
		return err
	}
}
