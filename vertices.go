package kiln

// A layer at vertices: the attributes that scene.glb gains.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/state"
	"github.com/kiln-bake/kiln/internal/vertex"
)

// Attribute says what an attribute of the vertices in scene.glb holds.
type Attribute struct {
	Name string `json:"name"`
	Map  string `json:"map"`
	// Output is one of the map's, such as rnm0.
	Output   string `json:"output"`
	Channels int    `json:"channels"`
	// A vertex's value is Bias, plus Scale times what is stored. Only COLOR_0 has others than 0 and 1.
	Scale float32 `json:"scale"`
	Bias  float32 `json:"bias"`
	// Labels say what the output or its channels stand for.
	Labels []string `json:"labels,omitempty"`
	// Except names the layer's targets on which a later bake has replaced it.
	Except []string `json:"except,omitempty"`
}

func (l *layerRun) bakeVertices(ctx context.Context) error {
	first := len(l.attributes)
	l.report.Serial = l.freeSerial()
	l.addTangents()
	baked, err := l.prepared.Vertices(ctx)
	if err != nil {
		return l.inScene(err)
	}
	for _, output := range baked.Outputs {
		if output.Map == maps.Lightmap && l.region == nil && isBlack([]*pixels.Image{asImage(output)}) {
			l.warn(blackLightmap)
		}
		described := Attribute{l.attributeNames[output.Name], output.Map, output.Name, output.Channels, 1, 0, output.Labels, nil}
		if l.addAttribute(described, output.Values, baked.Parts); output.Name == l.job.VertexColor {
			colors := asColors(output, &described)
			l.addAttribute(described, colors, baked.Parts)
		}
	}
	if l.region != nil {
		return l.pasteVertices(first)
	}
	return nil
}

func (l *layerRun) addAttribute(a Attribute, values []float32, parts []vertex.Part) {
	l.report.Attributes = append(l.report.Attributes, a)
	for _, part := range parts {
		l.attributes = append(l.attributes, state.Attribute{Layer: l.report.owner(), Map: a.Map, Attribute: export.Attribute{
			Name: a.Name, Instance: part.Instance, Part: part.Part, Width: a.Channels, Values: values, Corners: part.Corners,
		}})
	}
}

func asImage(output maps.Values) *pixels.Image {
	return &pixels.Image{Width: 1, Height: len(output.Values) / output.Channels, Channels: output.Channels, Values: output.Values}
}

// asColors brings an output within 0 to 1 as an integer image would, and notes how.
func asColors(output maps.Values, a *Attribute) []float32 {
	return codedColors(output, a, encode.Fit(colorFormat, encode.Picture{Output: output.Output, Levels: []*pixels.Image{asImage(output)}}))
}

const colorFormat = "png16"

func codedColors(output maps.Values, a *Attribute, coding encode.Coding) []float32 {
	a.Name, a.Channels, a.Scale, a.Bias = gltf.Colors, max(output.Channels, 3), coding.Scale, coding.Bias
	colors := make([]float32, 0, len(output.Values)/output.Channels*a.Channels)
	for element := range slices.Chunk(output.Values, output.Channels) {
		for c := range a.Channels {
			colors = append(colors, min(max((element[c%len(element)]-a.Bias)/a.Scale, 0), 1))
		}
	}
	return colors
}
