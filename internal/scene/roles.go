package scene

import "slices"

// WithRoles returns the scene with a role for each instance.
func (s *Scene) WithRoles(roles []Role) *Scene {
	recast := *s
	recast.Instances = slices.Clone(s.Instances)
	for i, role := range roles {
		recast.Instances[i].Role = role
	}
	return &recast
}
