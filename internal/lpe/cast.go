package lpe

// What a scene's objects and lights are called, and which of them a handle stands for.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/spell"
)

// glowGroup is the group of a glowing object that is given no other.
const glowGroup = "emission"

// actor is a placed part of an object, or something that gives light.
type actor struct {
	kind, group string
	names       [3]string
}

type cast struct {
	// objects and glows go by run. A glow has no kind where the run gives no light.
	objects, glows []actor
	lights         []actor
	sky            actor
	// shining lists what gives any light.
	shining []actor

	objectNames, groups, lightNames, glowNames map[string]bool
	// These are the handles that the expressions use.
	objectHandles, lightHandles map[string]bool
}

func newCast(s *scene.Scene, flat *scene.Flat) *cast {
	skyGroup := cmp.Or(s.SkyGroup, scene.DefaultSkyGroup)
	c := &cast{
		sky: actor{kind: "e", group: skyGroup}, glows: make([]actor, len(flat.Runs)),
		objectNames: map[string]bool{}, groups: map[string]bool{skyGroup: true}, lightNames: map[string]bool{}, glowNames: map[string]bool{},
		objectHandles: map[string]bool{}, lightHandles: map[string]bool{},
	}
	for i := range s.Lights {
		l := &s.Lights[i]
		a := actor{kindOf(l), cmp.Or(l.Group, l.Name, fmt.Sprint("light ", i)), [3]string{l.Name}}
		c.lights, c.groups[a.group], c.lightNames[l.Name] = append(c.lights, a), true, true
		if slices.Max(l.Intensity[:]) > 0 {
			c.shining = append(c.shining, a)
		}
	}
	for i, run := range flat.Runs {
		instance, mesh := &s.Instances[run.Instance], &s.Meshes[run.Mesh]
		material := s.MaterialOf(run.Instance, run.Part)
		names := [3]string{instance.Name, mesh.Name, s.Materials[material].Name}
		c.objects = append(c.objects, actor{names: names})
		note(c.objectNames, names)
		if flat.Materials[material].Flags&kernel.Glows != 0 {
			c.glows[i] = actor{"a", cmp.Or(instance.Group, glowGroup), names}
			c.shining, c.groups[c.glows[i].group] = append(c.shining, c.glows[i]), true
			note(c.glowNames, names)
		}
	}
	if slices.ContainsFunc(flat.Sky.Pixels, func(p kernel.SkyPixel) bool { return p.Radiance.Sum() > 0 }) ||
		slices.ContainsFunc(flat.Suns, func(sun kernel.Sun) bool { return sun.Light == kernel.None }) {
		c.shining = append(c.shining, c.sky)
	}
	return c
}

func note(set map[string]bool, names [3]string) {
	for _, name := range names {
		set[name] = true
	}
}

func kindOf(l *scene.Light) string {
	switch {
	case l.Kind.IsArea():
		return "a"
	case l.Kind == scene.Ambient:
		return "e"
	}
	return "p"
}

// Groups returns the light groups that give any light, by name, and expressions that share out all the light among them.
func Groups(s *scene.Scene, flat *scene.Flat) (names, texts []string) {
	groups := map[string]bool{}
	for _, a := range newCast(s, flat).shining {
		groups[a.group] = true
	}
	names = slices.Sorted(maps.Keys(groups))
	for _, name := range names {
		texts = append(texts, "<L"+quote(name)+">.*I")
	}
	return names, texts
}

// bind checks a tree's handles, and tells the conditions from the events.
func (c *cast) bind(n *node, repeated bool) error {
	for _, child := range n.children {
		if err := c.bind(child, repeated || n.operator == repeat); err != nil {
			return err
		}
	}
	if n.operator != step {
		return nil
	}
	p := n.step
	if p.role == event && !repeated && !slices.ContainsFunc(p.forms, func(f form) bool { return !c.isCondition(f) }) {
		p.role = condition
	}
	for _, f := range p.forms {
		for _, w := range f.handle.words {
			if err := c.bindHandle(w, p.role, f.bare); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *cast) isCondition(f form) bool {
	return f.bare && c.isLight(f.handle.words[0].text) && !c.objectNames[f.handle.words[0].text]
}

func (c *cast) isLight(name string) bool { return c.groups[name] || c.lightNames[name] }

func (c *cast) bindHandle(w word, r role, bare bool) error {
	name, isObject, isLight := quote(w.text), c.objectNames[w.text], c.isLight(w.text)
	switch {
	case r == event && isObject && isLight && bare:
		return mistake(w.column, "%.80q is both an object and a light or group; write <..%s> for the object, or <L%[2]s> in the place of L", w.text, name)
	case r == event && isObject:
		c.objectHandles[w.text] = true
	case r == event && isLight:
		return mistake(w.column, "%.80q is a light or group, not an object; write <L%s> or <L[^%[2]s]> in the place of L", w.text, name)
	case r == event:
		return mistake(w.column, "no object, mesh, material, light or group is named %.80q%s", w.text, hint(w.text, c.objectNames, c.groups, c.lightNames))
	case isLight || c.glowNames[w.text]:
		c.lightHandles[w.text] = true
	case isObject:
		return mistake(w.column, "the object %.80q gives no light; the light that it reflects is L.*%s.*I", w.text, name)
	default:
		return mistake(w.column, "no light, group or glowing object is named %.80q%s", w.text, hint(w.text, c.groups, c.lightNames, c.glowNames))
	}
	return nil
}

func hint(word string, sets ...map[string]bool) string {
	all := map[string]bool{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	delete(all, "")
	return spell.HintOrList(word, slices.Sorted(maps.Keys(all)))
}
