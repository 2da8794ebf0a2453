package main

import (
	"bytes"
	"os"
	"testing"
)

func TestCommittedSceneIsCurrent(t *testing.T) {
	committed, err := os.ReadFile("../courtyard.glb")
	if err != nil {
		t.Fatal(err)
	}
	var built bytes.Buffer
	if err := writeGLB(&built, build()); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(built.Bytes(), committed) {
		t.Error("courtyard.glb is out of date; run go generate ./examples/...")
	}
}

func TestSolidHasOnlyItsSkin(t *testing.T) {
	// Two overlapping boxes make a 3 x 1 x 1 bar, and a square hole is cut through it.
	m := standing("Bar", func(m *mesh, s *solid) {
		s.fill(m.of(timber), span{0, 2}, span{1, 2}, span{0, 1})
		s.fill(m.of(timber), span{1, 3}, span{1, 2}, span{0, 1})
		s.carve(around(1.5, 0.5), around(1.5, 0.5), span{-1, 2})
	})
	var area, volume float64
	bar := m.of(timber)
	for i := 0; i < len(bar.indices); i += 3 {
		a, b, c := bar.vertices[bar.indices[i]], bar.vertices[bar.indices[i+1]], bar.vertices[bar.indices[i+2]]
		doubleArea := b.position.minus(a.position).cross(c.position.minus(a.position))
		area += doubleArea.dot(a.normal)
		volume += doubleArea.dot(a.position)
	}
	if area /= 2; area != 15.5 {
		t.Errorf("the area is %g, want 15.5", area)
	}
	if volume /= 6; volume != 2.75 {
		t.Errorf("the volume inside the faces is %g, want 2.75", volume)
	}
}
