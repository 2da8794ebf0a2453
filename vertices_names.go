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

// claims counts, by name and instance, the layers that have an attribute.
type claims map[string][]uint8

// add stops counting at two.
func (c claims) add(name string, l *layerRun) {
	if c[name] == nil {
		c[name] = make([]uint8, len(l.source.Scene.Instances))
	}
	counts := c[name]
	eachTarget(l.source.Scene, l.layer.Targets, func(i int) { counts[i] = min(counts[i]+1, 2) })
}

// contested reports whether a name was added twice for any of a layer's objects.
func (c claims) contested(name string, l *layerRun) bool {
	for i, count := range c[name] {
		if count > 1 && l.targets(i) {
			return true
		}
	}
	return false
}

func (l *layerRun) targets(instance int) bool {
	return l.layer.Targets == nil || l.layer.Targets[instance]
}

// nameAttributes starts a name with that of its layer only if another layer of the job, picked or not, has the same
// output on one of its objects. It refuses names that would still meet.
func (r *bakeRun) nameAttributes() error {
	layers := slices.DeleteFunc(slices.Clone(r.layers), func(l *layerRun) bool { return l.job.At != "vertices" })
	plain, final := claims{}, claims{}
	for _, l := range layers {
		for _, output := range l.layer.Maps.Outputs() {
			plain.add(plainAttribute(output.Name), l)
		}
	}
	for _, l := range layers {
		l.attributeNames = map[string]string{}
		for _, output := range l.layer.Maps.Outputs() {
			name := plainAttribute(output.Name)
			if l.job.Name != "" && plain.contested(name, l) {
				name = plainAttribute(l.job.Name) + name
			}
			l.attributeNames[output.Name] = name
			final.add(name, l)
		}
		if l.job.VertexColor != "" {
			final.add(gltf.Colors, l)
		}
	}
	for _, l := range layers {
		if l.base != nil {
			l.followAttributes()
		} else if r.isPicked(l) {
			if err := l.checkAttributes(final); err != nil {
				return l.job.blame(err)
			}
		}
	}
	return nil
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

func (l *layerRun) checkAttributes(taken claims) error {
	if l.job.VertexColor != "" && taken.contested(gltf.Colors, l) {
		rival := slices.IndexFunc(l.layers, func(other *layerRun) bool {
			return other != l && other.job.VertexColor != "" && shareAny(l.layer.Targets, other.layer.Targets)
		})
		return &OptionError{"vertex-color", fmt.Sprintf("layer %s writes COLOR_0 on the same objects; set it in only one of the two", l.layers[rival].job.Name)}
	}
	var outputs []string
	for _, output := range l.layer.Maps.Outputs() {
		outputs = append(outputs, output.Name)
	}
	for _, output := range slices.Backward(outputs) {
		if name := l.attributeNames[output]; name == gltf.PaintColors || taken.contested(name, l) {
			return &OptionError{l.expressionOption(), fmt.Sprintf("%q would be the attribute %s, which is taken; rename the map or its layer", output, name)}
		}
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
