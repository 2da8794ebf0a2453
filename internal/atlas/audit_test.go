// An audit of a layout from its UVs alone. It shares no rasteriser or chart numbering with the code that it judges.

package atlas

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// failer is what testing.T, testing.B and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// laidTriangle is a triangle of an instance, in the world and on the page.
type laidTriangle struct {
	instance, chart, page int
	a, b                  scene.Vec // two edges
	texels                [3]vec2   // with texel centres at whole numbers
}

func (l *laidTriangle) worldArea() float64 { return l.a.Cross(l.b).Length() / 2 }

func (l *laidTriangle) texelArea() float64 {
	return cross2(l.texels[1]-l.texels[0], l.texels[2]-l.texels[0]) / 2
}

// isLine reports whether the triangle covers nothing, on the page or in the world.
func (l *laidTriangle) isLine() bool {
	return math.Abs(l.texelArea()) <= 1e-4*(length2(l.texels[1]-l.texels[0])+length2(l.texels[2]-l.texels[0])) ||
		l.worldArea() <= 1e-6*(l.a.Dot(l.a)+l.b.Dot(l.b))
}

// densities returns the least and most texels a metre, over all directions.
func (l *laidTriangle) densities() (least, most float64) {
	length := l.a.Length()
	alongX := times2(l.texels[1]-l.texels[0], 1/length)
	alongY := times2(l.texels[2]-l.texels[0]-times2(alongX, l.a.Dot(l.b)/length), length/(2*l.worldArea()))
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
	return buildBuried(t, s, options, nil)
}

func buildBuried(t failer, s *scene.Scene, options Options, buried func(instance, part, triangle int) bool) *audit {
	t.Helper()
	plan, err := NewPlan(context.Background(), s, options)
	if err != nil {
		t.Fatalf("NewPlan: %v", err)
	}
	layout, err := plan.Build(context.Background(), s, buried)
	if err != nil {
		t.Fatalf("Build: %v", err)
	}
	a := &audit{Layout: layout, bounds: map[int]*box{}}
	for i := range s.Instances {
		a.addInstance(t, s, i)
		if plan.Kept(i) != layout.Instances[i].Kept {
			t.Fatalf("the plan was wrong about keeping instance %d", i)
		}
	}
	a.checkOverlap(t)
	a.checkOwners(t, options.Mips)
	return a
}

// addInstance takes triangles that share a UV, at nearly one position, for one chart, and all those without area for another.
func (a *audit) addInstance(t failer, s *scene.Scene, i int) {
	instance, first, unmoved := &s.Instances[i], len(a.triangles), scene.Identity()
	type place struct {
		uv   [2]float32
		page int
	}
	type visitor struct {
		position scene.Vec
		triangle int
	}
	visitors, near := map[place][]visitor{}, 2*nearness(&s.Meshes[instance.Mesh])
	root := func(n int) int {
		for a.triangles[n].chart != n {
			a.triangles[n].chart = a.triangles[a.triangles[n].chart].chart
			n = a.triangles[n].chart
		}
		return n
	}
	join := func(at place, position scene.Vec, n int) {
		known := false
		for _, other := range visitors[at] {
			if other.position.Sub(position).Length() <= near {
				a.triangles[root(n)].chart, known = root(other.triangle), known || other.position == position
			}
		}
		if !known {
			visitors[at] = append(visitors[at], visitor{position, n})
		}
	}
	for p, cut := range a.Meshes[instance.Mesh] {
		part := &s.Meshes[instance.Mesh].Parts[p]
		for k, original := range part.Triangles {
			n := len(a.triangles)
			a.triangles = append(a.triangles, laidTriangle{instance: i, chart: n, page: a.Instances[i].PageOf(p, cut.Triangles[k][0])})
			laid := &a.triangles[n]
			laid.a, laid.b = edgesOf(part, original, &instance.WorldFromObject)
			for corner, v := range cut.Triangles[k] {
				if (cut.Sources == nil && v != original[corner]) || (cut.Sources != nil && cut.Sources[v] != original[corner]) {
					t.Fatalf("corner %d of triangle %d has another vertex after cutting", corner, k)
				}
				if a.Instances[i].PageOf(p, v) != laid.page || laid.page >= a.Pages {
					t.Fatalf("triangle %d is not on one of the pages", k)
				}
				uv := a.Instances[i].UVs[p][v]
				laid.texels[corner] = times2(toVec2(uv), float64(a.Size)) - (0.5 + 0.5i)
				join(place{uv, laid.page}, scene.VecOf(part.Positions[original[corner]]), n)
				if e, f := edgesOf(part, original, &unmoved); e.Cross(f).Length() <= 1e-5*(e.Dot(e)+f.Dot(f)) {
					join(place{uv, laid.page}, scene.Vec{X: math.MaxFloat32}, n)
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

// eachRead visits the texels of a mip level that bilinear reads of a triangle touch.
func (a *audit) eachRead(t failer, laid *laidTriangle, level int, visit func(x, y int)) {
	bounds, last := emptyBox, float64(a.Size>>level-1)
	var corners [3]vec2
	for k, p := range laid.texels {
		p = times2(p+0.5+0.5i, 1/float64(int(1)<<level)) - (0.5 + 0.5i)
		if !(real(p) >= 0 && imag(p) >= 0 && real(p) <= last && imag(p) <= last) {
			t.Fatalf("a read at texel %v of level %d leaves the page", p, level)
		}
		corners[k] = p
		bounds.include(p)
	}
	for y := int(bounds.top); y <= int(math.Ceil(bounds.bottom)); y++ {
		for x := int(bounds.left); x <= int(math.Ceil(bounds.right)); x++ {
			if c := complex(float64(x), float64(y)); intersect(corners[:], []vec2{c - 1 - 1i, c + 1 - 1i, c + 1 + 1i, c - 1 + 1i}, 0) {
				visit(x, y)
			}
		}
	}
}

// checkOwners fails if reads of two charts, at any levels, draw on one full-size texel or, with mips, one 4x4 block.
func (a *audit) checkOwners(t failer, mips int) {
	t.Helper()
	unit := 1
	if mips > 0 {
		unit = 4
	}
	side := a.Size / unit
	owners := make([]int32, a.Pages*side*side)
	for n := range a.triangles {
		laid := &a.triangles[n]
		for level := range mips + 1 {
			a.eachRead(t, laid, level, func(left, top int) {
				for y := top << level / unit; y*unit < (top+1)<<level; y++ {
					for x := left << level / unit; x*unit < (left+1)<<level; x++ {
						owner := &owners[(laid.page*side+y)*side+x]
						if *owner != 0 && int(*owner) != laid.chart+1 {
							t.Fatalf("texel %d, %d of level %d is read by the charts of triangles %d and %d", left, top, level, *owner-1, n)
						}
						*owner = int32(laid.chart + 1)
					}
				}
			})
		}
	}
}

func (a *audit) checkOverlap(t failer) {
	t.Helper()
	readers := make([][]int32, a.Pages*a.Size*a.Size)
	for n := range a.triangles {
		laid := &a.triangles[n]
		if laid.isLine() {
			continue
		}
		a.eachRead(t, laid, 0, func(x, y int) {
			here := &readers[(laid.page*a.Size+y)*a.Size+x]
			for _, m := range *here {
				if other := &a.triangles[m]; intersect(laid.texels[:], other.texels[:], 0.01) {
					t.Fatalf("triangles %d and %d overlap: %v and %v", m, n, other.texels, laid.texels)
				}
			}
			*here = append(*here, int32(n))
		})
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
