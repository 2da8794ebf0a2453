package kiln_test

import (
	"fmt"
	"testing"

	"github.com/kiln-bake/kiln"
)

func benchmarkBake(b *testing.B, job kiln.Job) {
	job.Output = b.TempDir()
	var rays int64
	var lighting float64
	for b.Loop() {
		result := bake(b, job)
		rays, lighting = rays+result.Rays, lighting+result.Seconds["light"]
	}
	b.ReportMetric(float64(rays)/b.Elapsed().Seconds()/1e6, "Mrays/s")
	b.ReportMetric(1e3*lighting/float64(b.N), "light-ms/op")
}

func BenchmarkSmallBake(b *testing.B) {
	for _, method := range []string{"cached", "path"} {
		b.Run(method, func(b *testing.B) {
			job := porch(b)
			job.Method, job.Size, job.Samples = method, 256, 64
			benchmarkBake(b, job)
		})
	}
}

func BenchmarkLampCount(b *testing.B) {
	for _, count := range []int{10, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := newStage(b)
			s.add(pale(), room(vec{-6, 0, -6}, vec{6, 4, 6})...)
			s.scatterLamps(count)
			s.job.Size, s.job.Samples = 256, 64
			benchmarkBake(b, s.save())
		})
	}
}
