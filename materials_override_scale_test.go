package kiln

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

// It counts the memory that is asked for, which unlike time does not depend on the machine.
func TestAnOverrideForEachObjectTakesWorkInProportion(t *testing.T) {
	work := func(count int) uint64 {
		s, job := &scene.Scene{Materials: []scene.Material{{Name: "Paint"}}, Meshes: []scene.Mesh{{Parts: []scene.Part{{}}}}}, Job{}
		for i := range count {
			s.Instances = append(s.Instances, scene.Instance{Name: fmt.Sprint(i)})
			job.Overrides = append(job.Overrides, Material{Name: "Paint", Objects: []string{fmt.Sprint(i)}, Metallic: new(float64(i))})
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := job.applyOverrides(s)
		runtime.ReadMemStats(&after)
		for i := range count {
			if got := s.Materials[s.MaterialOf(i, 0)].Metallic; err != nil || got != float32(i) {
				t.Fatalf("object %d has the value %v: %v", i, got, err)
			}
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := work(500), work(4000); many > 16*few {
		t.Errorf("8 times the objects take %d times the memory", many/few)
	}
}
