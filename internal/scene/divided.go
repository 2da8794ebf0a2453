package scene

// From a divided part back to the one that was loaded.

import "slices"

// AsLoaded returns the part before it was divided, or the part itself.
func (p *Part) AsLoaded() *Part {
	if p.Loaded != nil {
		return p.Loaded
	}
	return p
}

// MixOf returns a vertex as a mix of those that were loaded.
func (p *Part) MixOf(vertex uint32) Mix {
	if added := int(vertex) - (len(p.Positions) - len(p.Added)); added >= 0 {
		return p.Added[added]
	}
	return Mix{Vertices: [3]uint32{vertex, vertex, vertex}, Weights: [3]float64{1}}
}

// Parent returns the loaded triangle in which a triangle lies, and the weights of its corners there.
func (p *Part) Parent(triangle int) (parent int, corners [3][2]float64) {
	if p.Loaded == nil {
		return triangle, [3][2]float64{{0, 0}, {1, 0}, {0, 1}}
	}
	parent = int(p.Parents[triangle])
	for k, vertex := range p.Triangles[triangle] {
		mix := p.MixOf(vertex)
		for i, source := range mix.Vertices {
			if corner := slices.Index(p.Loaded.Triangles[parent][:], source); corner > 0 {
				corners[k][corner-1] += mix.Weights[i]
			}
		}
	}
	return parent, corners
}
