package lpe

// Sorting objects and lights into the classes that handles can tell apart.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

type classes struct {
	// objects and lights hold one actor for each class, with only the names that are handles.
	objects, lights []actor
	// These hold the class of each run, and of each light. What gives no light is in class 0.
	ofObject, ofGlow, ofLight []uint32
	ofSky                     uint32
}

func (a actor) symbol() symbol { return symbol{kind: a.kind, names: append(a.names[:], a.group)} }

func (c *cast) classify() *classes {
	k, objects, lights := &classes{}, map[actor]uint32{}, map[actor]uint32{}
	for _, a := range c.objects {
		k.ofObject = append(k.ofObject, enrol(objects, &k.objects, a.keeping(func(name string) bool { return c.objectHandles[name] })))
	}
	// A group's name stands for the group alone, or groups would not add up to the whole.
	asLight := func(a actor) actor {
		if !c.lightHandles[a.group] {
			a.group = ""
		}
		return a.keeping(func(name string) bool { return c.lightHandles[name] && !c.groups[name] })
	}
	for _, a := range c.shining {
		enrol(lights, &k.lights, asLight(a))
	}
	if len(k.lights) == 0 {
		enrol(lights, &k.lights, asLight(c.sky))
	}
	for _, a := range c.glows {
		k.ofGlow = append(k.ofGlow, lights[asLight(a)])
	}
	for _, a := range c.lights {
		k.ofLight = append(k.ofLight, lights[asLight(a)])
	}
	k.ofSky = lights[asLight(c.sky)]
	return k
}

func (a actor) keeping(wanted func(name string) bool) actor {
	for i, name := range a.names {
		if !wanted(name) {
			a.names[i] = ""
		}
	}
	return a
}

// enrol returns the number of a value in a list, to which it is added if it is new.
func enrol[T comparable](numbers map[T]uint32, list *[]T, value T) uint32 {
	number, known := numbers[value]
	if !known {
		number = uint32(len(*list))
		numbers[value], *list = number, append(*list, value)
	}
	return number
}

// publish sets the classes of a split. The kernel's class for each class of light here is in merged.
func (k *classes) publish(split *kernel.Split, merged []uint32, flat *scene.Flat) {
	split.SkyClass = merged[k.ofSky]
	for _, class := range k.ofLight {
		split.ClassOfLight = append(split.ClassOfLight, merged[class])
	}
	ofRun := make([]kernel.TriangleClass, len(flat.Runs))
	for i := range ofRun {
		ofRun[i] = kernel.TriangleClass(k.ofObject[i] | merged[k.ofGlow[i]]<<16)
	}
	if split.Triangles = ofRun[:1]; slices.Min(ofRun) == slices.Max(ofRun) {
		return
	}
	split.Triangles = make([]kernel.TriangleClass, len(flat.Triangles))
	triangle := len(flat.Triangles) - 1
	for i, run := range slices.Backward(flat.Runs) {
		for ; triangle >= int(run.FirstTriangle); triangle-- {
			split.Triangles[triangle] = ofRun[i]
		}
	}
}

// fingerprint is never 0.
func (k *classes) fingerprint(merged []uint32) (hash uint32) {
	for _, class := range slices.Concat(k.ofGlow, k.ofLight, []uint32{k.ofSky}) {
		hash = kernel.Hash(hash, merged[class]+1)
	}
	return hash | 1
}
