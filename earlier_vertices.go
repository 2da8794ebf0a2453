package kiln

// Which earlier values at vertices stay, object by object.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/state"
)

// owner marks a layer's attributes in the state.
func (l *Layer) owner() string { return fmt.Sprint(l.Name, "#", l.Serial) }

// freeSerial returns one that no layer which stays has under that name. A part has that of its layer.
func (l *layerRun) freeSerial() (serial int) {
	if l.base != nil {
		return l.base.Serial
	}
	for slices.ContainsFunc(l.kept, func(m remnant) bool { return m.At == "vertices" && m.Name == l.job.Name && m.Serial == serial }) {
		serial++
	}
	return serial
}

// earlierAttributes returns those of an earlier layer, or nil if the state does not suit the scene.
func (r *bakeRun) earlierAttributes(layer *Layer) (attributes []state.Attribute) {
	if r.pastAttributes == nil && r.unchanged != nil {
		r.pastAttributes = map[string][]state.Attribute{}
		for _, a := range r.past.Attributes {
			r.pastAttributes[a.Layer] = append(r.pastAttributes[a.Layer], a)
		}
	}
	for _, a := range r.pastAttributes[layer.owner()] {
		if slices.ContainsFunc(layer.Attributes, func(own Attribute) bool { return own.Name == a.Name && own.Map == a.Map }) {
			attributes = append(attributes, a)
		}
	}
	return attributes
}

// carry returns earlier attributes for the scene as it is divided now, if there are some and all of them suit it.
func (r *bakeRun) carry(attributes []state.Attribute) (_ []state.Attribute, ok bool) {
	for i, a := range attributes {
		if ok = r.unchanged[a.Instance]; ok {
			attributes[i], ok = r.past.Carry(a, r.prepared.Scene)
		}
		if !ok {
			return nil, false
		}
	}
	return attributes, ok
}

// place is a map on one instance, or on one sheet.
type place struct {
	name   string
	number int
}

// yield returns what this bake leaves of an earlier layer's attributes. A map leaves an object on which it is baked
// again, or on which one of its names is taken. If that name is COLOR_0, only that attribute does.
func (r *bakeRun) yield(m *remnant, attributes []state.Attribute) []state.Attribute {
	lostMaps, lostColors := map[place]bool{}, map[int]bool{}
	for _, l := range r.layers {
		if l.job.At != "vertices" || !r.isPicked(l) {
			continue
		}
		own, names := l.job.mapNames(), slices.Collect(maps.Values(l.attributeNames))
		var taken *state.Attribute
		var from []int
		for i, a := range attributes {
			switch again := l.job.Name == m.Name && slices.Contains(own, a.Map); {
			case !l.targets(a.Instance):
			case again:
				lostMaps[place{a.Map, a.Instance}] = true
			case slices.Contains(names, a.Name):
				lostMaps[place{a.Map, a.Instance}], taken, from = true, &attributes[i], append(from, a.Instance)
			case a.Name == gltf.Colors && l.job.VertexColor != "":
				lostColors[a.Instance], taken, from = true, &attributes[i], append(from, a.Instance)
			}
		}
		if slices.Sort(from); taken != nil {
			cure := "to keep both, make them layers of one job"
			if taken.Name == gltf.Colors {
				cure = "an object has only one"
			}
			r.warnOf(m, []string{taken.Map}, fmt.Sprintf(" loses %s on %s, since this bake writes that attribute; %s", taken.Name, nameSome(r.source, slices.Compact(from)), cure))
		}
	}
	left, lost := map[string]bool{}, map[string][]int{}
	attributes = slices.DeleteFunc(attributes, func(a state.Attribute) bool {
		if lostMaps[place{a.Map, a.Instance}] || a.Name == gltf.Colors && lostColors[a.Instance] {
			lost[a.Name] = append(lost[a.Name], a.Instance)
			return true
		}
		left[a.Name] = true
		return false
	})
	m.Attributes = slices.DeleteFunc(m.Attributes, func(a Attribute) bool { return !left[a.Name] })
	emptied := m.Settings.mapNames()
	for i := range m.Attributes {
		a := &m.Attributes[i]
		emptied = slices.DeleteFunc(emptied, func(name string) bool { return name == a.Map })
		for _, instance := range slices.Compact(lost[a.Name]) {
			a.Except = append(a.Except, r.source.Scene.Instances[instance].Name)
		}
	}
	m.drop(emptied)
	return attributes
}

// keptTangents returns the earlier ones that this bake has not made again, if any map stays that may need them.
func (r *bakeRun) keptTangents() (tangents []state.Attribute) {
	if r.unchanged == nil || !slices.ContainsFunc(r.kept, func(m remnant) bool { return m.At != "probes" }) {
		return nil
	}
	for _, a := range r.past.Attributes {
		if a.Map == "" && r.unchanged[a.Instance] && !r.hasTangents[a.Instance] {
			if carried, ok := r.past.Carry(a, r.prepared.Scene); ok {
				tangents = append(tangents, carried)
			}
		}
	}
	return tangents
}
