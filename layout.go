package kiln

// The options that steer the atlas.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

var uvModes = map[string]atlas.Mode{"auto": atlas.Auto, "keep": atlas.Keep, "new": atlas.New}

// adoptAtlas is atlasOptions with what a file that Kiln wrote records of its lightmap UVs.
func (j *Job) adoptAtlas(source *load.Source, recordOf func() (export.Record, error)) (atlas.Options, error) {
	keep := j.UV == "keep"
	if j.UVSet != nil || !keep && (j.UV != "auto" || !export.HasRecipe(source)) {
		return j.atlasOptions(source.Scene)
	}
	record, err := recordOf()
	switch {
	case keep && err != nil:
		return atlas.Options{}, fmt.Errorf("%s: %w", j.Scene, err)
	case keep && record.Displaced != nil:
		return atlas.Options{}, fmt.Errorf("%s: --uv keep reads TEXCOORD_1, but that set is for a texture in %s; bake with --uv auto",
			j.Scene, nameSome(source, record.Displaced))
	case keep:
		j.Size = cmp.Or(j.Size, record.Size)
	}
	options, err := j.atlasOptions(source.Scene)
	options.OwnPages, options.Earlier = record.Pages, record.Recipe
	return options, err
}

func (j *Job) atlasOptions(s *scene.Scene) (options atlas.Options, err error) {
	options = atlas.Options{Mode: uvModes[j.UV], Size: j.Size, Density: j.Density, Mips: j.Mips, Threads: j.Threads}
	const unchanged = "--uv keep takes the atlas as it is; use --uv auto or new"
	if j.UVSet != nil {
		options.Mode, options.Set = atlas.Given, *j.UVSet
	}
	const given = "--uv-set takes the UVs as they are; leave out one of the two"
	switch alignment := atlas.Alignment(j.Mips); {
	case options.Mode == atlas.Given && cmp.Or(j.UV, "auto") != "auto":
		return options, &OptionError{"uv", given}
	case options.Mode == atlas.Given && j.Density != 0:
		return options, &OptionError{"density", given}
	case options.Mode == atlas.Given && len(j.TexelScale) > 0:
		return options, &OptionError{"texel-scale", given}
	case options.Mode == atlas.Keep && j.Density != 0:
		return options, &OptionError{"density", unchanged}
	case options.Mode == atlas.Keep && len(j.TexelScale) > 0:
		return options, &OptionError{"texel-scale", unchanged}
	case j.Size%alignment != 0:
		return options, &OptionError{"size", fmt.Sprintf("%d is not a multiple of %d, as --mips %d needs", j.Size, alignment, j.Mips)}
	}
	options.Scales, err = texelScales(s, j.TexelScale)
	return options, err
}

// texelScales returns the scale of each instance, or nil if there are no rules. The last rule that matches wins.
func texelScales(s *scene.Scene, rules []string) ([]float64, error) {
	if len(rules) == 0 {
		return nil, nil
	}
	scales, names := slices.Repeat([]float64{1}, len(s.Instances)), namesOf(s)
	for _, rule := range rules {
		pattern, scale, problem := parseTexelScale(rule)
		if problem != "" {
			return nil, &OptionError{"texel-scale", problem}
		}
		if err := names.each("texel-scale", pattern, func(instance int) { scales[instance] = scale }); err != nil {
			return nil, err
		}
	}
	return scales, nil
}

// parseTexelScale splits NAME=N at the last equals sign, since a name may hold one.
func parseTexelScale(rule string) (pattern string, scale float64, problem string) {
	const most = 1024
	at := strings.LastIndexByte(rule, '=')
	scale, err := strconv.ParseFloat(strings.TrimSpace(rule[at+1:]), 64)
	switch {
	case at < 0 || err != nil:
		problem = fmt.Sprintf("%q is not NAME=N, such as Floor=2 or 'Rock*=0.5'", rule)
	case !(scale >= 1.0/most && scale <= most):
		problem = fmt.Sprintf("the scale in %q is not between 1/%d and %d", rule, most, most)
	default:
		pattern = rule[:at]
	}
	return pattern, scale, problem
}
