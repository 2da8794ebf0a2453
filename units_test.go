package kiln_test

import (
	"bytes"
	"math"
	"testing"
)

func TestBlenderUnitsDivideTheLampsAlone(t *testing.T) {
	lightmap := func(units string, candela float64) *baked {
		s := newStage(t)
		fromBlender("4.0.44", candela, 5)(s)
		s.sun(grey(candela), up.add(vec{1, 0, 0}))
		s.job.Units, s.job.Sky = units, "0.5"
		return bake(t, s.save())
	}
	mended, plain := lightmap("blender", 2*683), lightmap("gltf", 2)
	for i, want := range plain.lightmap().Values {
		if got := mended.lightmap().Values[i]; math.Abs(float64(got-want)) > 0.002*float64(want) {
			t.Fatalf("value %d is %g, want %g", i, got, want)
		}
	}
	if !bytes.Contains(mended.file("scene.glb"), []byte("1366")) {
		t.Error("scene.glb has lost the lamps' own strength")
	}
}
