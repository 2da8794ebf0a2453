package load

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// deformation takes a mesh to the shape that a viewer shows before any animation plays.
type deformation struct {
	weights        []float64         // by morph target
	objectFromBind []scene.Transform // by joint; nil without a skin
}

// weightsKey is the same for weights that give the same shape.
func (d *deformation) weightsKey() string {
	if !slices.ContainsFunc(d.weights, func(weight float64) bool { return weight != 0 }) {
		return ""
	}
	return fmt.Sprint(d.weights)
}

// bindSkin returns the joints' transforms and the space they lead to. Joints alone place a skinned mesh, so that
// space is free to choose. It sits at the first joint, which keeps precision far from the origin, and it mirrors
// when the node does, because the node still decides the winding.
func (l *loader) bindSkin(h *hierarchy, index int, mirrored bool) (objectFromBind []scene.Transform, worldFromObject scene.Transform, err error) {
	skin := &l.doc.Skins[index]
	inverseBinds, err := vectors[[16]float32](&l.arrays, skin.InverseBindMatrices)
	switch {
	case err != nil:
		return nil, worldFromObject, err
	case len(skin.Joints) == 0:
		return nil, worldFromObject, errors.New("it has no joints")
	case skin.InverseBindMatrices != gltf.None && len(inverseBinds) < len(skin.Joints):
		return nil, worldFromObject, errors.New("it has fewer inverse bind matrices than joints")
	case !inRange(&h.worldFromNode[skin.Joints[0]]):
		return nil, worldFromObject, errors.New("its first joint has a transform too large for single precision")
	}
	worldFromObject, objectFromWorld := scene.Identity(), scene.Identity()
	if mirrored {
		worldFromObject[0][0], objectFromWorld[0][0] = -1, -1
	}
	for axis, x := range h.worldFromNode[skin.Joints[0]].Point([3]float32{}) {
		worldFromObject[axis][3], objectFromWorld[axis][3] = x, -x*objectFromWorld[axis][axis]
	}
	for i, joint := range skin.Joints {
		t := objectFromWorld.Mul(&h.worldFromNode[joint])
		if inverseBinds != nil {
			jointFromBind := fromColumns(inverseBinds[i][:])
			t = t.Mul(&jointFromBind)
		}
		objectFromBind = append(objectFromBind, t)
	}
	return objectFromBind, worldFromObject, nil
}

// apply gives the part positions and normals of its own, if the deformation moves it.
func (d *deformation) apply(a *arrays, primitive *gltf.Primitive, part *scene.Part) error {
	if d.weightsKey() == "" && d.objectFromBind == nil {
		return nil
	}
	if err := a.reserve(3 * (len(part.Positions) + len(part.Normals))); err != nil {
		return err
	}
	part.Positions, part.Normals = slices.Clone(part.Positions), slices.Clone(part.Normals)
	if err := d.morph(a, primitive.Targets, "POSITION", part.Positions); err != nil {
		return err
	}
	if err := d.morph(a, primitive.Targets, "NORMAL", part.Normals); err != nil {
		return err
	}
	if d.objectFromBind != nil {
		if err := d.skin(a, primitive.Attributes, part); err != nil {
			return err
		}
	}
	for i, normal := range part.Normals {
		direction, _ := unit([3]float64{float64(normal[0]), float64(normal[1]), float64(normal[2])})
		part.Normals[i] = narrow(direction)
	}
	overflowed := func(v [3]float32) bool { return !allFinite(v[:]) }
	if slices.ContainsFunc(part.Positions, overflowed) || slices.ContainsFunc(part.Normals, overflowed) {
		return errors.New("its pose is too large for single precision")
	}
	return nil
}

func (d *deformation) morph(a *arrays, targets []gltf.Attributes, attribute string, values [][3]float32) error {
	for target, weight := range d.weights[:min(len(d.weights), len(targets))] {
		if weight == 0 || values == nil {
			continue
		}
		offsets, err := vectors[[3]float32](a, targets[target].Find(attribute))
		if err != nil {
			return err
		}
		for i, offset := range offsets {
			for c, x := range offset {
				values[i][c] += float32(weight * float64(x))
			}
		}
	}
	return nil
}

// influence is one set of four joints and weights for each vertex.
type influence struct {
	joints, weights [][4]float32
}

func readInfluences(a *arrays, attributes gltf.Attributes) (influences []influence, _ error) {
	for set := 0; ; set++ {
		joints, jointsErr := vectors[[4]float32](a, attributes.Find("JOINTS_"+strconv.Itoa(set)))
		weights, weightsErr := vectors[[4]float32](a, attributes.Find("WEIGHTS_"+strconv.Itoa(set)))
		if err := cmp.Or(jointsErr, weightsErr); err != nil || joints == nil || weights == nil {
			return influences, err
		}
		influences = append(influences, influence{joints, weights})
	}
}

func (d *deformation) skin(a *arrays, attributes gltf.Attributes, part *scene.Part) error {
	influences, err := readInfluences(a, attributes)
	if err != nil {
		return err
	}
	for vertex := range part.Positions {
		t, err := d.blend(influences, vertex)
		if err != nil {
			return err
		}
		part.Positions[vertex] = narrow(t.Point(part.Positions[vertex]))
		if part.Normals != nil {
			forNormals := t.ForNormals()
			direction, _ := unit(forNormals.Vector(part.Normals[vertex]))
			part.Normals[vertex] = narrow(direction)
		}
	}
	return nil
}

// blend averages the joints that move a vertex. One with no weights follows the first joint.
func (d *deformation) blend(influences []influence, vertex int) (scene.Transform, error) {
	var t scene.Transform
	total := 0.0
	for _, set := range influences {
		for slot, weight := range set.weights[vertex] {
			joint := set.joints[vertex][slot]
			if weight <= 0 {
				continue
			}
			if joint < 0 || float64(joint) >= float64(len(d.objectFromBind)) {
				return t, fmt.Errorf("vertex %d uses joint %v, but the skin has %d", vertex, joint, len(d.objectFromBind))
			}
			total += float64(weight)
			share := float64(weight) / total
			for row := range t {
				for column, x := range d.objectFromBind[int(joint)][row] {
					t[row][column] += share * (x - t[row][column])
				}
			}
		}
	}
	if total == 0 {
		return d.objectFromBind[0], nil
	}
	return t, nil
}

func narrow(v [3]float64) [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }
