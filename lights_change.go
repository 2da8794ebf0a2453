package kiln

// What one entry of a job does to one light.

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

var decays = map[string]scene.Decay{"none": scene.NoDecay, "linear": scene.Linear, "square": scene.Square, "cubic": scene.Cubic}

// problem returns what is wrong with an entry whatever the scene, and the key at fault.
func (l *Light) problem() (key, problem string) {
	switch {
	case l.Type == "" && l.Name == "":
		return "", "it needs a type, to add a light, or a name, to change some"
	case l.Type == "" && len(l.keys()) == 1:
		return "name", "nothing is said about these lights; set a key such as off or intensity, or give a type to add one"
	case l.Direction != nil && l.Target != nil:
		return "target", "the light has a direction too; leave one of them out"
	case l.Size != nil && len(l.Size) != 1 && len(l.Size) != 2:
		return "size", "it takes a width and a height, or one number for a square"
	case !groupName.MatchString(l.Group):
		return "group", groupProblem(l.Group)
	case l.Type == "":
		return "", ""
	}
	needs := func(what string) (string, string) {
		return "type", fmt.Sprintf("a new light of type %s needs %s", l.Type, what)
	}
	switch kind := scene.LightKind(slices.Index(lightTypes, l.Type)); {
	case l.Intensity == nil && l.IES == "":
		return needs("an intensity")
	case l.Position == nil && kind.IsLamp():
		return needs("a position")
	case l.Size == nil && kind == scene.Rectangle:
		return needs("a size")
	case l.Radius == nil && (kind == scene.Disc || kind == scene.Sphere):
		return needs("a radius")
	}
	return "", ""
}

// profile reads each file once. It returns nil for no path.
func (r *rig) profile(path string) (*scene.Profile, error) {
	if path != "" && r.profiles[path] == nil {
		profile, warnings, err := load.Profile(path)
		if err != nil {
			return nil, err
		}
		r.watch.warn("", warnings...)
		r.profiles[path], r.files = profile, append(r.files, path)
	}
	return r.profiles[path], nil
}

// change applies an entry that has only keys that suit the light. The profile is that of its IES file.
func (l *Light) change(light *scene.Light, profile *scene.Profile) (key, problem string) {
	if l.IES != "" {
		light.Profile = profile
	}
	l.changeIntensity(light)
	setLength(&light.Range, l.Range)
	setLength(&light.Radius, l.Radius)
	setAngle(&light.Angle, l.Angle)
	setAngle(&light.OuterCone, l.OuterCone)
	light.InnerCone = min(light.InnerCone, light.OuterCone)
	setAngle(&light.InnerCone, l.InnerCone)
	if l.Size != nil {
		light.Width, light.Height = float32(l.Size[0]), float32(l.Size[len(l.Size)-1])
	}
	if l.Decay != "" {
		light.Decay = decays[l.Decay]
	}
	if l.Group != "" {
		light.Group = l.Group
	}
	switch {
	case light.InnerCone > light.OuterCone:
		return "inner-cone", fmt.Sprintf("it is wider than the outer cone of %q, which is %.4g", light.Name, light.OuterCone*180/math.Pi)
	case l.Radius != nil && light.Radius == 0 && light.Kind.IsArea():
		return "radius", "with none, a disc or a sphere gives no light; for that, write off = true"
	}
	return l.changeAim(light)
}

func setLength(length *float32, metres *float64) {
	if metres != nil {
		*length = float32(*metres)
	}
}

func setAngle(radians *float32, degrees *float64) {
	if degrees != nil {
		*radians = float32(*degrees * math.Pi / 180)
	}
}

// changeIntensity keeps the colour and the strength apart, so that either can be set alone.
func (l *Light) changeIntensity(light *scene.Light) {
	if l.Intensity == nil && l.IES == "" && l.Scale == nil && l.Color == nil {
		return
	}
	strength := float64(slices.Max(light.Intensity[:])) / max(float64(slices.Max(light.Color[:])), 1e-30)
	if l.Intensity != nil {
		strength, light.Punctual = *l.Intensity, false
	} else if l.IES != "" {
		strength, light.Punctual = float64(light.Profile.Peak), false
	}
	if l.Scale != nil {
		strength *= *l.Scale
	}
	for c := range light.Color {
		if l.Color != nil {
			light.Color[c] = float32(l.Color[c])
		}
		light.Intensity[c] = float32(min(float64(light.Color[c])*strength, kernel.Brightest))
	}
}

func (l *Light) changeAim(light *scene.Light) (key, problem string) {
	if l.Position != nil {
		light.Position = *l.Position
	}
	way := scene.VecOf(light.Direction)
	if l.Direction != nil {
		way, key, problem = scene.VecOf(*l.Direction), "direction", "it has no length, so it points nowhere"
	} else if l.Target != nil {
		way, key, problem = scene.VecOf(*l.Target).Sub(scene.VecOf(light.Position)), "target", fmt.Sprintf("it is where %q stands, so it gives no direction", light.Name)
	}
	if key != "" {
		if way.Length() < 1e-12 {
			return key, problem
		}
		way = way.Unit()
		light.Direction, light.Across = [3]float64{way.X, way.Y, way.Z}, [3]float64{}
	}
	if l.Across != nil {
		if light.Across = *l.Across; scene.VecOf(light.Across).Unit().Cross(way).Length() < 1e-3 {
			return "across", fmt.Sprintf("it must point aside from the way that %q shines", light.Name)
		}
	}
	return "", ""
}
