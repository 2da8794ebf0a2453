package model

import "testing"

func TestSolidHasOnlyItsSkin(t *testing.T) {
	timber := new(Material)
	// Two overlapping boxes make a 3 x 1 x 1 bar, and a square hole is cut through it.
	m := Standing("Bar", func(m *Mesh, s *Solid) {
		s.Fill(m.Of(timber), Span{0, 2}, Span{1, 2}, Span{0, 1})
		s.Fill(m.Of(timber), Span{1, 3}, Span{1, 2}, Span{0, 1})
		s.Carve(Around(1.5, 0.5), Around(1.5, 0.5), Span{-1, 2})
	})
	var area, volume float64
	bar := m.Of(timber)
	for i := 0; i < len(bar.indices); i += 3 {
		a, b, c := bar.vertices[bar.indices[i]], bar.vertices[bar.indices[i+1]], bar.vertices[bar.indices[i+2]]
		doubleArea := b.Position.Minus(a.Position).Cross(c.Position.Minus(a.Position))
		area += doubleArea.Dot(a.Normal)
		volume += doubleArea.Dot(a.Position)
	}
	if area /= 2; area != 15.5 {
		t.Errorf("the area is %g, want 15.5", area)
	}
	if volume /= 6; volume != 2.75 {
		t.Errorf("the volume inside the faces is %g, want 2.75", volume)
	}
}
