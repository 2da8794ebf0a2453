package scene

import (
	"context"
	"errors"
	"fmt"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

const (
	// MaxTriangles is the most that a scene may place, counting each instance.
	MaxTriangles = 100_000_000
)

// Flat is a scene as the kernel sees it: every instance in world space.
type Flat struct {
	kernel.Scene
	// Origin is the world position of the kernel's zero.
	Origin [3]float64
	// Runs holds each placed part, in the order of the triangles.
	Runs     []Run
	Warnings []string

	source         *Scene
	slots          [][]int // by material: the UV set that each slot holds
	imageOfTexture []int
	warned         map[string]bool
}

// Run is one part of one instance. Its triangles keep their order; a mirrored run's have their last two corners swapped.
type Run struct {
	Instance, Mesh, Part       int
	FirstVertex, FirstTriangle uint32
	Mirrored                   bool
}

// CountTriangles refuses a scene with none, or with too many.
func (s *Scene) CountTriangles() (int, error) {
	var vertices, triangles int
	for i := range s.Instances {
		for _, part := range s.Meshes[s.Instances[i].Mesh].Parts {
			vertices, triangles = vertices+len(part.Positions), triangles+len(part.Triangles)
		}
		if triangles > MaxTriangles || vertices > 3*MaxTriangles {
			return 0, fmt.Errorf("the scene places more than %d triangles or %d vertices, which are the limits", MaxTriangles, 3*MaxTriangles)
		}
	}
	if triangles == 0 {
		return 0, errors.New("the scene has no triangles to bake")
	}
	return triangles, nil
}

// Flatten places the geometry and the materials. Textures and lights follow with LoadTextures and then AddLights,
// which only need to be done before shading. The scene must have passed CountTriangles.
func (s *Scene) Flatten(ctx context.Context, threads int) (*Flat, error) {
	f := &Flat{source: s, warned: map[string]bool{}}
	slots := f.addMaterials()
	if s.Glossy {
		f.addGloss()
	}
	f.addVariants()
	var vertices, triangles int
	colored := false
	for i := range s.Instances {
		instance := &s.Instances[i]
		for p := range s.Meshes[instance.Mesh].Parts {
			part := &s.Meshes[instance.Mesh].Parts[p]
			f.Runs = append(f.Runs, Run{i, instance.Mesh, p, uint32(vertices), uint32(triangles), instance.WorldFromObject.Mirrors()})
			vertices, triangles, colored = vertices+len(part.Positions), triangles+len(part.Triangles), colored || part.Colors != nil
		}
	}
	if err := f.chooseOrigin(); err != nil {
		return nil, err
	}
	f.Vertices, f.Triangles = make([]kernel.Vertex, vertices), make([]kernel.Triangle, triangles)
	f.UVs = make([]kernel.Vec2, slots*vertices)
	if colored {
		f.Colors = make([]kernel.Color, vertices)
	}
	return f, parallel.Spans(ctx, threads, len(f.Runs), len(f.Runs)/256+1, func(_, start, end int) {
		for _, run := range f.Runs[start:end] {
			f.place(run)
		}
	})
}

// Follow makes the runs refer to another scene, whose instances have the same vertices and triangles.
func (f *Flat) Follow(s *Scene) {
	f.source = s
	for i := range f.Runs {
		f.Runs[i].Mesh = s.Instances[f.Runs[i].Instance].Mesh
	}
}

// RunOf returns the run that holds a triangle.
func (f *Flat) RunOf(triangle uint32) *Run {
	return &f.Runs[sort.Search(len(f.Runs), func(i int) bool { return f.Runs[i].FirstTriangle > triangle })-1]
}

func (f *Flat) partOf(run Run) *Part {
	return &f.source.Meshes[run.Mesh].Parts[run.Part]
}

func (f *Flat) place(run Run) {
	part := f.partOf(run)
	worldFromObject := &f.source.Instances[run.Instance].WorldFromObject
	forNormals := worldFromObject.ForNormals()
	vertices := f.Vertices[run.FirstVertex:][:len(part.Positions)]
	for i, p := range part.Positions {
		vertices[i].Position = f.local(worldFromObject.Point(p))
	}
	for i, n := range part.Normals {
		vertices[i].Normal = unit(forNormals.Vector(n))
	}
	worn := f.source.MaterialOf(run.Instance, run.Part)
	for slot, set := range f.slots[worn] {
		for i, uv := range part.UVSet(set) {
			f.UVs[slot*len(f.Vertices)+int(run.FirstVertex)+i] = kernel.Vec2{X: uv[0], Y: uv[1]}
		}
	}
	if f.Colors != nil {
		for i := range vertices {
			color := [4]float32{1, 1, 1, 1}
			if part.Colors != nil {
				color = f.source.Materials[worn].WhiteVertices.whiten(part.Colors[i])
			}
			f.Colors[int(run.FirstVertex)+i] = reflectance(color)
		}
	}
	material := f.materialOf(run)
	for i, t := range part.Triangles {
		t = run.Wind(t)
		f.Triangles[int(run.FirstTriangle)+i] = kernel.Triangle{
			A: run.FirstVertex + t[0], B: run.FirstVertex + t[1], C: run.FirstVertex + t[2], Material: material,
		}
	}
}

// Wind puts a triangle's corners in the order that the kernel has them.
func (r Run) Wind(corners [3]uint32) [3]uint32 {
	if r.Mirrored {
		corners[1], corners[2] = corners[2], corners[1]
	}
	return corners
}

func (f *Flat) local(p [3]float64) kernel.Vec3 {
	return kernel.Vec3{X: float32(p[0] - f.Origin[0]), Y: float32(p[1] - f.Origin[1]), Z: float32(p[2] - f.Origin[2])}
}

func vec3(v [3]float32) kernel.Vec3 { return kernel.Vec3{X: v[0], Y: v[1], Z: v[2]} }

// unit leaves a zero vector zero.
func unit(v [3]float64) kernel.Vec3 { return VecOf(v).Unit().Narrow() }

// Kinds lists the triangles that rays must find: those that stop every ray, those that may let light through, and
// those that cast nothing.
type Kinds struct{ Solid, Sheer, Veils []uint32 }

// Kinds leaves out the triangles without area, and those that take no part at all.
func (f *Flat) Kinds() (k Kinds) {
	const absent = CastsNothing | BouncesNothing | Unbaked
	k.Solid = make([]uint32, 0, len(f.Triangles))
	for _, run := range f.Runs {
		list, flags := &k.Solid, f.Materials[f.materialOf(run)].Flags
		switch {
		case f.source.Instances[run.Instance].Role == absent && flags&kernel.Glows == 0:
			continue
		case flags&kernel.CastsNothing != 0:
			list = &k.Veils
		case flags&kernel.Sheer != 0:
			list = &k.Sheer
		}
		for i := range uint32(len(f.partOf(run).Triangles)) {
			if f.Area(run.FirstTriangle+i) != 0 {
				*list = append(*list, run.FirstTriangle+i)
			}
		}
	}
	return k
}
