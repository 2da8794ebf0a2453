package kiln

// The names of the attributes of layers at vertices.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/spell"
)

// plainAttribute starts with an underscore, as glTF wants of an application's own, and suits a shader's source.
func plainAttribute(name string) string {
	return "_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}

// attributeName starts with the layer's name only if another layer has the same output on one of its objects.
func (l *layerRun) attributeName(output string) string {
	name := plainAttribute(output)
	for _, rival := range l.rivals() {
		if slices.ContainsFunc(rival.layer.Maps.Outputs(), func(o maps.Output) bool { return plainAttribute(o.Name) == name }) {
			return plainAttribute(l.job.Name) + name
		}
	}
	return name
}

// rivals returns the other layers at vertices that share an object with this one, picked or not.
func (l *layerRun) rivals() (rivals []*layerRun) {
	for _, other := range l.layers {
		if other != l && other.job.At == "vertices" && shareAny(l.layer.Targets, other.layer.Targets) {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// shareAny takes nil for all objects.
func shareAny(some, others []bool) bool {
	for i := range min(len(some), len(others)) {
		if some[i] && others[i] {
			return true
		}
	}
	return some == nil || others == nil
}

// checkAttributes refuses what cannot be done at vertices, such as names that would meet on an object.
func (l *layerRun) checkAttributes() error {
	if l.job.At != "vertices" {
		return nil
	}
	taken := map[string]bool{gltf.PaintColors: true}
	for _, rival := range l.rivals() {
		if l.job.VertexColor != "" && rival.job.VertexColor != "" {
			return &OptionError{"vertex-color", fmt.Sprintf("layer %s writes COLOR_0 on the same objects; set it in only one of the two", rival.job.Name)}
		}
		for _, output := range rival.layer.Maps.Outputs() {
			taken[rival.attributeName(output.Name)] = true
		}
	}
	var outputs []string
	for _, output := range l.layer.Maps.Outputs() {
		name := l.attributeName(output.Name)
		if taken[name] {
			return &OptionError{l.expressionOption(), fmt.Sprintf("%q would be the attribute %s, which is taken; rename the map or its layer", output.Name, name)}
		}
		taken[name], outputs = true, append(outputs, output.Name)
	}
	return l.checkVertexColor(outputs)
}

func (l *layerRun) checkVertexColor(outputs []string) error {
	name := l.job.VertexColor
	switch m := l.layer.Maps.Map(name); {
	case name == "" || slices.Contains(outputs, name):
		return nil
	case m != nil && !m.Hidden && len(m.Outputs) > 0:
		return &OptionError{"vertex-color", fmt.Sprintf("%q has several parts; name one, such as %s", name, m.Outputs[0].Name)}
	case slices.Contains(maps.Names(), name):
		return &OptionError{"vertex-color", fmt.Sprintf("%q is not being baked; add it to --maps", name)}
	}
	return &OptionError{"vertex-color", fmt.Sprintf("%q is not among the maps%s", name, spell.HintOrList(name, outputs))}
}
