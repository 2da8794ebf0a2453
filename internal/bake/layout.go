package bake

import (
	"context"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

// LayOut makes the atlas alone, and returns it with all warnings.
func LayOut(ctx context.Context, s *scene.Scene, settings Settings) (*atlas.Layout, []string, error) {
	if _, err := s.CountTriangles(); err != nil {
		return nil, nil, err
	}
	layout, err := atlas.Build(ctx, s, settings.Atlas)
	if err != nil {
		return nil, nil, err
	}
	return layout, layout.Warnings, nil
}
