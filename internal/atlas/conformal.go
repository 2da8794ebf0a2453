// Least squares conformal maps: Lévy, Petitjean, Ray and Maillot, "Least Squares Conformal Maps for Automatic Texture
// Atlas Generation" (2002). The normal equations are solved over the complex numbers by conjugate gradients
// with a diagonal preconditioner, face by face, without forming a matrix.

package atlas

import "math"

// conformalEnergy holds, for each face, the weights whose sum over the corners' positions is zero
// exactly when the face keeps its angles.
type conformalEnergy struct {
	corners []int32
	weights [][3]vec2
}

// gradient writes the energy's gradient at flat, which is linear in it, and returns the energy.
func (e *conformalEnergy) gradient(out, flat []vec2) float64 {
	clear(out)
	energy := 0.0
	for f := range e.weights {
		w, corners := &e.weights[f], e.corners[3*f:3*f+3]
		a, b, c := corners[0], corners[1], corners[2]
		residual := w[0]*flat[a] + w[1]*flat[b] + w[2]*flat[c]
		energy += dot2(residual, residual)
		out[a] += conjugate(w[0]) * residual
		out[b] += conjugate(w[1]) * residual
		out[c] += conjugate(w[2]) * residual
	}
	return energy
}

// makeConformal moves a first guess towards the conformal map. It need not get there: the slowest modes of the
// error are themselves nearly conformal, and the caller measures the result. Only points that are their own leader move.
func (p *patch) makeConformal(flat []vec2, shapes []faceShape, leader []int32) {
	energy := conformalEnergy{make([]int32, len(p.corners)), make([][3]vec2, len(shapes))}
	mobility := make([]float64, len(flat))
	area := 0.0
	for f, shape := range shapes {
		area += p.faces[f].area
		scale := 1 / math.Sqrt(p.faces[f].area)
		if p.faces[f].kind != sound {
			scale = min(scale, 1/(math.Sqrt(thinShare)*max(length2(shape[1]), length2(shape[2]))))
		}
		for k := range shape {
			weight := times2(shape[(k+2)%3]-shape[(k+1)%3], scale)
			point := leader[p.corners[3*f+k]]
			energy.corners[3*f+k], energy.weights[f][k] = point, weight
			mobility[point] += dot2(weight, weight)
		}
	}
	for i := range mobility {
		mobility[i] = inverse(mobility[i])
	}
	// Two pinned points keep the map from shrinking to nothing.
	pinA, pinB := p.farthestPair()
	mobility[leader[pinA]], mobility[leader[pinB]] = 0, 0

	n := len(flat)
	vectors := make([]vec2, 3*n)
	gradient, direction, change := vectors[:n], vectors[n:2*n], vectors[2*n:]
	energy.gradient(gradient, flat)
	previous := 0.0
	for range 20 + int(4*math.Sqrt(float64(n))) {
		steepness := 0.0
		for i, g := range gradient {
			steepness += mobility[i] * dot2(g, g)
		}
		if steepness <= 1e-6*area {
			return
		}
		momentum := steepness * inverse(previous)
		previous = steepness
		for i, g := range gradient {
			direction[i] = times2(direction[i], momentum) - times2(g, mobility[i])
		}
		step := steepness * inverse(energy.gradient(change, direction))
		for i := range flat {
			flat[i] += times2(direction[i], step)
			gradient[i] += times2(change[i], step)
		}
	}
}
