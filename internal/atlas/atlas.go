package atlas

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Mode says what becomes of the lightmap UVs that a scene brings.
type Mode int

// The modes of Build.
const (
	// Auto keeps each mesh's own UVs where they are sound, moved to a place for each instance, and makes the rest.
	Auto Mode = iota
	// Keep takes the scene's own UVs as the finished atlas.
	Keep
	// New makes all UVs afresh.
	New
)

// Options steer Build.
type Options struct {
	Mode Mode
	// Size is the side of the page in texels, to which the scene is fitted. Zero lets Build choose.
	Size int
	// Density is in texels a metre, on as many pages as that takes. Zero fits the scene to one page.
	Density float64
	// Scales multiply the density, by instance. Nil is all 1.
	Scales []float64
	// Mips is the number of levels below the full size at which charts must still stand apart.
	Mips    int
	Threads int
}

const (
	defaultSize       = 1024
	largestChosenSize = 8192
	// Past this size float32 cannot place a UV to within the inset.
	largestSize = 32768
	// A chosen page grows until the mean chart has ampleTexels. Under crampedTexels, Build warns.
	ampleTexels, crampedTexels = 16, 4
)

// Build lays out the scene on one page. Except in Keep mode, every texel that a bilinear read can touch belongs to
// one chart of one instance. The result does not depend on the number of threads.
func Build(ctx context.Context, s *scene.Scene, options Options) (*Layout, error) {
	plan, err := NewPlan(ctx, s, options)
	if err != nil {
		return nil, err
	}
	return plan.Build(ctx, s, nil)
}

// builder holds the state of one layout.
type builder struct {
	scene   *scene.Scene
	options Options
	grid    grid
	models  []*model
	pieces  []piece
	spots   []spot // by piece
}

// arrange finds a spot for every piece. Whether a mesh can keep its UVs depends on the texels it gets,
// and those on what the other meshes keep, so this goes round until no mesh has to give its UVs up.
func (b *builder) arrange(ctx context.Context) error {
	// UVs strewn thinly over their rectangle, as those cut from a larger atlas are, would waste the page.
	const leastCoverage = 0.25
	for _, m := range b.models {
		if m.own != nil && m.own.coverage < leastCoverage {
			m.own = nil
		}
	}
	for round := 0; ; round++ {
		if err := b.makePieces(ctx); err != nil {
			return err
		}
		if b.options.Size == 0 {
			b.grid.size = min(sizeFor(len(b.pieces), ampleTexels, defaultSize), largestChosenSize)
		}
		limit := b.grid.densityLimit(b.pieces)
		// Charts that stay apart only by luck of the grid would drop out a few at a time, so later rounds ask for more room.
		reach := bilinearReach + 0.3*float64(max(round-2, 0))
		if round == 0 {
			// What fails at the highest conceivable density is not worth packing.
			rejected, err := b.rejectOwnUVs(ctx, reach, func(i int) (int, int) { return b.grid.block(&b.pieces[i], limit) })
			if err != nil {
				return err
			}
			if rejected {
				continue
			}
		}
		var err error
		if b.spots, err = b.grid.fit(ctx, b.pieces, limit); err != nil {
			return err
		}
		rejected, err := b.rejectOwnUVs(ctx, reach, func(i int) (int, int) { return int(b.spots[i].width), int(b.spots[i].height) })
		if !rejected || err != nil {
			return err
		}
	}
}

// unwrap charts the meshes that keep no UVs and have no charts yet.
func (b *builder) unwrap(ctx context.Context) error {
	const (
		usualFill = 0.7
		// A mesh with this many triangles gets all threads to itself. Smaller ones get a thread each.
		largeMesh = 20000
	)
	area := 0.0
	for _, m := range b.models {
		area += m.worldArea
	}
	pageMetres := math.Sqrt(area / usualFill)
	var small []*model
	for _, m := range b.models {
		switch {
		case m.own != nil || m.charts != nil:
		case triangleCount(m.mesh) < largeMesh:
			small = append(small, m)
		default:
			if err := m.unwrap(ctx, pageMetres, b.grid.size, b.options.Threads); err != nil {
				return err
			}
		}
	}
	return parallel.For(ctx, b.options.Threads, len(small), func(_, i int) error {
		return small[i].unwrap(ctx, pageMetres, b.grid.size, 1)
	})
}

// makePieces lists what is to be packed, unwrapping what it must.
func (b *builder) makePieces(ctx context.Context) error {
	if err := b.unwrap(ctx); err != nil {
		return err
	}
	count := 0
	for _, m := range b.models {
		m.firstPiece = count
		count += m.piecesEach() * len(m.instances)
	}
	b.pieces = make([]piece, count)
	return b.eachInstance(ctx, func(m *model, instance, start, end int) {
		m.makePieces(b.pieces[start:end], &b.scene.Instances[instance].WorldFromObject)
	})
}

// eachInstance visits all instances in parallel, each with the range of its pieces.
func (b *builder) eachInstance(ctx context.Context, visit func(m *model, instance, start, end int)) error {
	type job struct {
		model *model
		nth   int
	}
	jobs := make([]job, 0, len(b.scene.Instances))
	for _, m := range b.models {
		for nth := range m.instances {
			jobs = append(jobs, job{m, nth})
		}
	}
	return parallel.For(ctx, b.options.Threads, len(jobs), func(_, i int) error {
		m, nth := jobs[i].model, jobs[i].nth
		start := m.firstPiece + nth*m.piecesEach()
		visit(m, m.instances[nth], start, start+m.piecesEach())
		return nil
	})
}

// rejectOwnUVs marks for unwrapping the meshes whose own UVs are unsound on their blocks, and reports whether there were any.
func (b *builder) rejectOwnUVs(ctx context.Context, reach float64, block func(piece int) (width, height int)) (bool, error) {
	var rejected atomic.Bool
	err := parallel.For(ctx, b.options.Threads, len(b.models), func(_, i int) error {
		if m := b.models[i]; m.own != nil && !m.ownUVsFit(block, reach) {
			m.own = nil
			rejected.Store(true)
		}
		return nil
	})
	return rejected.Load(), err
}

func (b *builder) layout(ctx context.Context) (*Layout, error) {
	size := b.grid.size
	layout := newLayout(b.scene, size)
	for _, m := range b.models {
		if m.own == nil {
			layout.Meshes[m.number] = m.cuts
		}
	}
	if charts := len(b.pieces); size*size < crampedTexels*charts {
		layout.warn("the scene's %d charts get very few texels on a page of %d a side; --size %d would suit it",
			charts, size, sizeFor(charts, ampleTexels, 2))
	}
	// Instances of meshes without triangles are not visited below.
	for i := range layout.Instances {
		if mesh := &b.scene.Meshes[b.scene.Instances[i].Mesh]; triangleCount(mesh) == 0 {
			layout.Instances[i] = Placement{UVs: make([][][2]float32, len(mesh.Parts)), ScaleOffset: unmoved}
		}
	}
	err := b.eachInstance(ctx, func(m *model, instance, start, end int) {
		layout.Instances[instance] = m.place(b.pieces[start:end], b.spots[start:end], size)
	})
	if err != nil {
		return nil, err
	}
	return layout, nil
}
