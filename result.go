package kiln

import (
	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/load"
)

// ResultVersion is the version of the format of bake.json.
const ResultVersion = 1

// Result describes a finished bake. It is also written as bake.json.
type Result struct {
	Version int `json:"version"`
	// Settings is the job with its defaults filled in.
	Settings Job    `json:"settings"`
	Kernel   string `json:"kernel"`
	// Files lie in the folder Settings.Output.
	Files     []File     `json:"files"`
	Instances []Instance `json:"instances"`
	Warnings  []string   `json:"warnings"`
	// Texels counts those that lie on a surface. Paths and Rays are the totals spent on them.
	Texels int64 `json:"texels"`
	Paths  int64 `json:"paths"`
	Rays   int64 `json:"rays"`
	// Seconds is the time of each stage.
	Seconds map[string]float64 `json:"seconds"`
}

// File is one result of a bake.
type File struct {
	Name string `json:"name"`
	// Image is nil for a file that is not a page of a map.
	*Image
}

// Image says what a page holds.
type Image struct {
	Map  string `json:"map"`
	Page int    `json:"page"`
	// A texel's value is Scale times what is left after undoing Encoding, which is linear or srgb.
	Encoding string  `json:"encoding"`
	Scale    float32 `json:"scale"`
}

// Instance is where one node with a mesh lies in the lightmap.
type Instance struct {
	Name string `json:"name"`
	Node int    `json:"node"` // its index, the same in the input and in scene.glb
	Page int    `json:"page"`
	// KeptUV says that its lightmap UVs are the input's TEXCOORD_1, times the first two numbers of ScaleOffset,
	// plus the last two. Either way, those in scene.glb address the page directly.
	KeptUV      bool       `json:"keptUV"`
	ScaleOffset [4]float32 `json:"scaleOffset"`
}

// instancesOf leaves out those that got no lightmap.
func instancesOf(source *load.Source, layout *atlas.Layout) []Instance {
	instances := make([]Instance, 0, len(layout.Instances))
	for i, placement := range layout.Instances {
		for _, uvs := range placement.UVs {
			if uvs != nil {
				instances = append(instances, Instance{source.Scene.Instances[i].Name, source.Nodes[i], placement.Page, placement.Kept, placement.ScaleOffset})
				break
			}
		}
	}
	return instances
}
