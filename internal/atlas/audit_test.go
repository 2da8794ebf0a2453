// An audit of a layout from its UVs alone. It shares no rasteriser or chart numbering with the code that it judges.

package atlas

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// failer is what testing.T, testing.B and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// laidTriangle is a triangle of an instance, in the world and on the page.
type laidTriangle struct {
	instance, chart int
	a, b            vec3    // two edges
	texels          [3]vec2 // with texel centres at whole numbers
}

func (l *laidTriangle) worldArea() float64 { return l.a.cross(l.b).length() / 2 }

func (l *laidTriangle) texelArea() float64 {
	return cross2(l.texels[1]-l.texels[0], l.texels[2]-l.texels[0]) / 2
}

// densities returns the least and most texels a metre, over all directions.
func (l *laidTriangle) densities() (least, most float64) {
	length := l.a.length()
	alongX := times2(l.texels[1]-l.texels[0], 1/length)
	alongY := times2(l.texels[2]-l.texels[0]-times2(alongX, l.a.dot(l.b)/length), length/(2*l.worldArea()))
	p, q := length2(alongX-1i*alongY)/2, length2(alongX+1i*alongY)/2
	return math.Abs(p - q), p + q
}

type audit struct {
	*Layout
	triangles []laidTriangle
	bounds    map[int]*box // by chart
}

// build lays out a scene and fails unless each texel has one owner and no triangles overlap.
func build(t failer, s *scene.Scene, options Options) *audit {
	t.Helper()
	layout, err := Build(context.Background(), s, options)
	if err != nil {
		t.Fatalf("Build: %v", err)
	}
	a := &audit{Layout: layout, bounds: map[int]*box{}}
	for i := range s.Instances {
		a.addInstance(t, s, i)
	}
	a.checkTexels(t)
	return a
}

// addInstance takes triangles that share a position and a UV for one chart, and all those without area for another.
func (a *audit) addInstance(t failer, s *scene.Scene, i int) {
	instance, first, unmoved := &s.Instances[i], len(a.triangles), scene.Identity()
	firstAt := map[weldKey]int{}
	root := func(n int) int {
		for a.triangles[n].chart != n {
			a.triangles[n].chart = a.triangles[a.triangles[n].chart].chart
			n = a.triangles[n].chart
		}
		return n
	}
	join := func(key weldKey, n int) {
		if other, seen := firstAt[key]; seen {
			a.triangles[root(n)].chart = root(other)
		} else {
			firstAt[key] = n
		}
	}
	for p, cut := range a.Meshes[instance.Mesh] {
		part := &s.Meshes[instance.Mesh].Parts[p]
		for k, original := range part.Triangles {
			n := len(a.triangles)
			a.triangles = append(a.triangles, laidTriangle{instance: i, chart: n})
			laid := &a.triangles[n]
			laid.a, laid.b = edgesOf(part, original, &instance.WorldFromObject)
			for corner, v := range cut.Triangles[k] {
				if (cut.Sources == nil && v != original[corner]) || (cut.Sources != nil && cut.Sources[v] != original[corner]) {
					t.Fatalf("corner %d of triangle %d has another vertex after cutting", corner, k)
				}
				uv := a.Instances[i].UVs[p][v]
				laid.texels[corner] = times2(toVec2(uv), float64(a.Size)) - (0.5 + 0.5i)
				join(weldKey{part.Positions[original[corner]], uv}, n)
				if e, f := edgesOf(part, original, &unmoved); e.cross(f).length() <= 1e-5*(e.dot(e)+f.dot(f)) {
					join(weldKey{[3]float32{math.MaxFloat32}, uv}, n)
				}
			}
		}
	}
	for n := first; n < len(a.triangles); n++ {
		chart := root(n)
		a.triangles[n].chart = chart
		if a.bounds[chart] == nil {
			bounds := emptyBox
			a.bounds[chart] = &bounds
		}
		for _, p := range a.triangles[n].texels {
			a.bounds[chart].include(p)
		}
	}
}

func (a *audit) checkTexels(t failer) {
	t.Helper()
	readers := make([][]int32, a.Size*a.Size)
	for n := range a.triangles {
		laid, bounds, last := &a.triangles[n], emptyBox, float64(a.Size-1)
		for _, p := range laid.texels {
			if !(real(p) >= 0 && imag(p) >= 0 && real(p) <= last && imag(p) <= last) {
				t.Fatalf("a read at texel %v leaves the page", p)
			}
			bounds.include(p)
		}
		for y := int(bounds.top); y <= int(math.Ceil(bounds.bottom)); y++ {
			for x := int(bounds.left); x <= int(math.Ceil(bounds.right)); x++ {
				c := complex(float64(x), float64(y))
				if !intersect(laid.texels[:], []vec2{c - 1 - 1i, c + 1 - 1i, c + 1 + 1i, c - 1 + 1i}, 0) {
					continue
				}
				for _, m := range readers[y*a.Size+x] {
					other := &a.triangles[m]
					if other.chart != laid.chart {
						t.Fatalf("texel %v is read by triangles %d and %d, of different charts", c, m, n)
					}
					if laid.texelArea() != 0 && other.texelArea() != 0 && intersect(laid.texels[:], other.texels[:], 0.01) {
						t.Fatalf("triangles %d and %d overlap: %v and %v", m, n, other.texels, laid.texels)
					}
				}
				readers[y*a.Size+x] = append(readers[y*a.Size+x], int32(n))
			}
		}
	}
}

// intersect reports whether two convex polygons reach more than depth into each other.
func intersect(a, b []vec2, depth float64) bool {
	for _, polygon := range [][]vec2{a, b} {
		for i := range polygon {
			axis := conjugate(unit2(polygon[(i+1)%len(polygon)] - polygon[i]))
			if axis == 0 {
				continue
			}
			boundsA, boundsB := emptyBox, emptyBox
			for _, p := range a {
				boundsA.include(p * axis)
			}
			for _, p := range b {
				boundsB.include(p * axis)
			}
			if boundsA.bottom-boundsB.top <= depth || boundsB.bottom-boundsA.top <= depth {
				return false
			}
		}
	}
	return true
}

func (a *audit) charts() int { return len(a.bounds) }

// medianDensity returns the texels a metre that half the area has at least.
func (a *audit) medianDensity() float64 {
	type sample struct{ density, area float64 }
	var samples []sample
	rest := 0.0
	for i := range a.triangles {
		if area := a.triangles[i].worldArea(); area > 0 {
			samples = append(samples, sample{math.Sqrt(math.Abs(a.triangles[i].texelArea()) / area), area})
			rest += area / 2
		}
	}
	slices.SortFunc(samples, func(p, q sample) int { return cmp.Compare(p.density, q.density) })
	for _, s := range samples {
		if rest -= s.area; rest <= 0 {
			return s.density
		}
	}
	return 0
}

// checkStretch fails unless one density is within a factor of every triangle's, in every direction.
// It leaves out what snapping and rounding dominate: narrow charts and thin triangles.
func (a *audit) checkStretch(t failer, factor float64) {
	t.Helper()
	lowest, highest := math.Inf(1), 0.0
	for i := range a.triangles {
		laid := &a.triangles[i]
		bounds := a.bounds[laid.chart]
		if min(bounds.width(), bounds.height()) < 8 || math.Abs(laid.texelArea()) < 0.02*(bounds.width()+bounds.height()) {
			continue
		}
		least, most := laid.densities()
		lowest, highest = min(lowest, least), max(highest, most)
	}
	if highest > lowest*factor*factor {
		t.Fatalf("densities run from %g to %g texels a metre", lowest, highest)
	}
}
