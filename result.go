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
	Settings Job `json:"settings"`
	// Kernel is the API of the device, if that has traced any ray, and otherwise the CPU's kernel.
	Kernel string `json:"kernel"`
	// Device is nil for a bake on the CPU.
	Device *DeviceUse `json:"device,omitempty"`
	// Atlas is that of the first layer at texels.
	Atlas
	// Layers and Files include those that the folder keeps from earlier bakes.
	Layers []Layer `json:"layers"`
	// Files lie in the folder Settings.Output.
	Files    []File   `json:"files"`
	Warnings []string `json:"warnings"`
	// Texels counts those that lie on a surface. Paths and Rays are the totals spent on all sites.
	Texels int64 `json:"texels"`
	Paths  int64 `json:"paths"`
	Rays   int64 `json:"rays"`
	// StateChecksum is that of bake.state, from which a later bake takes the atlas.
	StateChecksum uint32 `json:"stateChecksum,omitempty"`
	// Seconds is the time of each stage.
	Seconds map[string]float64 `json:"seconds"`
}

// DeviceUse is what a device has done in a bake.
type DeviceUse struct {
	Device
	// Rays are those of the Result's that it has traced.
	Rays int64 `json:"rays"`
	// BusySeconds is how long its programs have run. BusyByStage leaves out the stages in which none did.
	BusySeconds float64            `json:"busySeconds"`
	BusyByStage map[string]float64 `json:"busyByStage"`
}

// Layer is what one layer of a job has baked.
type Layer struct {
	Name string `json:"name"`
	At   string `json:"at"`
	// Settings and Atlas are nil for a job that is its own only layer: they are then the result's.
	Settings *Job `json:"settings,omitempty"`
	*Atlas
	// Sites counts its texels, vertices or probes.
	Sites int64 `json:"sites"`
	Paths int64 `json:"paths"`
	// Probes is nil unless it is at probes.
	Probes *ProbeCounts `json:"probes,omitempty"`
	// Attributes are what a layer at vertices has added to scene.glb.
	Attributes []Attribute `json:"attributes,omitempty"`
	// Part counts the sites that were baked again, with --region or --only.
	Part int64 `json:"part,omitempty"`
	// Kept says that it is from an earlier bake, and Outdated that objects have moved or changed since.
	Kept     bool `json:"kept,omitempty"`
	Outdated bool `json:"outdated,omitempty"`
	// From leads from the output folder to where the relative paths of a sky, points or a profile in its settings start.
	From string `json:"from,omitempty"`
	// Serial tells apart layers at vertices that share a name.
	Serial int `json:"serial,omitempty"`
	// Sheet numbers the atlases of the folder from 1, and Geometry is a digest of the scene that was baked.
	Sheet    int    `json:"sheet,omitempty"`
	Geometry uint32 `json:"geometry"`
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
	// Name has forward slashes. A file with several outputs is listed once for each.
	Name  string `json:"name"`
	Layer string `json:"layer,omitempty"`
	// Kept says that this bake has not written it. Outdated is as in its layer.
	Kept     bool `json:"-"`
	Outdated bool `json:"outdated,omitempty"`
	// Image is nil for a file that is not a page of a map.
	*Image
}

// Image says what a page holds.
type Image struct {
	Map string `json:"map"`
	// Output is one of the map's, such as rnm0.
	Output string `json:"output"`
	Page   int    `json:"page"`
	// UDIM is the tile of the page, with --uv-set.
	UDIM int `json:"udim,omitempty"`
	// Level is 0 at full size, and counts the mips from 1.
	Level    int    `json:"level,omitempty"`
	Format   string `json:"format"`
	Channels int    `json:"channels"`
	// Slices is the depth of a 3D texture. A format without those has them stacked downward.
	Slices int `json:"slices,omitempty"`
	// A texel's value is Bias, plus Scale times what is left after undoing Encoding, which is linear, srgb or rgbm.
	Encoding string  `json:"encoding"`
	Scale    float32 `json:"scale"`
	Bias     float32 `json:"bias"`
	// Labels say what the output or its channels stand for, such as the lights of a shadowmask.
	Labels []string `json:"labels,omitempty"`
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
