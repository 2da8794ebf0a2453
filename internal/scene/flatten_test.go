package scene

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// placing returns a scene of one triangle, whose normals are those of its front, in some places.
func placing(transforms ...Transform) *Scene {
	part := Part{Positions: [][3]float32{{}, {1, 0, 0}, {0, 1, 0}}, Normals: [][3]float32{{0, 0, 1}, {0, 0, 1}, {0, 0, 1}}, Triangles: [][3]uint32{{0, 1, 2}}}
	s := &Scene{Meshes: []Mesh{{Parts: []Part{part}}}, Materials: []Material{{}}}
	for _, transform := range transforms {
		s.Instances = append(s.Instances, Instance{Name: "shard", WorldFromObject: transform})
	}
	return s
}

func TestWindingAndNormalsAgreeUnderAnyTransform(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		var transform Transform
		for i := range 12 {
			transform[i/4][i%4] = float64(rapid.IntRange(-9, 9).Draw(t, "entry"))
		}
		flat, err := placing(transform).Flatten(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		a, b, c := flat.Corners(0)
		front, normal := b.Sub(a).Cross(c.Sub(a)).Unit(), flat.Vertices[0].Normal
		outward := unit(transform.Vector([3]float32{0, 0, 1}))
		if !(front.Sub(normal).Length() < 1e-5) || front.Dot(outward) < -1e-5 {
			t.Fatalf("the front faces %v and the normal %v; what was in front now lies toward %v", front, normal, outward)
		}
	})
}

func TestTooWideASceneNamesTheObject(t *testing.T) {
	stray := Identity()
	stray[1][3] = 2 * MaxExtent
	if _, err := placing(Identity(), stray).Flatten(t.Context(), 1); err == nil || !strings.Contains(err.Error(), `"shard"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestADamagedImageIsNamed(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	// The header alone is read first, so cut both inside and after it.
	for _, length := range []int{0, 12, file.Len() - 20} {
		s := placing(Identity())
		s.Images = []Image{{Name: "brick.png", Data: file.Bytes()[:length]}}
		s.Materials[0].BaseColorTexture = &Texture{}
		flat, err := s.Flatten(t.Context(), 1)
		if err == nil {
			err = flat.LoadTextures(t.Context(), 1)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "brick.png is damaged") {
			t.Errorf("%d bytes gave %v", length, err)
		}
	}
}

func TestScenesWithNoTrianglesOrTooManyAreRefused(t *testing.T) {
	crowd := placing(slices.Repeat([]Transform{Identity()}, 1<<10)...)
	if count, err := crowd.CountTriangles(); count != 1<<10 || err != nil {
		t.Errorf("counted %d triangles, with error %v", count, err)
	}
	crowd.Meshes[0].Parts[0].Triangles = make([][3]uint32, 1<<17)
	for want, s := range map[string]*Scene{"no triangles": placing(), "more than 100000000 triangles": crowd} {
		if _, err := s.CountTriangles(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
