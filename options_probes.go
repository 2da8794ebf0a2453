package kiln

// ProbeOptions say where probes stand.
type ProbeOptions struct {
	Grid    float64 `name:"grid" json:"grid,omitempty" placeholder:"SPACING" least:"1e-6" most:"1e9" for:"bake,probes" help:"Puts probes on a grid, so many metres apart. Default, unless points or surface is set: chosen from the targets' size."`
	Bounds  string  `name:"bounds" json:"bounds,omitempty" placeholder:"X0,Y0,Z0,X1,Y1,Z1" for:"bake,probes" help:"The box in the world that a grid fills, with its first probe at the low corner. Default: the grid's cells cover the targets."`
	Points  string  `name:"points" json:"points,omitempty" placeholder:"FILE" file:"" for:"bake,probes" help:"Puts probes at the points of a CSV, JSON or PLY file. One with a normal stands for a surface that faces that way."`
	Surface float64 `name:"surface" json:"surface,omitempty" placeholder:"SPACING" least:"1e-6" most:"1e9" for:"bake,probes" help:"Spreads probes over the targets' surfaces, about so many metres apart."`
	Inside  string  `name:"inside" json:"inside" default:"move" enum:"move,fill,keep" for:"bake,probes" help:"A probe inside a wall or a solid: move measures it at an open place within half the spacing, or else fills it; fill gives it its neighbours' light; keep measures it where it is."`
}
