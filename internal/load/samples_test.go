package load

import (
	"reflect"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/scene"
)

func TestEveryPackagingOfABoxGivesOneScene(t *testing.T) {
	box := func(name string) *scene.Scene {
		s := mustLoad(t, outside.Shared(t, "data/gltf/Box/"+name)).Scene
		s.Meshes[0].Parts[0].Unread = nil // it refers to the file
		return s
	}
	want := box("glTF-Binary/Box.glb")
	for _, name := range []string{"glTF/Box.gltf", "glTF-Embedded/Box.gltf"} {
		if !reflect.DeepEqual(box(name), want) {
			t.Errorf("%s differs from the GLB", name)
		}
	}
}

func BenchmarkFile(b *testing.B) {
	for _, name := range []string{"level.glb", "staircase.glb"} {
		b.Run(name, func(b *testing.B) {
			path := outside.Shared(b, "bench/"+name)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := File(path); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
