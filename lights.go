package kiln

// Adding the job's lights to the scene, and finding those that it changes.

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/spell"
)

// lightTypes names each scene.LightKind.
var lightTypes = []string{
	scene.Point: "point", scene.Spot: "spot", scene.Sun: "sun", scene.Rectangle: "rectangle", scene.Disc: "disc", scene.Sphere: "sphere", scene.Ambient: "ambient",
}

var groupName = regexp.MustCompile(`^[\pL\pN_-]{0,80}$`)

func groupProblem(group string) string {
	return fmt.Sprintf("%.100q cannot name a group, which goes into the names of files; use up to 80 letters, digits, - and _", group)
}

// rig is a scene's lights while a job changes them.
type rig struct {
	job      *Job
	scene    *scene.Scene
	watch    *stopwatch
	names    nameIndex
	objects  *objectNames // nil until it is needed
	off      map[int32]bool
	profiles map[string]*scene.Profile // by path
	files    []string
}

// applyLights returns the paths of the files that it read. The document that scene.glb is written from keeps its own lights.
func (j *Job) applyLights(s *scene.Scene, watch *stopwatch) ([]string, error) {
	if !groupName.MatchString(j.SkyGroup) {
		return nil, &OptionError{"sky-group", groupProblem(j.SkyGroup)}
	}
	s.SkyGroup = j.SkyGroup
	r := &rig{job: j, scene: s, watch: watch, names: nameIndex{bearers: map[string][]int32{}}, off: map[int32]bool{}, profiles: map[string]*scene.Profile{}}
	for i := range s.Lights {
		r.admit(i)
	}
	for i := range j.Lights {
		if err := r.apply(i); err != nil {
			return nil, err
		}
	}
	kept := s.Lights[:0]
	for i, light := range s.Lights {
		if !r.off[int32(i)] {
			kept = append(kept, light)
		}
	}
	s.Lights = kept
	return r.files, nil
}

// admit gives a light what the job sets for all, and makes it known by name.
func (r *rig) admit(number int) {
	light := &r.scene.Lights[number]
	switch light.Kind {
	case scene.Point, scene.Spot:
		light.Radius = float32(r.job.LampRadius)
	case scene.Sun:
		setAngle(&light.Angle, r.job.SunAngle)
	}
	r.names.add(light.Name, int32(number))
}

func (j *Job) checkSoftening(s *scene.Scene, heavens *bake.Heavens) error {
	has := func(kind scene.LightKind) bool {
		return slices.ContainsFunc(s.Lights, func(l scene.Light) bool { return l.Kind == kind })
	}
	switch {
	case j.LampRadius > 0 && !has(scene.Point) && !has(scene.Spot):
		return &OptionError{"lamp-radius", "the scene has no point or spot lamp; leave it out"}
	case j.SunAngle != nil && !has(scene.Sun) && !heavens.Daylight && (heavens.Sky != nil || len(s.Lights) > 0):
		return &OptionError{"sun-angle", "the scene has no sun; leave it out, or add --sky sun"}
	}
	return nil
}

func (r *rig) apply(index int) error {
	entry := &r.job.Lights[index]
	if key, problem := entry.problem(); problem != "" {
		return tableError("light", index, key, problem)
	}
	numbers := r.names.find(entry.Name)
	if entry.Type != "" {
		numbers = []int32{int32(len(r.scene.Lights))}
		r.scene.Lights = append(r.scene.Lights, newLight(cmp.Or(entry.Name, fmt.Sprintf("light %d", index+1)), entry.Type))
		r.admit(int(numbers[0]))
	} else if glows := r.groupGlowing(entry); len(numbers) == 0 {
		return r.explainNoLight(index, glows)
	}
	profile, err := r.profile(entry.IES)
	if err != nil {
		return tableError("light", index, "ies", err.Error())
	}
	// Of lights of several types, each takes the keys that it has a use for.
	used := map[string]bool{}
	for _, number := range numbers {
		light := &r.scene.Lights[number]
		if key, problem := entry.keysFor(light, used).change(light, profile); problem != "" {
			return tableError("light", index, key, problem)
		}
		if entry.Off != nil {
			r.off[number] = *entry.Off
		}
	}
	for _, o := range entry.keys() {
		if light := &r.scene.Lights[numbers[0]]; !used[o.key] {
			takers := strings.NewReplacer(",ies", ", or any lamp with an ies file", ",", ", ").Replace(o.Tag.Get("types"))
			return tableError("light", index, o.key, fmt.Sprintf("%q is of type %s, and has no use for it; it is for %s", light.Name, lightTypes[light.Kind], takers))
		}
	}
	return nil
}

func newLight(name, kind string) scene.Light {
	light := scene.Light{Name: name, Kind: scene.LightKind(slices.Index(lightTypes, kind)), Direction: [3]float64{0, -1, 0}, Color: [3]float32{1, 1, 1}}
	if light.Kind == scene.Spot {
		light.OuterCone = math.Pi / 4
	}
	return light
}

// keys lists those that are set.
func (l *Light) keys() []option {
	table := reflect.ValueOf(l).Elem()
	return slices.DeleteFunc(slices.Clone(optionsOf(table.Type())), func(o option) bool { return table.FieldByIndex(o.Index).IsZero() })
}

// keysFor returns the entry without what means nothing to a light, and notes the keys that remain.
func (l *Light) keysFor(light *scene.Light, used map[string]bool) *Light {
	own, kind := *l, lightTypes[light.Kind]
	profiled := light.Profile != nil || l.IES != "" && light.Kind == scene.Point
	for _, o := range l.keys() {
		if types := strings.Split(cmp.Or(o.Tag.Get("types"), kind), ","); slices.Contains(types, kind) || profiled && slices.Contains(types, "ies") {
			used[o.key] = true
		} else {
			reflect.ValueOf(&own).Elem().FieldByIndex(o.Index).SetZero()
		}
	}
	return &own
}

// groupGlowing gives an entry's group, if it has one, to the glowing objects of its name, and reports whether there are any.
func (r *rig) groupGlowing(entry *Light) (found bool) {
	if r.objects == nil {
		r.objects = namesOf(r.scene)
	}
	// Its error says only that no object has the name.
	_ = r.objects.each("light", entry.Name, func(number int) {
		if instance := &r.scene.Instances[number]; r.glows(instance) {
			instance.Group, found = cmp.Or(entry.Group, instance.Group), true
		}
	})
	return found
}

func (r *rig) glows(instance *scene.Instance) bool {
	return slices.ContainsFunc(r.scene.Meshes[instance.Mesh].Parts, func(part scene.Part) bool { return r.scene.Materials[part.Material].Emission != [3]float32{} })
}

// explainNoLight returns nil for an entry that only gives glowing objects a group.
func (r *rig) explainNoLight(index int, glows bool) error {
	entry := &r.job.Lights[index]
	if glows {
		for _, o := range entry.keys() {
			if o.key != "name" && o.key != "group" {
				return tableError("light", index, o.key, fmt.Sprintf("%q names glowing objects, which take only a group here; change their emission in a [[material]]", entry.Name))
			}
		}
		return nil
	}
	names := slices.Clone(r.names.names)
	for i := range r.scene.Instances {
		if instance := &r.scene.Instances[i]; r.glows(instance) {
			names = append(names, instance.Name)
		}
	}
	hint := cmp.Or(spell.Hint(entry.Name, names), "; to add a light, give it a type")
	return tableError("light", index, "name", fmt.Sprintf("no light or glowing object is named %q%s", entry.Name, hint))
}
