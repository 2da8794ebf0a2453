// Package bake drives a bake: it prepares the scene, then measures its sites tile by tile.
package bake

import (
	"runtime/debug"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/tangent"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Bake is a scene that is ready to be measured.
type Bake struct {
	Settings
	World *trace.World
	Flat  *scene.Flat
	// Scene is the one that was given, with the triangles divided as the sheets need.
	Scene *scene.Scene
	// Sheets runs parallel to Atlases. Layout is all of them merged for the export, their pages numbered on.
	Sheets   []*atlas.Layout
	Layout   *atlas.Layout
	Warnings []string
	// Tangents are those of the layer that was last entered, or nil if its maps need none.
	Tangents *tangent.Frames

	layers []*Layer // those that are bound
	layer  *Layer
	// whole is the world with its cache, while World is one without. lone is for sites that receive nothing.
	whole, lone *trace.World
	// streams counts the calls of Measure in this layer.
	streams     uint32
	earlierRays int64
	texels      *site.Texels
	workers     []worker
	large       bool
}

// reclaim hands back what a stage has finished with, before the next takes more.
func (b *Bake) reclaim() {
	if b.large {
		debug.FreeOSMemory()
	}
}

func newBake(s *scene.Scene, settings Settings) (*Bake, error) {
	triangles, err := s.CountTriangles()
	return &Bake{Settings: settings, workers: make([]worker, settings.Device.Workers(settings.Threads)), large: triangles > bvh.LargeScene}, err
}
