package kiln_test

import "testing"

func BenchmarkMillionVertices(b *testing.B) {
	s := vertexStage(b, 0)
	s.job.Quality, s.job.Method, s.job.Sky = "draft", "cached", "sun"
	s.vertexGrid("floor", matte(grey(0.5)), level(vec{}, 20, 20), 999)
	for i := range 25 {
		low := vec{float64(i%5*4 - 9), -0.1, float64(i/5*4 - 9)}
		s.add(matte(grey(0.7)), block(low, low.add(vec{1.5, 3, 1.5}))...)
	}
	job := s.save()
	for b.Loop() {
		result := bake(b, job)
		b.ReportMetric(float64(result.Paths)/float64(result.Layers[0].Sites), "paths/vertex")
	}
}
