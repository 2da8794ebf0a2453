package load

import (
	"reflect"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
)

func TestEveryPackagingOfABoxGivesOneScene(t *testing.T) {
	want := mustLoad(t, outside.Shared(t, "data/gltf/Box/glTF-Binary/Box.glb")).Scene
	for _, name := range []string{"glTF/Box.gltf", "glTF-Embedded/Box.gltf"} {
		if got := mustLoad(t, outside.Shared(t, "data/gltf/Box/"+name)).Scene; !reflect.DeepEqual(got, want) {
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
