package export

import (
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

// storedDigest is in users' files. If it has to change, so does recipeVersion.
const storedDigest = "7137b172e482a3c"

var storedRecipe = atlas.Recipe{Size: 64, Mips: 2, Density: 12.5, Scales: 7}

func storedFile(t *testing.T, extras gltftest.Object) *load.Source {
	b := gltftest.New()
	b.Show(gltftest.Object{"attributes": gltftest.Object{
		"POSITION": b.Floats(3, 0, 0, 0, 2, 0, 0, 0, 3, 1), "TEXCOORD_0": b.Floats(2, 0, 0, 1, 0, 0, 1), "TEXCOORD_1": b.Floats(2, 0.1, 0.2, 0.9, 0.2, 0.1, 0.7),
	}})["translation"] = []float64{1, 2, 3}
	b.Root["asset"] = gltftest.Object{"version": "2.0", "extras": extras}
	return loadBytes(t, b.GLB())
}

func TestTheRecordIsWrittenAsItAlwaysWas(t *testing.T) {
	source := storedFile(t, gltftest.Object{})
	layout := plan{pages: 1, keep: true}.layout(source.Scene)
	layout.Size, layout.Recipe = storedRecipe.Size, &storedRecipe
	written, _ := unwrap(t, source, layout, Sets{Lightmap: true})
	const want = `{"lightmapSize":64,"lightmapAtlas":{"version":1,"digest":"` + storedDigest + `","mips":2,"scales":7,"density":12.5}}`
	if got := atlasExtras(written); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyARecordOfThisVersionIsRead(t *testing.T) {
	for _, version := range []any{1, 2, "1", nil} {
		source := storedFile(t, gltftest.Object{
			"lightmapSize": 64, "lightmapAtlas": gltftest.Object{"version": version, "digest": storedDigest, "mips": 2, "scales": 7, "density": 12.5},
		})
		record, err := RecordOf(source)
		known := version == 1
		if err != nil || record.Size != 64 || HasRecipe(source) != known || (record.Recipe != nil) != known || known && *record.Recipe != storedRecipe {
			t.Errorf("version %#v gives %+v, %v", version, record, err)
		}
	}
}
