package kernel

// The tests of the lamp tree grow it with package scene, so they cannot be inside this package.
var (
	PickLamp   = (*Scene).pickLamp
	LampChance = (*Scene).lampChance
)
