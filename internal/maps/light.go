package maps

// The family of light. Its lead is the irradiance, and each three of its sums are that light weighted in some way: by
// the paths that it took, or by the direction that it came from.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// LightFamily says what the maps of light want summed.
type LightFamily struct {
	Family
	// Expressions are those that the tracer must divide the light by.
	Expressions []string
	projections []projection
}

// projection is some weighted sums of one part of the light.
type projection struct {
	// part numbers an expression, or is negative for all light. first and count are in colours.
	part, first, count int
	basis              basis // nil for one plain sum
}

// basis weighs light by its direction.
type basis interface {
	// fold returns the kind that applies its weights, with that kind's parameters.
	fold() kernel.Fold
	// even returns the weights' means when the radiance is the same from every side that the site sees.
	even(frame *Frame) [mostWeights]float32
}

// mostWeights is the size of the largest basis.
const mostWeights = kernel.RowSums - kernel.FirstWeighted

func (p *Plan) light() *LightFamily {
	if p.Light == nil {
		p.Light = &LightFamily{Family: Family{Grain: Smooth}}
	}
	return p.Light
}

// sum returns the first of an expression's three sums, and its Output.Part.
func (l *LightFamily) sum(expression string) (first, part int) {
	first = l.project(expression, nil, 1)
	l.Apart = append(l.Apart, first)
	return first, slices.Index(l.Expressions, expression) + 1
}

// addEven is the family's Even.
func (l *LightFamily) addEven(frame *Frame, lead kernel.Vec3, sums []float32) {
	for k := range l.projections {
		if p := &l.projections[k]; p.basis != nil && p.part < 0 {
			weights := p.basis.even(frame)
			for j, weight := range weights[:p.count] {
				put(sums[3*(p.first+j):], vec(sums[3*(p.first+j):]).AddScaled(lead, weight))
			}
		}
	}
}

// project returns the first of the sums that it reserves.
func (l *LightFamily) project(expression string, b basis, count int) (first int) {
	part := slices.Index(l.Expressions, expression)
	if part < 0 && expression != allPaths {
		part, l.Expressions = len(l.Expressions), append(l.Expressions, expression)
	}
	if first = l.Reserve(3 * count); b != nil {
		l.Framed, l.Even = true, l.addEven
	}
	l.projections = append(l.projections, projection{part, first / 3, count, b})
	return first
}

// Relight changes a site's irradiance, and its sums in proportion.
func Relight(lead *kernel.Vec3, sums []float32, to kernel.Vec3) {
	by := kernel.Vec3{X: to.X / (lead.X + 1e-30), Y: to.Y / (lead.Y + 1e-30), Z: to.Z / (lead.Z + 1e-30)}
	// A channel that was all but black would otherwise blow up a part that has been denoised by itself.
	by = by.Min(kernel.Grey(2))
	for *lead = to; len(sums) > 0; sums = sums[3:] {
		put(sums, vec(sums).Mul(by))
	}
}

// facings is the irradiance on surfaces that face some ways, where the site is.
type facings struct {
	normals []kernel.Vec3
	tangent bool // they are in tangent space
}

func (f *facings) fold() kernel.Fold {
	fold := kernel.Fold{Kind: kernel.FoldFacings}
	if copy(fold.Facings[:], f.normals); f.tangent {
		fold.InTangentSpace = 1
	}
	return fold
}

func (f *facings) even(frame *Frame) (weights [mostWeights]float32) {
	up := frame.Normal
	if f.tangent {
		up = kernel.Vec3{Z: 1}
	}
	for i, normal := range f.normals {
		if weights[i] = (1 + normal.Dot(up)) / 2; frame.Round {
			weights[i] = 1
		}
	}
	return weights
}
