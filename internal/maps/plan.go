package maps

// From the names of maps to the families that measure them.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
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
}

// Expression is a light path expression, and the name of its map.
type Expression struct{ Name, Text string }

// Plan is the maps of one layer.
type Plan struct {
	Options
	Maps     []Map
	Families []*Family
	// Scene is the one that is baked, and Flat its flattening. They are set before any gauge is made.
	Scene *scene.Scene
	Flat  *scene.Flat

	shared map[any]any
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
	return p, nil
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
