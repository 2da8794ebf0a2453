package bake

// Putting sites on the pages, and filling the texels around them.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

func (f *finisher) eachSite(ctx context.Context, visit func(thread int, place site.Place, entry site.Entry)) error {
	return parallel.For(ctx, f.threads, f.roll.Tiles(), func(thread, tile int) error {
		for place, entry := range f.roll.In(tile) {
			visit(thread, place, entry)
		}
		return nil
	})
}

func texelOf(pages []*pixels.Image, place site.Place) []float32 {
	return pages[place.Page].At(int(place.X), int(place.Y))
}

func (f *finisher) findCoverage(ctx context.Context) error {
	size := f.View.Size
	for range f.View.Pages {
		f.Coverage = append(f.Coverage, make(finish.Coverage, size*size))
	}
	return f.eachSite(ctx, func(_ int, place site.Place, entry site.Entry) {
		f.Coverage[place.Page][int(place.Y)*size+int(place.X)] = finish.Measured | uint16(entry.Reach)
	})
}

func (f *finisher) newPages(channels int) []*pixels.Image {
	pages := make([]*pixels.Image, f.View.Pages)
	for i := range pages {
		pages[i] = &pixels.Image{Width: f.View.Size, Height: f.View.Size, Channels: channels, Values: huge.Floats(f.View.Size * f.View.Size * channels)}
	}
	return pages
}

// newPicture makes its pages, if they are nil.
func (f *finisher) newPicture(m *maps.Map, output maps.Output, pages []*pixels.Image) *Picture {
	if pages == nil {
		pages = f.newPages(output.Channels)
	}
	picture := &Picture{Map: m.Name, Output: output, Pages: pages}
	f.pictures[m.Name] = append(f.pictures[m.Name], picture)
	return picture
}

// paint makes the pictures of a family's maps. It returns the pages of its lead, if it has one, and the other pictures.
func (f *finisher) paint(ctx context.Context, family *maps.Family) (lead []*pixels.Image, others []*Picture, err error) {
	r := f.measured.families[family]
	var all [][]*pixels.Image
	if r.leads != nil {
		lead = f.newPages(3)
		all = append(all, lead)
	}
	var resolved []*maps.Map
	channels := 0
	for _, m := range f.Maps.Of(family) {
		if m.Resolve == nil && m.Channels() == 3 {
			f.newPicture(m, m.Outputs[0], lead)
			continue
		}
		resolved, channels = append(resolved, m), channels+m.Channels()
		for _, output := range m.Outputs {
			others = append(others, f.newPicture(m, output, nil))
			all = append(all, others[len(others)-1].Pages)
		}
	}
	type scratch struct {
		maps.Site
		values []float32
	}
	scratches := make([]*scratch, f.threads)
	err = f.eachSite(ctx, func(thread int, place site.Place, entry site.Entry) {
		if scratches[thread] == nil {
			scratches[thread] = &scratch{values: make([]float32, channels, channels+32)} // clear of the other threads' memory
		}
		s, number := scratches[thread], entry.Number()
		if s.Sums = r.of(family, number); lead != nil {
			s.Lead = r.leads[number].Light
			*(*[3]float32)(texelOf(lead, place)) = [3]float32{s.Lead.X, s.Lead.Y, s.Lead.Z}
		}
		if family.Framed {
			s.Frame = &f.measured.frames[number]
		}
		rest := s.values
		for _, m := range resolved {
			rest = rest[m.ResolveInto(&s.Site, rest):]
		}
		rest = s.values
		for _, picture := range others {
			rest = rest[copy(texelOf(picture.Pages, place), rest):]
		}
	})
	if err != nil {
		return nil, nil, err
	}
	return lead, others, f.fill(ctx, lead != nil, all...)
}

// fill gives values to the gutters and, if asked, to the rims of what is buried.
func (f *finisher) fill(ctx context.Context, rims bool, pagesByMap ...[]*pixels.Image) (err error) {
	if rims {
		f.rim.Fill(pagesByMap...)
	}
	for _, pages := range pagesByMap {
		for page := 0; page < len(pages) && err == nil; page++ {
			err = finish.Fill(ctx, pages[page], f.Coverage[page], f.threads)
		}
	}
	return err
}

// filterPages returns what the page filter makes of each site, with the variance that it was measured with.
func (f *finisher) filterPages(ctx context.Context, layers []*readings) ([]maps.Estimate, error) {
	pages := f.newPages(3)
	err := f.eachSite(ctx, func(_ int, place site.Place, entry site.Entry) {
		light := leadOf(layers, entry.Number()).Light
		*(*[3]float32)(texelOf(pages, place)) = [3]float32{light.X, light.Y, light.Z}
	})
	if err == nil {
		err = f.fill(ctx, true, pages)
	}
	for page := 0; page < len(pages) && err == nil; page++ {
		err = f.PageFilter(ctx, pages[page])
	}
	if err != nil {
		return nil, err
	}
	opinion := make([]maps.Estimate, f.roll.Sites())
	return opinion, f.eachSite(ctx, func(_ int, place site.Place, entry site.Entry) {
		rgb := texelOf(pages, place)
		opinion[entry.Number()] = maps.Estimate{Light: kernel.Vec3{X: rgb[0], Y: rgb[1], Z: rgb[2]}, Variance: leadOf(layers, entry.Number()).Variance}
	})
}
