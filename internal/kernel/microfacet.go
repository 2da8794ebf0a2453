package kernel

// A rough surface as tiny mirrors whose slopes follow GGX. A lobe's width is the square of glTF's roughness.
//
// Heitz, "Understanding the Masking-Shadowing Function in Microfacet-Based BRDFs", 2014.
// Dupuy and Benyoub, "Sampling Visible GGX Normals with Spherical Caps", 2023.

// Albedo is what facets reflect in one go, for each unit of their reflectance head on and at a grazing angle.
type Albedo struct{ Facing, Grazing float32 }

// The scene's Albedos have a row for each step of roughness. That has a column for each step of the root of the view's
// cosine, and a last one with the mean over all views.
const (
	AlbedoSteps = 32
	AlbedoRow   = AlbedoSteps + 2
)

// Glossy reports whether surfaces follow glTF's whole model, and not Lambert's alone.
func (s *Scene) Glossy() bool { return len(s.Albedos) > 0 }

func (s *Scene) albedoAt(cosine, roughness float32) Albedo {
	column := Smaller(Sqrt(positive(cosine)), belowOne) * AlbedoSteps
	return s.readAlbedo(uint32(int32(column)), column-float32(int32(column)), roughness)
}

func (s *Scene) meanAlbedo(roughness float32) Albedo { return s.readAlbedo(AlbedoSteps, 1, roughness) }

func (s *Scene) readAlbedo(column uint32, across, roughness float32) Albedo {
	row := Smaller(roughness, belowOne) * AlbedoSteps
	first, down := uint32(int32(row))*AlbedoRow+column, row-float32(int32(row))
	a, b, c, d := s.Albedos[first], s.Albedos[first+1], s.Albedos[first+AlbedoRow], s.Albedos[first+AlbedoRow+1]
	return Albedo{bilinear(a.Facing, b.Facing, c.Facing, d.Facing, across, down), bilinear(a.Grazing, b.Grazing, c.Grazing, d.Grazing, across, down)}
}

// lost is the share that white facets send on to one another.
func (a Albedo) lost() float32 { return positive(1 - a.Facing - a.Grazing) }

// MeasureAlbedo finds an entry of the table from so many facets.
func MeasureAlbedo(cosine, roughness float32, facets uint32) Albedo {
	var total Albedo
	normal, view, width := Vec3{0, 0, 1}, Vec3{Sqrt(1 - cosine*cosine), 0, cosine}, roughness*roughness
	for i := range facets {
		// The steep facets are few, so the steps are shorter there.
		rest := 1 - (float32(i)+0.5)/float32(facets)
		facet := visibleFacet(normal, view, width, Vec2{1 - rest*rest, unit(i * goldenRatio)})
		share := unshadowed(cosine, mirror(view, facet).Z, width) * 2 * rest / float32(facets)
		grazing := grazingShare(view.Dot(facet))
		total.Facing, total.Grazing = total.Facing+share*(1-grazing), total.Grazing+share*grazing
	}
	return total
}

// grazingShare is how far Schlick's reflectance has gone from its value head on toward that at a grazing angle.
func grazingShare(cosine float32) float32 {
	rest := saturate(1 - cosine)
	return rest * rest * (rest * rest) * rest
}

// mirror returns the image of a unit vector that points away from a surface.
func mirror(view, normal Vec3) Vec3 { return normal.Scale(2 * view.Dot(normal)).Sub(view) }

// visibleFacet maps the unit square to a facet's normal, as often as the view meets it.
func visibleFacet(normal, view Vec3, width float32, random Vec2) Vec3 {
	stretched := narrowed(view, normal, width)
	versine := Smaller((1+stretched.Dot(normal))*random.X, 1.99999)
	return narrowed(inCone(normal, versine, random.Y).Add(stretched), normal, width)
}

// narrowed scales the part of a vector that lies across a normal, and makes it unit. It never turns the vector over.
func narrowed(vector, normal Vec3, width float32) Vec3 {
	along := vector.Dot(normal)
	return vector.AddScaled(normal, -along).Scale(width).AddScaled(normal, Larger(along, 1e-6)).Unit()
}

// facetDensity is the area of the facets with a unit normal, per steradian.
func facetDensity(normal, facet Vec3, width float32) float32 {
	across, along := normal.Cross(facet), normal.Dot(facet)*width
	root := width / (across.Dot(across) + along*along + 1e-12)
	return root * root / Pi
}

func slant(cosine, width float32) float32 {
	return Sqrt(width*width + (1-width*width)*cosine*cosine)
}

// visibility is the share of the facets that both directions reach, over four times their cosines.
func visibility(view, light, width float32) float32 {
	return 0.5 / (light*slant(view, width) + view*slant(light, width) + 1e-12)
}

// unshadowed is the share of the visible facets that the light reaches. Both are given as cosines.
func unshadowed(view, light, width float32) float32 {
	if light <= 0 {
		return 0
	}
	return 2 * light * (view + slant(view, width)) * visibility(view, light, width)
}
