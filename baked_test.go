package kiln_test

// Reading a bake back from its files, as an engine does.

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
)

// baked is a finished bake.
type baked struct {
	*kiln.Result
	tb testing.TB

	level int
	pages []*pixels.Image
	faces []face
}

// face is a triangle of scene.glb, in the world.
type face struct {
	corner, toB, toC, normal vec
	uvs                      [3][2]float32
	page                     int
}

// bake runs a job, into a new folder unless it names one.
func bake(tb testing.TB, job kiln.Job) *baked {
	tb.Helper()
	if job.Output == "" {
		job.Output = tb.TempDir()
	}
	if t, isTest := tb.(*testing.T); isTest && job.Device+job.Kernel == "" {
		job.Device = chosenDevice(t)
	}
	result, err := kiln.Bake(tb.Context(), job, nil)
	must(tb, err)
	return &baked{Result: result, tb: tb}
}

func eachMethod(t *testing.T, test func(t *testing.T, method string)) {
	t.Helper()
	for _, method := range []string{"cached", "path"} {
		t.Run(method, func(t *testing.T) { test(t, method) })
	}
}

func (b *baked) file(name string) []byte {
	data, err := os.ReadFile(filepath.Join(b.Settings.Output, name))
	must(b.tb, err)
	return data
}

func (b *baked) image(name string) *pixels.Image {
	image, err := exr.Decode(b.file(name))
	must(b.tb, err)
	return image
}

func (b *baked) lightmap() *pixels.Image { return b.page(0) }

// page returns a page at the chosen level.
func (b *baked) page(number int) *pixels.Image {
	if b.pages == nil {
		for _, file := range b.Files {
			if file.Image != nil && file.Level == b.level {
				b.pages = append(b.pages, b.image(file.Name))
			}
		}
	}
	return b.pages[number]
}

func (b *baked) surfaces() []face {
	if b.faces != nil {
		return b.faces
	}
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(b.tb, err)
	pages := map[int]int{}
	for _, placed := range b.Instances {
		pages[placed.Node] = placed.Page
	}
	for number, instance := range source.Scene.Instances {
		page, placed := pages[source.Nodes[number]]
		if !placed {
			continue
		}
		for _, part := range source.Scene.Meshes[instance.Mesh].Parts {
			for _, triangle := range part.Triangles {
				f := face{page: page}
				var corners [3]vec
				for i, vertex := range triangle {
					corners[i], f.uvs[i] = instance.WorldFromObject.Point(part.Positions[vertex]), part.UVSet(scene.LightmapSet)[vertex]
				}
				f.corner, f.toB, f.toC = corners[0], corners[1].sub(corners[0]), corners[2].sub(corners[0])
				if f.normal = f.toB.cross(f.toC).unit(); instance.WorldFromObject.Mirrors() {
					f.normal = f.normal.scale(-1)
				}
				b.faces = append(b.faces, f)
			}
		}
	}
	return b.faces
}

// on filters the lightmap bilinearly, at the weights of a face's second and third corners.
func (b *baked) on(f *face, second, third float64) (light vec) {
	page := b.page(f.page)
	var at [2]float64
	for axis := range at {
		uv := float64(f.uvs[0][axis])*(1-second-third) + float64(f.uvs[1][axis])*second + float64(f.uvs[2][axis])*third
		at[axis] = uv*float64(page.Width) - 0.5
	}
	for corner := range 4 {
		x, y := math.Floor(at[0])+float64(corner%2), math.Floor(at[1])+float64(corner/2)
		texel := page.At(min(max(int(x), 0), page.Width-1), min(max(int(y), 0), page.Height-1))
		weight := (1 - math.Abs(at[0]-x)) * (1 - math.Abs(at[1]-y))
		light = light.add(vec{float64(texel[0]), float64(texel[1]), float64(texel[2])}.scale(weight))
	}
	return light
}

// at returns the light at a point of the surface that has some normal.
func (b *baked) at(p, normal vec) vec {
	const rounding = 1e-4
	for i := range b.surfaces() {
		f := &b.faces[i]
		if f.normal.dot(normal) < 0.99 {
			continue
		}
		offset, cross := p.sub(f.corner), f.toB.cross(f.toC)
		second, third := offset.cross(f.toC).dot(cross)/cross.dot(cross), f.toB.cross(offset).dot(cross)/cross.dot(cross)
		if min(second, third, 1-second-third) > -rounding && math.Abs(offset.dot(f.normal)) < rounding*f.toB.length() {
			return b.on(f, second, third)
		}
	}
	b.tb.Fatalf("scene.glb has no surface at %v that faces %v", p, normal)
	return vec{}
}

// over returns the mean light on a part of a surface.
func (b *baked) over(q quad) vec {
	normal := q.normal()
	return meanOver(q, func(p vec) vec { return b.at(p, normal) })
}

func meanOver(q quad, value func(vec) vec) (total vec) {
	points := q.points()
	for _, p := range points {
		total = total.add(value(p))
	}
	return total.scale(1 / float64(len(points)))
}

// overall returns the mean light on all surfaces, by area.
func (b *baked) overall() vec {
	var total vec
	var area float64
	for i := range b.surfaces() {
		f := &b.faces[i]
		weight := f.toB.cross(f.toC).length()
		// The middles of the upright ones among the small triangles that rule the face.
		across := min(int(8*math.Sqrt(weight))+1, 32)
		for row := range across {
			for column := range across - row {
				share := weight / float64(across*(across+1)/2)
				total = total.add(b.on(f, (float64(column)+1.0/3)/float64(across), (float64(row)+1.0/3)/float64(across)).scale(share))
				area += share
			}
		}
	}
	return total.scale(1 / area)
}
