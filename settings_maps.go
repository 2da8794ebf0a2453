package kiln

// Translating the options of a layer's maps.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/lpe"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/spell"
)

func (j *Job) mapOptions(s *scene.Scene) (options maps.Options, err error) {
	bands := 2
	if j.At == "probes" {
		bands = 3
	}
	options = maps.Options{
		RNMIndirect: j.RNMLight == "indirect", RNMMatched: j.RNMScale == "mean",
		Bands: cmp.Or(j.SHBands, bands), KeepRinging: j.SHRinging == "keep",
		AODistance: float32(j.AODistance), AOFalloff: float32(j.AOFalloff), AOCone: float32(j.AOCone), ThicknessDistance: float32(j.ThicknessDistance),
		PTMBounces: j.PTMBounces, PTMGain: float32(j.PTMGain), PTMNormals: j.PTMNormals,
		NormalSpace: j.NormalSpace, IDBy: j.IDBy, CurvatureRadius: float32(j.CurvatureRadius), WireWidth: float32(j.WireWidth),
		Supersample: j.Supersample, Clamp: float32(j.Clamp),
	}
	if options.Expressions, err = j.expressions(); err == nil {
		options.ShadowLights, err = shadowLights(s, j.ShadowLights)
	}
	return options, err
}

var namedExpression = regexp.MustCompile(`(?s)^\s*([A-Za-z][A-Za-z0-9_-]{0,47})\s*=(.*)$`)

func (j *Job) expressions() (expressions []maps.Expression, err error) {
	taken := maps.Names()
	for _, given := range j.Expression {
		parts := namedExpression.FindStringSubmatch(given)
		if parts == nil {
			return nil, &OptionError{"expression", fmt.Sprintf("%q is not NAME=LPE, such as 'sky=Le.*I'; a name is letters, digits, - and _", given)}
		}
		name, text := parts[1], strings.TrimSpace(parts[2])
		if slices.Contains(taken, strings.ToLower(name)) {
			return nil, &OptionError{"expression", fmt.Sprintf("%q has the name of another map; choose one of its own", given)}
		}
		if err := lpe.Check(text); err != nil {
			return nil, &OptionError{"expression", fmt.Sprintf("%q: %v", given, err)}
		}
		expressions, taken = append(expressions, maps.Expression{Name: name, Text: text}), append(taken, strings.ToLower(name))
	}
	return expressions, nil
}

// shadowLights numbers the lights that the patterns name, in the order of the patterns.
func shadowLights(s *scene.Scene, patterns []string) (lights []int, err error) {
	var names []string
	for i := range s.Lights {
		names = append(names, s.Lights[i].Name)
	}
	taken := make([]bool, len(names))
	for _, pattern := range patterns {
		matches := globMatcher(pattern)
		if !slices.ContainsFunc(names, matches) {
			return nil, &OptionError{"shadow-lights", fmt.Sprintf("no light is named %q%s", pattern, spell.HintOrList(pattern, names))}
		}
		for i, name := range names {
			if !taken[i] && matches(name) {
				lights, taken[i] = append(lights, i), true
			}
		}
	}
	return lights, nil
}
