package kiln_test

// Judging the maps of the surface at every kind of site.

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// surfaceClaim is the value of a map at a point, which must be a vertex. A map of one channel reads as a grey.
type surfaceClaim struct {
	name       string
	at, normal vec
	want       vec
}

// surfaceTiles cuts quads into smaller ones, to give them vertices.
func surfaceTiles(across int, quads ...quad) (tiles []quad) {
	for _, q := range quads {
		for i := range across * across {
			u, v, step := float64(i%across), float64(i/across), 1/float64(across)
			tiles = append(tiles, q.part(u*step, (u+1)*step, v*step, (v+1)*step))
		}
	}
	return tiles
}

func surfaceValue[T float32 | float64](values []T) (value vec) {
	for c := range value {
		value[c] = float64(values[c%len(values)])
	}
	return value
}

// showing makes the first page of a map the one that is read.
func (b *baked) showing(name string) *baked {
	i := slices.IndexFunc(b.Files, func(file kiln.File) bool { return file.Image != nil && file.Output == name })
	file := b.Files[i]
	pictures, err := encode.Read(b.file(file.Name), file.Format, []maps.Output{{Name: name, Channels: file.Channels}},
		[]encode.Coding{{Encoding: file.Encoding, Scale: file.Scale, Bias: file.Bias}})
	must(b.tb, err)
	stored := pictures[0].Levels[0]
	b.pages = []*pixels.Image{pixels.New(stored.Width, stored.Height, 3)}
	for i := range stored.Width * stored.Height {
		copy(b.pages[0].Values[3*i:], surfaceValue(stored.At(i%stored.Width, i/stored.Width)).float32s())
	}
	return b
}

// surfaceAtVertex reads an attribute of scene.glb.
func (b *baked) surfaceAtVertex(c surfaceClaim) vec {
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(b.tb, err)
	doc := source.Document
	for i, instance := range source.Scene.Instances {
		part := &source.Scene.Meshes[instance.Mesh].Parts[0]
		accessor := doc.Meshes[doc.Nodes[source.Nodes[i]].Mesh].Primitives[0].Attributes.Find("_" + strings.ToUpper(c.name))
		for _, triangle := range part.Triangles {
			place := func(k int) vec { return instance.WorldFromObject.Point(part.Positions[triangle[k]]) }
			facing := place(1).sub(place(0)).cross(place(2).sub(place(0))).unit().dot(c.normal)
			for k, vertex := range triangle {
				if accessor != gltf.None && place(k).sub(c.at).length() < 1e-4 && math.Abs(facing) > 0.95 {
					elements := doc.Elements(accessor)
					return surfaceValue(elements.Floats()[int(vertex)*elements.Width():][:elements.Width()])
				}
			}
		}
	}
	b.tb.Fatalf("no vertex at %v has %s", c.at, c.name)
	return vec{}
}

// surfaceTrial bakes at some kinds of site, or at all. Probes float a little over the claims' points.
func surfaceTrial(t *testing.T, s *stage, slack float64, claims []surfaceClaim, kinds ...string) {
	t.Helper()
	var points [][]float64
	for _, c := range claims {
		point := c.at.add(c.normal.scale(1e-3))
		s.job.Maps, points = append(s.job.Maps, c.name), append(points, point[:])
	}
	if kinds == nil {
		kinds = []string{"texels", "vertices", "probes"}
	}
	s.job.Samples = 0
	whole := s.save()
	for _, kind := range kinds {
		var read func(i int, c surfaceClaim) vec
		switch s.job = whole; kind {
		case "texels":
			s.job.Format = "exr"
			b := bake(t, s.job)
			read = func(_ int, c surfaceClaim) vec { return b.showing(c.name).at(c.at, c.normal) }
		case "vertices":
			s.job.At, s.job.Size = kind, 0
			b := bake(t, s.job)
			read = func(_ int, c surfaceClaim) vec { return b.surfaceAtVertex(c) }
		default:
			s.job.Size, s.job.Inside = 0, "keep"
			s.probesAt(points...)
			p := bakeProbes(t, s.job)
			read = func(i int, c surfaceClaim) vec {
				values := p.Probes[i].maps
				if renamed := values[c.name+"-map"]; renamed != nil {
					return vec(renamed)
				}
				return surfaceValue(values[c.name])
			}
		}
		for i, c := range claims {
			if got := read(i, c); !(got.sub(c.want).length() <= slack*max(c.want.length(), 1)) {
				t.Errorf("at %s, %s at %.3g is %.4g, want %.4g", kind, c.name, c.at, got, c.want)
			}
		}
	}
}
