// Package kiln bakes the light of a glTF scene into lightmaps.
//
// Describe a Job and pass it to Bake. Only Job.Scene is needed; the zero value of every other field is its default.
package kiln

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Job describes a bake. Each option is declared once, here: the command's flags and their help come from the tags,
// and so do the defaults, choices and limits that Bake applies.
type Job struct {
	Scene   string `arg:"" json:"scene" help:"The scene: a .glb or .gltf file."`
	Output  string `short:"o" json:"-" placeholder:"DIR" help:"Where the results go. Default: SCENE-baked, in the current folder."`
	Size    int    `json:"size" placeholder:"N" least:"4" most:"16384" help:"Side of the lightmap in texels. Default: 1024, or more if the scene needs it."`
	UV      string `name:"uv" json:"uv" default:"auto" enum:"auto,keep,new" help:"Lightmap UVs: auto keeps a sound TEXCOORD_1 and makes the rest; keep takes TEXCOORD_1 as the finished atlas; new makes them all."`
	Sky     string `json:"sky" placeholder:"R,G,B|FILE|sun" help:"A uniform radiance in nits, a lat-long .hdr or .exr image, or sun for daylight. Default: black, or daylight if the scene has no light."`
	Quality string `json:"quality" default:"good" enum:"draft,good,final" help:"The noise goal: draft, good or final."`
	Samples int    `json:"samples" placeholder:"N" least:"1" most:"1048576" help:"Mean paths a texel, in place of a noise goal."`
	Method  string `json:"method" default:"cached" enum:"cached,path" help:"How bounced light is found: cached reads it from a cache on the surfaces; path is plain unbiased path tracing, which takes several times longer to the same noise."`
	Bounces *int   `json:"bounces" placeholder:"N" least:"0" most:"4096" help:"How often light may bounce; 0 is direct light only. A limit implies --method path. Default: no limit."`
	Denoise string `json:"denoise" default:"off" enum:"off" help:"The denoiser. There is none yet, so off is the only choice."`
	Format  string `json:"format" default:"exr" enum:"exr,png" help:"The lightmap's format: exr, or png with its scale in bake.json."`
	Seed    uint32 `json:"seed" placeholder:"N" help:"Picks the random numbers."`
	Threads int    `json:"-" placeholder:"N" least:"1" most:"4096" help:"Threads to use. The result does not depend on it. Default: all."`
	Kernel  string `json:"-" placeholder:"NAME" help:"The ray kernel: avx512, avx2, neon or portable. Default: the fastest that this processor runs."`
}

// OptionError is the error for a job whose options make no sense.
type OptionError struct {
	Option  string // as the command spells it, without dashes
	Problem string
}

func (e *OptionError) Error() string { return "--" + e.Option + ": " + e.Problem }

// complete fills in the defaults and checks the options against their tags.
func (j *Job) complete() error {
	if j.Scene == "" {
		return &OptionError{"scene", "no scene is named"}
	}
	for field, value := range reflect.ValueOf(j).Elem().Fields() {
		if problem := completeOption(field.Tag, value); problem != "" {
			return &OptionError{strings.ToLower(field.Name), problem}
		}
	}
	if j.Bounces != nil {
		j.Method = "path" // the cache holds all the bounces together
	}
	name := filepath.Base(j.Scene)
	j.Output = cmp.Or(j.Output, strings.TrimSuffix(name, filepath.Ext(name))+"-baked")
	j.Threads = cmp.Or(j.Threads, runtime.GOMAXPROCS(0))
	return nil
}

func completeOption(tag reflect.StructTag, value reflect.Value) (problem string) {
	if value.IsZero() {
		if preset, ok := tag.Lookup("default"); ok {
			value.SetString(preset)
		}
		return ""
	}
	if choices, ok := tag.Lookup("enum"); ok && !slices.Contains(strings.Split(choices, ","), value.String()) {
		return fmt.Sprintf("%q is not one of %s", value.String(), choices)
	}
	if most, err := strconv.ParseInt(tag.Get("most"), 10, 64); err == nil {
		least, _ := strconv.ParseInt(tag.Get("least"), 10, 64)
		if number := reflect.Indirect(value).Int(); number < least || number > most {
			return fmt.Sprintf("%d is not between %d and %d", number, least, most)
		}
	}
	return ""
}
