package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// rayRace sets Kiln against Embree.
type rayRace struct {
	Scenes  []string `arg:"" help:"glTF or GLB files, or the built-in window and foliage."`
	Rays    int      `default:"3000000" help:"The most rays of each kind."`
	Repeats int      `default:"5" help:"Passes over the rays; the best counts."`
	Samples int      `default:"32" help:"Paths a texel in the bake that makes the rays."`
	Method  string   `default:"cached" enum:"cached,path" help:"The method of that bake."`
	Size    int      `default:"512" help:"The side of that bake's lightmap."`
}

// Run compares the tracers on each scene.
func (o *rayRace) Run() error {
	for _, path := range o.Scenes {
		if err := o.compare(path, os.Stdout); err != nil {
			return err
		}
	}
	return nil
}

// timing is one tracer's seconds, and the distances that it found, for closest-hit and then for shadow rays.
type timing struct {
	name      string
	build     float64
	seconds   [2]float64
	distances [2][]float32
}

func (o *rayRace) compare(path string, report io.Writer) error {
	r, err := o.record(path)
	if err != nil {
		return err
	}
	embree, err := o.timeEmbree(r)
	if err != nil {
		return err
	}
	table := fmt.Sprintf("%s: %d triangles, %d closest-hit and %d shadow rays; millions of rays a second\n", path, len(r.triangles), len(r.rays[0]), len(r.rays[1]))
	table += fmt.Sprintf("%-14s %9s %15s %15s %9s\n", "", "build ms", "closest", "shadow", "differ")
	table += r.row(embree, embree)
	for _, k := range bvh.Kernels() {
		if k.Name == "portable" && len(bvh.Kernels()) > 1 {
			continue // it would take longer than all the rest
		}
		ours, err := o.timeKernel(r, k)
		if err != nil {
			return err
		}
		table += r.row(ours, embree)
	}
	_, err = io.WriteString(report, table)
	return err
}

func (r *recording) row(t, embree *timing) string {
	row := fmt.Sprintf("%-14s %9.0f", t.name, 1000*t.build)
	for kind, rays := range r.rays {
		row += fmt.Sprintf(" %7.2f (%4.2fx)", float64(len(rays))/t.seconds[kind]/1e6, embree.seconds[kind]/t.seconds[kind])
	}
	return row + fmt.Sprintf(" %8.4f%%\n", 100*disagreement(t, embree))
}

// disagreement is the share of rays whose results differ by more than rounding.
func disagreement(a, b *timing) float64 {
	var differ, all float64
	for kind := range a.distances {
		for i, distance := range a.distances[kind] {
			if other := b.distances[kind][i]; distance != other && kernel.Abs(distance-other) > 1e-3*min(distance, other)+1e-4 {
				differ++
			}
			all++
		}
	}
	return differ / all
}

// timeKernel counts copying each ray in and its result out, as Embree's time does.
func (o *rayRace) timeKernel(r *recording, k bvh.Kernel) (*timing, error) {
	start := time.Now()
	tree, err := bvh.Build(context.Background(), r.scene, r.triangles, k, 1)
	if err != nil {
		return nil, err
	}
	t := &timing{name: "Kiln " + k.Name, build: time.Since(start).Seconds()}
	runtime.GC()
	batch := new(bvh.Batch)
	for kind, rays := range r.rays {
		t.seconds[kind], t.distances[kind] = math.Inf(1), make([]float32, len(rays))
		for range o.Repeats {
			start := time.Now()
			for first := 0; first < len(rays); first += bvh.BatchSize {
				traceBatch(batch, tree, rays[first:min(first+bvh.BatchSize, len(rays))], kind == 1, t.distances[kind][first:])
			}
			t.seconds[kind] = min(t.seconds[kind], time.Since(start).Seconds())
		}
	}
	return t, nil
}

func traceBatch(batch *bvh.Batch, tree *bvh.Tree, rays []kernel.Ray, shadows bool, distances []float32) {
	batch.Resize(len(rays))
	for i := range rays {
		batch.Set(i, &rays[i])
	}
	if shadows {
		batch.Any(tree)
	} else {
		batch.Closest(tree)
	}
	for i := range rays {
		results := [2]float32{batch.Hit(i).Distance, float32(math.Inf(1))}
		if shadows {
			results[0] = 0
		}
		distances[i] = results[int(batch.Openness(i))]
	}
}
