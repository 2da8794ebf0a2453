// Package kiln bakes the light of a glTF scene into lightmaps.
//
// Describe a Job, or read one with ReadJob, and pass it to Bake, or to Unwrap for the UVs alone. Only Job.Scene is
// needed; the zero value of every other field is its default.
package kiln

// Job describes a bake. Each option is declared once, here: the command's flags and their help come from the tags,
// and so do the defaults, choices and limits that Bake applies. Unwrap and Check take the options whose "for" tag
// names them, and refuse the others. A tag with a command's name replaces the help there. The "at" tag lists the
// sites that have a use for an option, "scope" keeps it to the job or to a layer, and "file" marks a path.
type Job struct {
	Scene       string   `arg:"" json:"scene" for:"bake,probes,unwrap,check" scope:"job" file:"" help:"The scene: a .glb or .gltf file."`
	Output      string   `short:"o" json:"-" placeholder:"PATH" for:"bake,probes,unwrap,check" scope:"job" file:"" help:"The folder for the results. Default: SCENE-baked, beside the job file or else in the current folder." unwrap:"The .glb file to write. Default: SCENE-unwrapped.glb, in the current folder." check:"The folder for the pictures of the atlas. Default: SCENE-check, in the current folder."`
	Maps        []string `json:"maps" placeholder:"NAME" for:"bake,probes" help:"The maps to bake. Default: lightmap, or sh at probes." probes:"The maps to bake. Default: sh."`
	At          string   `json:"at" default:"texels" enum:"texels,vertices,probes" help:"Where to measure: texels, vertices or probes."`
	Targets     []string `name:"target" toml:"targets" json:"targets,omitempty" sep:"none" placeholder:"NAME" for:"bake,probes" help:"The objects to bake. A name may hold * and ?, and one that starts with ! leaves objects out. Repeat it for others. Default: all."`
	Occluders   []string `name:"occluder" toml:"occluders" json:"occluders,omitempty" sep:"none" placeholder:"NAME" for:"bake,probes" help:"The objects that block and reflect light, named as the targets are. Default: all."`
	Size        int      `json:"size" placeholder:"N" least:"4" most:"16384" for:"bake,unwrap,check" at:"texels" group:"Atlas" help:"Side of a page in texels. Default: 1024, or more if the scene needs it."`
	Density     float64  `json:"density" placeholder:"N" least:"1e-6" most:"1e6" for:"bake,unwrap,check" at:"texels" group:"Atlas" help:"Texels a metre, on as many pages as that takes. Default: whatever fills one page."`
	TexelScale  []string `name:"texel-scale" json:"texelScale" sep:"none" placeholder:"NAME=N" for:"bake,unwrap,check" at:"texels" group:"Atlas" help:"Gives the objects of that name N times the texels a metre. A name may hold * and ?. Repeat it for others."`
	Mips        int      `json:"mips" placeholder:"N" least:"1" most:"6" for:"bake,unwrap,check" at:"texels" group:"Atlas" help:"Pads the charts for so many mip levels below the full size, in whole 4x4 blocks. A bake also writes those levels. Default: none."`
	UV          string   `name:"uv" json:"uv" default:"auto" enum:"auto,keep,new" for:"bake,unwrap,check" at:"texels" group:"Atlas" help:"Lightmap UVs: auto keeps a sound TEXCOORD_1 and makes the rest; keep takes TEXCOORD_1 as the finished atlas; new makes them all." unwrap:"auto repacks a sound TEXCOORD_1 and makes the rest; new makes them all. keep would do nothing, and is refused."`
	UVSet       *int     `name:"uv-set" json:"uvSet,omitempty" placeholder:"N" least:"0" most:"31" at:"texels" group:"Atlas" help:"Bakes into this UV set as it is, such as 0 for TEXCOORD_0, with an image for each UDIM tile."`
	Texcoord    string   `json:"-" default:"1" enum:"1,0,both" for:"unwrap" group:"Atlas" help:"Where the UVs go: 1 is the lightmap set, 0 is the set for textures, or both. A TEXCOORD_0 that a texture reads is never replaced."`
	Units       string   `json:"units" default:"gltf" enum:"gltf,blender" for:"bake,probes,check" scope:"job" group:"Lights" help:"How to read the strength of lamps: as gltf has it, or as blender exports it, 683 times too strong against emission and the sky."`
	Sky         string   `json:"sky" placeholder:"R,G,B|FILE|sun" for:"bake,probes,check" scope:"job" group:"Lights" file:"" help:"A uniform radiance in nits, a lat-long .hdr or .exr image, or sun for daylight. Default: black, or daylight if the scene has no light and is given none."`
	Quality     string   `json:"quality" default:"good" enum:"draft,good,final" for:"bake,probes" group:"Quality" help:"The noise goal: draft, good or final."`
	Samples     int      `json:"samples" placeholder:"N" least:"1" most:"1048576" for:"bake,probes" group:"Quality" help:"Mean paths a texel, in place of a noise goal. Given with --quality, it wins."`
	Supersample int      `json:"supersample,omitempty" placeholder:"N" least:"1" most:"32" at:"texels" group:"Quality" help:"Measures each texel at N x N points at least. Default: 2 for maps of the surface, and as many as the noise asks for in the others."`
	Method      string   `json:"method" default:"cached" enum:"cached,path" for:"bake,probes" scope:"job" group:"Quality" help:"How bounced light is found: cached reads it from a cache on the surfaces; path is plain unbiased path tracing, which takes several times longer to the same noise."`
	Bounces     *int     `json:"bounces" placeholder:"N" least:"0" most:"4096" for:"bake,probes" scope:"job" group:"Quality" help:"How often light may bounce; 0 is direct light only. A limit implies --method path. Default: no limit."`
	Denoise     string   `json:"denoise" default:"on" enum:"on,off,oidn" for:"bake,probes" group:"Quality" help:"The denoiser: on is the built-in one, and oidn is Open Image Denoise, which must be installed and is for texels. Probes need none."`
	Buried      string   `json:"buried" default:"fill" enum:"fill,measure" at:"texels,vertices" group:"Quality" help:"Surface inside or under other geometry: fill gives it the light beside it, so that its dark cannot leak out; measure leaves it dark, as a path tracer finds it."`
	Format      string   `json:"format,omitempty" placeholder:"NAME" choices:"exr,exr-half,exr-float,exr-layers,png,png16,tga,hdr,rgbm,ktx2,ktx2-rgb9e5,ktx2-bc6h" for:"bake,probes" at:"texels,probes" group:"Files" help:"The format of all images: exr, exr-half, exr-float, exr-layers, png, png16, tga, hdr, rgbm, ktx2, ktx2-rgb9e5 or ktx2-bc6h. Default: exr for light and other unbounded maps, and png for the rest."`
	Pattern     string   `json:"pattern,omitempty" placeholder:"TEXT" for:"bake,probes" at:"texels,probes" group:"Files" help:"The names of the images without their extension, from {scene}, {layer}, {map} and {page}. Default: {map}_{page}, after {layer}_ in a named layer."`
	Clamp       float64  `json:"clamp,omitempty" placeholder:"N" least:"1e-9" most:"1e15" for:"bake,probes" group:"Files" help:"The most that a map of light may hold. Default: no limit."`
	VertexColor string   `name:"vertex-color" json:"vertexColor,omitempty" placeholder:"MAP" at:"vertices" group:"Files" help:"With --at vertices, also writes this map as COLOR_0."`
	Region      string   `json:"region,omitempty" placeholder:"BOX" for:"bake,probes" scope:"job" group:"Baking a part" help:"Bakes only a part again, into the results that are there: X0,Y0,Z0,X1,Y1,Z1 is a box in the world, and LEFT,TOP,RIGHT,BOTTOM[@PAGE] is one of texels."`
	Only        []string `json:"only,omitempty" sep:"none" placeholder:"OBJECT" for:"bake,probes" scope:"job" group:"Baking a part" help:"Bakes only these objects again, into the results that are there. A name may hold * and ?. Repeat it for others."`
	Layer       []string `name:"layer" toml:"-" json:"-" placeholder:"NAME" scope:"job" for:"bake,probes,unwrap,check" group:"Baking a part" help:"The layers of a job file to bake. The results of the others stay. Default: all." unwrap:"The layer of a job file whose atlas is wanted, if they differ." check:"The layer of a job file whose atlas is wanted, if they differ."`
	Seed        uint32   `json:"seed" placeholder:"N" for:"bake,probes" scope:"job" group:"Quality" help:"Picks the random numbers."`
	Threads     int      `json:"-" placeholder:"N" least:"1" most:"4096" for:"bake,probes,unwrap,check" scope:"job" group:"Machine" help:"Threads to use. The result does not depend on it. Default: all."`
	Device      string   `json:"-" default:"cpu" placeholder:"NAME" for:"bake,probes" scope:"job" group:"Machine" help:"What traces the light: cpu; gpu for the best graphics card; or vulkan:N or opencl:N, as kiln info --devices lists them."`
	Kernel      string   `json:"-" placeholder:"NAME" for:"bake,probes" scope:"job" group:"Machine" help:"The ray kernel of the CPU, which traces some rays beside any device: avx512, avx2, neon or portable. Default: the fastest that this processor runs."`

	MapOptions      `embed:"" group:"Maps"`
	LightOptions    `embed:"" group:"Lights"`
	MaterialOptions `embed:"" group:"Materials"`
	ProbeOptions    `embed:"" at:"probes" group:"Probes"`

	Objects   []Switches `kong:"-" toml:"object" json:"objects,omitempty" for:"bake,probes" help:"Changes the part that some objects take. A later entry wins, and a layer's follow the job's."`
	Overrides []Material `kong:"-" toml:"material" json:"materialOverrides,omitempty" for:"bake,probes,check" scope:"job" help:"Changes some of the scene's materials for the bake. A later entry wins."`
	Layers    []Job      `kong:"-" toml:"layer" json:"-" scope:"job" for:"bake,probes" help:"A set of sites and maps to bake. It takes from the job each option that it does not set. With none, the job is its own only layer."`
	Name      string     `kong:"-" json:"name,omitempty" scope:"layer" for:"bake,probes" help:"The layer's name: letters, digits, - and _."`
	Unset     []string   `kong:"-" json:"-" placeholder:"KEY" scope:"layer" for:"bake,probes" help:"The options that the layer does not take from the job, so that they have their defaults."`

	origin origin
}

// Switches change the part that some objects take in a bake. Each is on unless it is set.
type Switches struct {
	Name    string `json:"name" help:"The objects. It may hold * and ?."`
	Cast    *bool  `json:"cast,omitempty" help:"Whether they block light."`
	Receive *bool  `json:"receive,omitempty" help:"Whether other surfaces shade and light them. If not, they are baked as if they stood alone with the lights."`
	Bounce  *bool  `json:"bounce,omitempty" help:"Whether they reflect light."`
}
