package bvh

import "testing"

const benchmarkTriangles = 200000

func BenchmarkBuild(b *testing.B) {
	scene, triangles := soup(seeded(1), benchmarkTriangles).scene()
	for b.Loop() {
		if _, err := Build(b.Context(), scene, triangles, Kernels()[0], 1); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)*benchmarkTriangles/1e6/b.Elapsed().Seconds(), "Mtriangles/s")
}

func BenchmarkTrace(b *testing.B) {
	const batches = 64 // too many rays for the branch predictor to learn
	m := soup(seeded(1), benchmarkTriangles)
	rays := raysThrough(m, seeded(2), batches*BatchSize)
	for _, k := range Kernels() {
		tree := m.tree(b, k)
		run := func(name string, query func(*Tree)) {
			b.Run(k.Name+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					sharedBatch.fill(rays[i%batches*BatchSize:][:BatchSize])
					query(tree)
				}
				b.ReportMetric(float64(b.N)*BatchSize/1e6/b.Elapsed().Seconds(), "Mrays/s")
			})
		}
		run("closest", sharedBatch.Closest)
		run("any", sharedBatch.Any)
	}
}

func BenchmarkBuildCompact(b *testing.B) {
	scene, triangles := soup(seeded(1), benchmarkTriangles).scene()
	for b.Loop() {
		if _, err := BuildCompact(b.Context(), scene, triangles, 1); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)*benchmarkTriangles/1e6/b.Elapsed().Seconds(), "Mtriangles/s")
}
