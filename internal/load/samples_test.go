package load

import (
	"os"
	"path/filepath"
	"testing"
)

// sharedFolder holds real scenes that are not part of the repository.
const sharedFolder = "../../../shared"

func BenchmarkFile(b *testing.B) {
	for _, name := range []string{"level.glb", "staircase.glb"} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(sharedFolder, "bench", name)
			if _, err := os.Stat(path); err != nil {
				b.Skip("the benchmark scenes are absent")
			}
			b.ReportAllocs()
			for b.Loop() {
				if _, err := File(path); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
