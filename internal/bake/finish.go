package bake

// From measured sites to pages that an engine can filter. The steps take their weights from a family's lead and apply
// them to all its maps, so those that decode to the lightmap still do.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/mips"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/seam"
	"github.com/kiln-bake/kiln/internal/site"
)

type finisher struct {
	*Layer
	joins
	Pages
	measured *measurement
	roll     *site.Roll
	threads  int
	reclaim  func()
	// pictures has those of each map, by its name.
	pictures map[string][]*Picture
	apart    []denoise.Layer
}

func (f *finisher) finish(ctx context.Context) (*Pages, error) {
	f.pictures = map[string][]*Picture{}
	if err := f.findCoverage(ctx); err != nil {
		return nil, err
	}
	// Cutting the graph for one family must not affect the others, so those in tangent space go last.
	for _, inTangentSpace := range []bool{false, true} {
		for _, family := range f.Maps.Families {
			if f.inTangentSpace(family) != inTangentSpace {
				continue
			}
			if err := f.finishFamily(ctx, family); err != nil {
				return nil, err
			}
		}
	}
	for i := range f.Maps.Maps {
		m := &f.Maps.Maps[i]
		if m.Compose != nil {
			if err := f.compose(ctx, m); err != nil {
				return nil, err
			}
		}
		if !m.Hidden {
			f.Pictures = append(f.Pictures, f.pictures[m.Name]...)
		}
	}
	pages := f.Pages
	return &pages, f.addMips(ctx)
}

func (f *finisher) inTangentSpace(family *maps.Family) bool {
	return slices.ContainsFunc(f.Maps.Of(family), func(m *maps.Map) bool {
		return slices.ContainsFunc(m.Outputs, func(o maps.Output) bool { return o.Tangent })
	})
}

func (f *finisher) finishFamily(ctx context.Context, family *maps.Family) error {
	if err := f.denoise(ctx, family); err != nil {
		return err
	}
	lead, followers, err := f.paint(ctx, family)
	delete(f.measured.families, family)
	if err != nil || lead == nil {
		return err
	}
	sewn := seam.Followers{Threads: f.threads}
	for _, picture := range followers {
		sewn.Maps = append(sewn.Maps, seam.Follower{Pages: picture.Pages, Tangent: picture.Tangent, Signed: picture.IsSigned(), Bounded: picture.IsBounded()})
	}
	if f.inTangentSpace(family) {
		sewn.Turns = f.turnsAt
	}
	if err := seam.Sew(ctx, f.roll, lead, f.stitches, sewn); err != nil {
		return err
	}
	return f.balance(ctx, lead, followers)
}

func (f *finisher) turnsAt(stitch seam.Stitch) bool {
	a, b := f.roll.At(stitch[0].Place()), f.roll.At(stitch[1].Place())
	return a.Texel == nil || b.Texel == nil || turnsBetween(&f.measured.frames[a.Number()], &f.measured.frames[b.Number()])
}

// compose makes a map from others, pixel by pixel.
func (f *finisher) compose(ctx context.Context, m *maps.Map) error {
	made := f.newPicture(m, m.Outputs[0], nil)
	return parallel.Spans(ctx, f.threads, f.View.Pages*f.View.Size, 32, func(_, start, end int) {
		var sources []*Picture
		for _, name := range m.From {
			sources = append(sources, f.pictures[name][0])
		}
		from := make([][]float32, len(sources))
		for row := start; row < end; row++ {
			page, y := row/f.View.Size, row%f.View.Size
			for x := range f.View.Size {
				for k, source := range sources {
					from[k] = source.Pages[page].At(x, y)
				}
				m.Compose(from, made.Pages[page].At(x, y))
			}
		}
	})
}

func (f *finisher) addMips(ctx context.Context) error {
	var pagesByMap [][]*pixels.Image
	for _, picture := range f.Pictures {
		for _, page := range picture.Pages {
			f.Maps.Limit(picture.Output, page.Values)
		}
		pagesByMap = append(pagesByMap, picture.Pages)
	}
	levels, err := mips.Build(ctx, mips.Options{Layout: f.View, Texels: f.roll.Texels, Levels: f.Mips, Threads: f.threads}, pagesByMap...)
	for i := range levels {
		f.Pictures[i].Mips = levels[i]
	}
	return err
}
