package maps

// From the names of maps to the families that measure them.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/tangent"
)

// Options tune the maps. Every default has been filled in, unless a comment says otherwise.
type Options struct {
	// RNMIndirect leaves the direct light out of the RNM, and RNMMatched scales it so that its mean is the irradiance.
	RNMIndirect, RNMMatched bool
	Bands                   int
	KeepRinging             bool
	// Expressions are light path expressions.
	Expressions []Expression

	// AODistance and ThicknessDistance are in metres, or 0 to be chosen from the scene's size.
	AODistance, ThicknessDistance float32
	// AOFalloff is 0 for none. AOCone is the full angle, in degrees.
	AOFalloff, AOCone float32
	PTMBounces        int
	PTMGain           float32
	PTMNormals        bool
	// ShadowLights numbers some of the scene's lights, in order. Nil is all that cast shadows.
	ShadowLights []int

	NormalSpace string // tangent, object or world
	IDBy        string // object, mesh or material
	// CurvatureRadius and WireWidth are in metres, or 0 to be chosen.
	CurvatureRadius, WireWidth float32
	// Supersample is the points along each side of a texel, or 0 to be chosen.
	Supersample int
	// Clamp is the most that an output of light may hold, or 0.
	Clamp float32
}

// Expression is a light path expression, and the name of its map.
type Expression struct{ Name, Text string }

// Plan is the maps of one layer.
type Plan struct {
	Options
	Maps     []Map
	Families []*Family
	// Light is nil unless some map needs it.
	Light *LightFamily
	// Scene is the one that is baked, and Flat its flattening. Bind sets them, before any gauge is made.
	Scene *scene.Scene
	Flat  *scene.Flat
	// Tangents are set before any gauge is made, if some output is in tangent space or some map Bumps its normals.
	Tangents *tangent.Frames
	Bumps    bool

	shared map[any]any
	onBind []func() error
}

// catalog finds the function that adds a map to a plan by the map's name.
type catalog map[string]func(p *Plan) error

func allMaps() catalog {
	all := catalog{}
	for _, some := range []catalog{lightMaps(), occlusionMaps(), surfaceMaps()} {
		maps.Copy(all, some)
	}
	return all
}

// Names lists all the maps.
func Names() []string { return slices.Sorted(maps.Keys(allMaps())) }

// NewPlan takes the scene as it was loaded, for its lights and names. A later one has the same instances.
func NewPlan(s *scene.Scene, names []string, options Options) (*Plan, error) {
	p := &Plan{Options: options, Scene: s, shared: map[any]any{}}
	all := allMaps()
	for _, name := range names {
		if err := all[name](p); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, e := range options.Expressions {
		if err := p.addPaths(e.Name, e.Text); err != nil {
			return nil, err
		}
	}
	for _, m := range slices.Clone(p.Maps) {
		for _, name := range m.From {
			if p.Map(name) == nil {
				if err := all[name](p); err != nil {
					return nil, err
				}
				p.Map(name).Hidden = true
			}
		}
	}
	// A composed map follows those that it is made from.
	slices.SortStableFunc(p.Maps, func(a, b Map) int { return len(a.From) - len(b.From) })
	return p, nil
}

// Map returns the one of a name, or nil.
func (p *Plan) Map(name string) *Map {
	if i := slices.IndexFunc(p.Maps, func(m Map) bool { return m.Name == name }); i >= 0 {
		return &p.Maps[i]
	}
	return nil
}

// Bind settles what depends on the prepared scene. The first call completes the outputs.
func (p *Plan) Bind(s *scene.Scene, flat *scene.Flat) error {
	p.Scene, p.Flat = s, flat
	for ; len(p.onBind) > 0; p.onBind = p.onBind[1:] {
		if err := p.onBind[0](); err != nil {
			return err
		}
	}
	return nil
}

// Of returns the maps of a family.
func (p *Plan) Of(family *Family) (members []*Map) {
	for i := range p.Maps {
		if p.Maps[i].Family == family {
			members = append(members, &p.Maps[i])
		}
	}
	return members
}

// IsNoisy reports whether any family is.
func (p *Plan) IsNoisy() bool { return p.Light != nil || p.HasNoisyGauge() }

// HasNoisyGauge reports whether any family but that of light is noisy.
func (p *Plan) HasNoisyGauge() bool {
	return slices.ContainsFunc(p.Families, func(f *Family) bool { return f.Grain != Exact && f.NewGauge != nil })
}

// Outputs lists those of the maps that are not hidden.
func (p *Plan) Outputs() (outputs []Output) {
	for i := range p.Maps {
		if !p.Maps[i].Hidden {
			outputs = append(outputs, p.Maps[i].Outputs...)
		}
	}
	return outputs
}

// HasOutput reports whether any output is of some sort.
func (p *Plan) HasOutput(sort func(Output) bool) bool {
	return slices.ContainsFunc(p.Maps, func(m Map) bool { return slices.ContainsFunc(m.Outputs, sort) })
}

// Limit holds the finished values of an output under the clamp.
func (p *Plan) Limit(output Output, values []float32) {
	if output.Kind == Light && p.Clamp > 0 {
		for i, value := range values {
			values[i] = min(value, p.Clamp)
		}
	}
}

// add takes in a map, and its family if that is new.
func (p *Plan) add(m Map) {
	if p.Maps = append(p.Maps, m); m.Family != nil && !slices.Contains(p.Families, m.Family) {
		p.Families = append(p.Families, m.Family)
	}
}

// shared returns the plan's one value of a type, which is zero at first. Maps of a family meet in it.
func shared[T any](p *Plan) *T {
	key := (*T)(nil)
	if p.shared[key] == nil {
		p.shared[key] = new(T)
	}
	return p.shared[key].(*T)
}
