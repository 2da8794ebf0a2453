package kiln

// Putting a part into the earlier attributes of the vertices.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/state"
	"github.com/kiln-bake/kiln/internal/vertex"
)

type instancePart struct{ instance, part int }

// partVertices is the earlier attributes of a layer, and the vertices to replace in each part that has any.
type partVertices struct {
	attributes []state.Attribute
	own        map[instancePart][]bool
}

func (l *layerRun) findVertices() error {
	if l.region.window != nil {
		return nil
	}
	attributes, ok := l.carry(l.earlierAttributes(l.base))
	if changed := l.changedOn(l.layer.Targets); changed != nil {
		return l.refuseChanged(changed)
	} else if !ok {
		return l.refuse("its meshes are not divided as they were when %s was baked; %s", l.whole.Output, bakeWhole)
	}
	flat, part := l.prepared.Flat, l.part()
	l.partVertices = partVertices{attributes, map[instancePart][]bool{}}
	has := map[int]bool{}
	for _, a := range attributes {
		has[a.Instance] = true
	}
	for _, run := range flat.Runs {
		if !l.targets(run.Instance) || !has[run.Instance] {
			continue
		}
		key, count := instancePart{run.Instance, run.Part}, len(l.prepared.Scene.Meshes[run.Mesh].Parts[run.Part].Positions)
		for i, v := range flat.Vertices[run.FirstVertex:][:count] {
			if part.Holds(run.Instance, scene.Box{Low: v.Position, High: v.Position}) {
				if l.partVertices.own[key] == nil {
					l.partVertices.own[key] = make([]bool, count)
				}
				l.partVertices.own[key][i] = true
				l.report.Part++
			}
		}
	}
	if l.layer.Triangles = vertex.Around(flat, l.layer.Targets, part); l.layer.Triangles == nil {
		l.report.Part = 0
	}
	return nil
}

// followAttributes gives the outputs the names that they had.
func (l *layerRun) followAttributes() {
	for _, a := range l.base.Attributes {
		if !isColors(a) {
			l.attributeNames[a.Output] = a.Name
		}
	}
}

// pasteVertices gives the attributes from the first fresh one on their earlier values outside the part.
func (l *layerRun) pasteVertices(first int) error {
	type key struct {
		name string
		instancePart
	}
	earlier := map[key]*state.Attribute{}
	for i, a := range l.partVertices.attributes {
		earlier[key{a.Name, instancePart{a.Instance, a.Part}}] = &l.partVertices.attributes[i]
	}
	yielded := map[string][]string{}
	for _, a := range l.base.Attributes {
		yielded[a.Name] = a.Except
	}
	for i, a := range l.report.Attributes {
		l.report.Attributes[i].Except = yielded[a.Name]
	}
	fresh := slices.DeleteFunc(l.attributes[first:], func(a state.Attribute) bool {
		return yielded[a.Name] != nil && earlier[key{a.Name, instancePart{a.Instance, a.Part}}] == nil
	})
	l.attributes = l.attributes[:first+len(fresh)]
	for i := range fresh {
		a, place := &fresh[i], instancePart{fresh[i].Instance, fresh[i].Part}
		was, own := earlier[key{a.Name, place}], l.partVertices.own[place]
		switch {
		case a.Map == "":
		case was == nil || was.Width != a.Width:
			return l.refuse("the earlier bake gave %s no attribute %s; %s", nameSome(l.source, []int{a.Instance}), a.Name, bakeWhole)
		case own == nil:
			*a = *was
		default:
			s := l.prepared.Scene
			pasteAttribute(a, was, own, s.Meshes[s.Instances[a.Instance].Mesh].Parts[a.Part].Triangles)
		}
	}
	l.recolor(fresh)
	return nil
}

func pasteAttribute(fresh, was *state.Attribute, own []bool, triangles [][3]uint32) {
	type element struct {
		from   *state.Attribute
		number uint32
	}
	var values []float32
	corners, numbers := make([][3]uint32, len(triangles)), map[element]uint32{}
	for t, triangle := range triangles {
		for k, vertex := range triangle {
			e := element{was, was.Corners[t][k]}
			if own[vertex] {
				e = element{fresh, fresh.Corners[t][k]}
			}
			number, known := numbers[e]
			if !known {
				number, values = uint32(len(numbers)), append(values, e.from.Values[int(e.number)*was.Width:][:was.Width]...)
				numbers[e] = number
			}
			corners[t][k] = number
		}
	}
	fresh.Values, fresh.Corners = values, corners
}

func isColors(a Attribute) bool { return a.Name == gltf.Colors }

// recolor makes COLOR_0 afresh from the whole of its map, with the earlier scale and bias if they still reach.
func (l *layerRun) recolor(attributes []state.Attribute) {
	now, was := slices.IndexFunc(l.report.Attributes, isColors), slices.IndexFunc(l.base.Attributes, isColors)
	if now < 0 || was < 0 {
		return
	}
	described, outputs := &l.report.Attributes[now], l.layer.Maps.Outputs()
	all := maps.Values{Output: outputs[slices.IndexFunc(outputs, func(o maps.Output) bool { return o.Name == described.Output })]}
	sources, starts, name := map[instancePart]*state.Attribute{}, map[*float32]int{}, l.attributeNames[described.Output]
	for i, a := range attributes {
		if a.Name != name || len(a.Values) == 0 {
			continue
		}
		sources[instancePart{a.Instance, a.Part}] = &attributes[i]
		if _, known := starts[&a.Values[0]]; !known {
			starts[&a.Values[0]], all.Values = len(all.Values)/a.Width, append(all.Values, a.Values...)
		}
	}
	coding := encode.Coding{Scale: l.base.Attributes[was].Scale, Bias: l.base.Attributes[was].Bias}
	colors := codedColors(all, described, encode.Refit(colorFormat, coding, encode.Picture{Output: all.Output, Levels: []*pixels.Image{asImage(all)}}))
	for i := range attributes {
		a := &attributes[i]
		if from := sources[instancePart{a.Instance, a.Part}]; a.Name == gltf.Colors && from != nil {
			a.Values, a.Corners = colors[starts[&from.Values[0]]*a.Width:][:len(from.Values)/from.Width*a.Width], from.Corners
		}
	}
}
