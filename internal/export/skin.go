package export

// The joints and weights of an added vertex.

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

const jointsInSet = 4

// skin is all the sets of joints and weights of a primitive.
type skin struct {
	joints, weights           []gltf.Elements
	jointFormat, weightFormat gltf.Format
}

type influence struct{ joint, weight float64 }

// blendSkin returns no blend unless the name is that of an attribute of a whole set.
func (d *draft) blendSkin(name string, attributes gltf.Attributes) (gltf.Format, blend) {
	var s skin
	first, ofJoints := gltf.None, false
	for set := 0; ; set++ {
		jointsName, weightsName := "JOINTS_"+strconv.Itoa(set), "WEIGHTS_"+strconv.Itoa(set)
		joints, weights := attributes.Find(jointsName), attributes.Find(weightsName)
		if min(joints, weights) == gltf.None || d.doc.Accessors[joints].Width() != jointsInSet || d.doc.Accessors[weights].Width() != jointsInSet {
			break
		}
		s.joints, s.weights = append(s.joints, d.doc.Elements(joints)), append(s.weights, d.doc.Elements(weights))
		if name == jointsName || name == weightsName {
			first, ofJoints = set*jointsInSet, name == jointsName
		}
	}
	if first == gltf.None {
		return gltf.Format{}, nil
	}
	s.jointFormat, s.weightFormat = commonFormat(s.joints, gltf.Uint16), commonFormat(s.weights, gltf.Float32)
	format, pick := s.weightFormat, func(i influence) float64 { return i.weight }
	if ofJoints {
		format, pick = s.jointFormat, func(i influence) float64 { return i.joint }
	}
	return format, func(value *gltf.Elements, m *mix) {
		for c, influence := range s.merge(m)[first:][:jointsInSet] {
			value.Set(0, c, pick(influence))
		}
	}
}

// commonFormat falls back on a wide one if the sets differ, since an influence may move from one set to another.
func commonFormat(sets []gltf.Elements, wide gltf.ComponentType) gltf.Format {
	if slices.ContainsFunc(sets, func(e gltf.Elements) bool { return e.Format != sets[0].Format }) {
		return gltf.Format{Component: wide, Rows: jointsInSet, Columns: 1}
	}
	return sets[0].Format
}

// merge fills all the slots with the corners' strongest joints, each once, and with weights that add up to one as
// they are stored.
func (s *skin) merge(m *mix) []influence {
	all := s.influences(m)
	slices.SortFunc(all, func(a, b influence) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.joint, b.joint))
	})
	slots := make([]influence, jointsInSet*len(s.joints))
	kept := slots[:copy(slots, all)]
	total := 0.0
	for _, i := range kept {
		total += i.weight
	}
	// Rounding the running sum keeps each weight within a step of its share.
	var sum, given float64
	for k, i := range kept {
		sum += i.weight
		reached := sum / total
		if one := s.weightFormat.One(); one != 1 {
			reached = math.Round(reached*one) / one
		}
		if kept[k].weight, given = reached-given, reached; kept[k].weight == 0 {
			kept[k].joint = 0
		}
	}
	return slots
}

func (s *skin) influences(m *mix) (all []influence) {
	for _, k := range m.corners {
		for slot := range jointsInSet * len(s.joints) {
			set, c := slot/jointsInSet, slot%jointsInSet
			joint, weight := s.joints[set].Value(k.vertex, c), k.weight*s.weights[set].Value(k.vertex, c)
			if !(weight > 0) {
				continue
			}
			if at := slices.IndexFunc(all, func(i influence) bool { return i.joint == joint }); at >= 0 {
				all[at].weight += weight
			} else {
				all = append(all, influence{joint, weight})
			}
		}
	}
	return all
}
