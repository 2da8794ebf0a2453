package kiln

import (
	"maps"
	"slices"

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
	Atlas
	// Files lie in the folder Settings.Output.
	Files    []File   `json:"files"`
	Warnings []string `json:"warnings"`
	// Texels counts those that lie on a surface. Paths and Rays are the totals spent on them.
	Texels int64 `json:"texels"`
	Paths  int64 `json:"paths"`
	Rays   int64 `json:"rays"`
	// Seconds is the time of each stage.
	Seconds map[string]float64 `json:"seconds"`
}

// Atlas describes the pages, and where the objects lie on them.
type Atlas struct {
	Pages int `json:"pages"`
	// Density is the median of texels a metre, weighted by area in the world.
	Density   float64    `json:"density"`
	Instances []Instance `json:"instances"`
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
	// Level is 0 at full size, and counts the mips from 1.
	Level int `json:"level,omitempty"`
	// A texel's value is Scale times what is left after undoing Encoding, which is linear or srgb.
	Encoding string  `json:"encoding"`
	Scale    float32 `json:"scale"`
}

// Instance is where one node with a mesh lies in the lightmap.
type Instance struct {
	Name string `json:"name"`
	Node int    `json:"node"` // its index, the same in the input and in scene.glb
	// Page is its first. Pages is nil unless it lies on several, and then lists them all in order.
	Page  int   `json:"page"`
	Pages []int `json:"pages,omitempty"`
	// KeptUV says that its lightmap UVs are the input's TEXCOORD_1, times the first two numbers of ScaleOffset,
	// plus the last two. Either way, those in scene.glb address the page directly.
	KeptUV      bool       `json:"keptUV"`
	ScaleOffset [4]float32 `json:"scaleOffset"`
}

// atlasOf leaves out the instances that got no lightmap.
func atlasOf(source *load.Source, layout *atlas.Layout) Atlas {
	instances := make([]Instance, 0, len(layout.Instances))
	for i, placement := range layout.Instances {
		if slices.ContainsFunc(placement.UVs, func(uvs [][2]float32) bool { return uvs != nil }) {
			instances = append(instances, Instance{
				source.Scene.Instances[i].Name, source.Nodes[i], placement.Page, pagesOf(layout, i), placement.Kept, placement.ScaleOffset,
			})
		}
	}
	return Atlas{layout.Pages, medianDensity(layout), instances}
}

func pagesOf(layout *atlas.Layout, instance int) []int {
	used := map[int]bool{}
	for part, pages := range layout.Instances[instance].Pages {
		if pages != nil {
			for _, triangle := range layout.Meshes[layout.Scene.Instances[instance].Mesh][part].Triangles {
				used[int(pages[triangle[0]])] = true
			}
		}
	}
	if len(used) < 2 {
		return nil
	}
	return slices.Sorted(maps.Keys(used))
}
