package scene

// TakeInUVSet reads a set that no texture may have needed, on each part that has it. It must come before the scene
// is divided or shared.
func (s *Scene) TakeInUVSet(set int) {
	for _, mesh := range s.Meshes {
		for p := range mesh.Parts {
			mesh.Parts[p].takeIn(set)
		}
	}
}
