package kiln

// The part that each object takes in a layer.

import (
	"errors"

	"github.com/kiln-bake/kiln/internal/scene"
)

// roles goes by instance, as do the targets, which may be nil. Alone is nil if all objects receive.
func (j *Job) roles(s *scene.Scene, targets []bool) (roles []scene.Role, alone []bool, err error) {
	const absent = scene.CastsNothing | scene.BouncesNothing
	occluders, err := selectObjects(s, "occluder", j.Occluders)
	if err != nil {
		return nil, nil, err
	}
	roles = make([]scene.Role, len(s.Instances))
	for i, occludes := range occluders {
		if !occludes {
			roles[i] = absent
		}
	}
	var names *objectNames
	for index, object := range j.Objects {
		if names == nil {
			names = namesOf(s)
		}
		if alone == nil && object.Receive != nil && !*object.Receive {
			alone = make([]bool, len(roles))
		}
		err := names.each("object", object.Name, func(i int) {
			roles[i] = switched(switched(roles[i], scene.CastsNothing, object.Cast), scene.BouncesNothing, object.Bounce)
			if object.Receive != nil && alone != nil {
				alone[i] = !*object.Receive
			}
		})
		if wrong, ok := errors.AsType[*OptionError](err); ok {
			return nil, nil, tableError("object", index, "name", wrong.Problem)
		}
	}
	for i := range roles {
		if roles[i] == absent && (j.At == "probes" && j.Surface == 0 || targets != nil && !targets[i]) {
			roles[i] |= scene.Unbaked
		}
	}
	return roles, alone, nil
}

// switched clears the bit of a role that says what an object does not do if the switch is on, and sets it if it is off.
func switched(role, bit scene.Role, on *bool) scene.Role {
	switch {
	case on == nil:
		return role
	case *on:
		return role &^ bit
	}
	return role | bit
}
