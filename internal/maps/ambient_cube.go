package maps

// The ambient cube: the irradiance facing each way along the world's axes. A normal reads the three faces on its
// side, weighted by the squares of its components.

import "github.com/kiln-bake/kiln/internal/kernel"

func addAmbientCube(p *Plan) error {
	normals := []kernel.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}
	light := p.light()
	first := light.project(allPaths, &facings{normals: normals}, len(normals))
	outputs := numbered(len(normals), Output{Name: "ambient-cube", Channels: 3, Kind: Light})
	for i, label := range []string{"+X", "-X", "+Y", "-Y", "+Z", "-Z"} {
		outputs[i].Labels = []string{label}
	}
	p.add(Map{Name: "ambient-cube", Outputs: outputs, Family: &light.Family, Resolve: func(site *Site, values []float32) {
		for i := range values {
			values[i] = kernel.Larger(site.Sums[first+i], 0)
		}
		for c := uint32(0); c < 3 && !site.Frame.Round; c++ {
			matchCube(values[c:], site.Frame.Normal, site.Lead.Axis(c))
		}
	}})
	return nil
}

// matchCube changes one channel of the faces that a slanting surface reads, so that it gets its own irradiance back.
func matchCube(values []float32, normal kernel.Vec3, irradiance float32) {
	var faces [3]*float32
	var read float32
	weights := normal.Mul(normal)
	for axis := range uint32(3) {
		if faces[axis] = &values[6*axis]; normal.Axis(axis) < 0 {
			faces[axis] = &values[6*axis+3]
		}
		read += weights.Axis(axis) * *faces[axis]
	}
	// Scaling up has no bound, and taking away could leave less than nothing.
	for axis, face := range faces {
		if weight := weights.Axis(uint32(axis)); read < irradiance {
			*face += (irradiance - read) * weight / weights.Dot(weights)
		} else {
			*face *= 1 - (1-irradiance/(read+1e-36))*min(weight*1e3, 1)
		}
	}
}
