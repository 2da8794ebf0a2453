package kiln

// MapOptions tune the maps.
type MapOptions struct {
	Expression        []string `name:"expression" json:"expression,omitempty" sep:"none" placeholder:"NAME=LPE" for:"bake,probes" help:"Adds a map of that name with the light of a light path expression, such as 'sky=Le.*I'. Repeat it for others."`
	RNMLight          string   `name:"rnm-light" json:"rnmLight" default:"all" enum:"all,indirect" for:"bake,probes" help:"The light in the rnm maps: all, or only the indirect."`
	RNMScale          string   `name:"rnm-scale" json:"rnmScale" default:"irradiance" enum:"irradiance,mean" for:"bake,probes" help:"irradiance leaves each rnm map the irradiance for its basis normal; mean scales the three so that their mean is the lightmap, as Half-Life 2's shader expects."`
	SHBands           int      `name:"sh-bands" json:"shBands,omitempty" placeholder:"N" least:"2" most:"3" for:"bake,probes" help:"Bands of sh: 2 has 4 coefficients, and 3 has 9. Default: 3 at probes, and 2 elsewhere."`
	SHRinging         string   `name:"sh-ringing" json:"shRinging" default:"guard" enum:"guard,keep" for:"bake,probes" help:"guard softens sh just enough that no normal gets negative light; keep leaves the plain projection."`
	AODistance        float64  `name:"ao-distance" json:"aoDistance,omitempty" placeholder:"METRES" least:"1e-9" most:"1e12" for:"bake,probes" help:"How far occlusion looks. Default: chosen from the scene's size."`
	AOFalloff         float64  `name:"ao-falloff" json:"aoFalloff,omitempty" placeholder:"N" least:"0" most:"64" for:"bake,probes" help:"An occluder counts (1 - its distance / ao-distance) to this power. Default: 0, no falloff."`
	AOCone            float64  `name:"ao-cone" json:"aoCone" placeholder:"DEGREES" default:"180" least:"1" most:"180" for:"bake,probes" help:"The full angle of the cone around the normal in which occlusion looks."`
	ThicknessDistance float64  `name:"thickness-distance" json:"thicknessDistance,omitempty" placeholder:"METRES" least:"1e-9" most:"1e12" for:"bake,probes" help:"The thickness that reads 1. Default: chosen from the scene's size."`
	ShadowLights      []string `name:"shadow-lights" json:"shadowLights,omitempty" sep:"none" placeholder:"NAME" for:"bake,probes" help:"The lights of the shadowmask, in the order of its channels. A name may hold * and ?. Repeat it for others. Default: all."`
	PTMBounces        int      `name:"ptm-bounces" json:"ptmBounces,omitempty" placeholder:"N" least:"0" most:"4096" for:"bake,probes" help:"How often the light of a ptm may bounce. Default: 0."`
	PTMGain           float64  `name:"ptm-gain" json:"ptmGain" placeholder:"N" default:"1" least:"0.01" most:"100" for:"bake,probes" help:"The diffuse gain of a ptm. Above 1 it deepens the relief."`
	PTMNormals        bool     `name:"ptm-normals" json:"ptmNormals,omitempty" for:"bake,probes" help:"Also writes the normals that a ptm implies."`
	NormalSpace       string   `name:"normal-space" json:"normalSpace" default:"tangent" enum:"tangent,object,world" for:"bake,probes" help:"The space of the normal map: tangent, object or world."`
	IDBy              string   `name:"id-by" json:"idBy" default:"object" enum:"object,mesh,material" for:"bake,probes" help:"What gets a colour of its own in the id map: object, mesh or material."`
	CurvatureRadius   float64  `name:"curvature-radius" json:"curvatureRadius,omitempty" placeholder:"METRES" least:"1e-9" most:"1e12" for:"bake,probes" help:"How far around a site curvature is measured. Default: chosen from the scene's size."`
	WireWidth         float64  `name:"wire-width" json:"wireWidth,omitempty" placeholder:"METRES" least:"1e-9" most:"1e12" for:"bake,probes" help:"The width of the wireframe's lines. Default: about a texel."`
}
