package load

// The arrays that are only decoded if a bake asks for them.

import (
	"sync"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

type laterArrays struct {
	sync.Mutex
	arrays
}

// unreadPart is a scene.Unread.
type unreadPart struct {
	later              *laterArrays
	primitive          *gltf.Primitive
	shape              *deformation
	positions, normals [][3]float32
}

// unread takes a part that is not yet deformed.
func (l *loader) unread(primitive *gltf.Primitive, part *scene.Part, shape *deformation) scene.Unread {
	return &unreadPart{l.later, primitive, shape, part.Positions, part.Normals}
}

func (u *unreadPart) UVSet(set int) [][2]float32 {
	u.later.Lock()
	defer u.later.Unlock()
	uvs, err := vectors[[2]float32](&u.later.arrays, u.primitive.Attributes.Find(gltf.TexCoord(set)))
	if err != nil {
		return nil
	}
	return uvs
}

func (u *unreadPart) Tangents() [][4]float32 {
	u.later.Lock()
	defer u.later.Unlock()
	tangents, err := vectors[[4]float32](&u.later.arrays, u.primitive.Attributes.Find("TANGENT"))
	if err != nil || tangents == nil {
		return nil
	}
	offsets := [][3]float32(nil)
	if u.shape.weightsKey() != "" {
		offsets = make([][3]float32, len(tangents))
	}
	if offsets == nil || u.shape.morph(&u.later.arrays, u.primitive.Targets, "TANGENT", offsets) != nil {
		return tangents
	}
	morphed := make([][4]float32, len(tangents))
	for i, t := range tangents {
		morphed[i] = [4]float32{t[0] + offsets[i][0], t[1] + offsets[i][1], t[2] + offsets[i][2], t[3]}
	}
	return morphed
}

func (u *unreadPart) Rest() (positions, normals [][3]float32) { return u.positions, u.normals }

// Skin meets no error, because the part's positions have been through the same steps.
func (u *unreadPart) Skin() func(vertex uint32) scene.Transform {
	if u.shape.objectFromBind == nil {
		return nil
	}
	u.later.Lock()
	defer u.later.Unlock()
	influences, _ := readInfluences(&u.later.arrays, u.primitive.Attributes)
	return func(vertex uint32) scene.Transform {
		t, _ := u.shape.blend(influences, int(vertex))
		return t
	}
}
