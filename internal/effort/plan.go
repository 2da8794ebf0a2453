package effort

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Plan is the samples that every site will get.
type Plan struct {
	Sources []kernel.Source
	Sites   int64

	tiles []tilePlan
	// A site gets one sample of a source, plus these for each unit of its claim and of its want.
	perClaim, perWant [kernel.Sources]float32
}

type tilePlan struct {
	sites []surveyedSite
	// claims are the sites' rights to an even share, which guards against what the survey missed. A buried site has none.
	claims []float32
	// wants are the sites' relative noise. For a given total, error is least when samples are in proportion to it.
	wants [kernel.Sources][]float32
	// usual is the light that a site's wants are relative to, and exposures what they have been scaled by.
	usual, exposures []float32
	guides           []*kernel.Guide // by coarsest region
	demand
}

// demand sums claims and wants, and the squares of the wants before exposure.
type demand struct {
	claims         float64
	wants, squares [kernel.Sources]float64
}

// Plan ends the survey. Need scales the samples of a tile's site.
func (s *Survey) Plan(ctx context.Context, threads int, need func(tile, site int) float32) (*Plan, error) {
	if err := parallel.For(ctx, threads, grids, func(_, grid int) error {
		s.joinRegions(grid)
		return nil
	}); err != nil {
		return nil, err
	}
	p := &Plan{Sources: s.Sources, tiles: make([]tilePlan, len(s.tiles))}
	mean := s.meanLight()
	err := parallel.For(ctx, threads, len(s.tiles), func(_, tile int) error {
		p.tiles[tile] = s.planTile(tile, mean, need)
		s.tiles[tile] = tileSurvey{}
		return nil
	})
	var total demand
	for i := range p.tiles {
		tile := &p.tiles[i]
		p.Sites, total.claims = p.Sites+int64(len(tile.sites)), total.claims+tile.demand.claims
		for _, source := range p.Sources {
			total.wants[source] += tile.demand.wants[source]
			total.squares[source] += tile.squares[source]
		}
	}
	if s.goal.Samples > 0 {
		p.shareOut(s.goal.Samples, &total)
	} else {
		p.aimAt(s.goal, &total)
	}
	return p, err
}

// joinRegions replaces each tile's share of a region by the whole. It adds them in the order of the tiles.
func (s *Survey) joinRegions(grid int) {
	type place struct{ tile, index int32 }
	count := 0
	for i := range s.tiles {
		count += len(s.tiles[i].regions[grid])
	}
	firsts := make(map[uint32]place, count)
	var repeats [][2]place
	for tile := range s.tiles {
		for index := range s.tiles[tile].regions[grid] {
			r, here := &s.tiles[tile].regions[grid][index], place{int32(tile), int32(index)}
			first, seen := firsts[r.key]
			if !seen {
				firsts[r.key] = here
				continue
			}
			repeats = append(repeats, [2]place{first, here})
			s.tiles[first.tile].regions[grid][first.index].add(r, 1)
			if grid == coarsest {
				s.tiles[first.tile].sightings[first.index].merge(&s.tiles[tile].sightings[index])
			}
		}
	}
	for _, pair := range repeats {
		from, to := &s.tiles[pair[0].tile], &s.tiles[pair[1].tile]
		to.regions[grid][pair[1].index] = from.regions[grid][pair[0].index]
		if grid == coarsest {
			to.sightings[pair[1].index] = from.sightings[pair[0].index]
		}
	}
}

func (r *region) light() (light kernel.Vec3) {
	for source := range r.sources {
		light = light.AddScaled(r.sources[source].light, 1/(r.sources[source].count+1e-9))
	}
	return light
}

func (s *Survey) meanLight() float32 {
	var light, weight float64
	for i := range s.tiles {
		tile := &s.tiles[i]
		for j := 0; j < len(tile.sites); j += 7 {
			exposure := float64(tile.sites[j].exposure) * float64(tile.sites[j].exposure)
			light, weight = light+exposure*float64(tile.regions[coarsest][tile.sites[j].regions[coarsest]].light().Sum()), weight+exposure
		}
	}
	return float32(light / (weight + 1))
}

func (s *Survey) planTile(index int, meanLight float32, need func(tile, site int) float32) tilePlan {
	tile := &s.tiles[index]
	p := tilePlan{sites: tile.sites, claims: make([]float32, len(tile.sites)), guides: make([]*kernel.Guide, len(tile.sightings))}
	p.usual, p.exposures = make([]float32, len(tile.sites)), make([]float32, len(tile.sites))
	for i := range p.guides {
		p.guides[i] = tile.sightings[i].guide(tile.regions[coarsest][i].sources[kernel.FromBounce])
	}
	for _, source := range s.Sources {
		p.wants[source] = make([]float32, len(tile.sites))
	}
	var wants [kernel.Sources]float32
	var open, seenAgainst float32
	for i, site := range tile.sites {
		if i == 0 || site.regions != tile.sites[i-1].regions {
			around := tile.regions[0][site.regions[0]]
			around.add(&tile.regions[1][site.regions[1]], 1)
			around.add(&tile.regions[coarsest][site.regions[coarsest]], 0.2)
			// Noise in what is all but black draws no effort.
			light := around.light()
			seenAgainst = light.Sum() + 0.05*meanLight + 1e-30
			wants, open = s.wantsOf(&around, light, meanLight, seenAgainst)
		}
		exposure := float32(site.exposure) / 255 * need(index, i)
		p.claims[i], p.usual[i], p.exposures[i] = open*exposure, seenAgainst, exposure
		p.demand.claims += float64(p.claims[i])
		for _, source := range s.Sources {
			p.wants[source][i] = wants[source] * exposure
			p.demand.wants[source] += float64(wants[source] * exposure)
			p.squares[source] += float64(wants[source] * wants[source] * exposure)
		}
	}
	return p
}

// wantsOf returns the relative noise of one sample of each source, and 0 if the region is buried or else 1.
func (s *Survey) wantsOf(r *region, light kernel.Vec3, meanLight, seenAgainst float32) (wants [kernel.Sources]float32, open float32) {
	// A surface may reflect only the weakest channel, so each one's noise is partly judged against its own light.
	const own = 0.8
	against := kernel.Grey((seenAgainst-own*light.Sum())/3).AddScaled(light, own)
	perLight := kernel.Vec3{X: 1 / against.X, Y: 1 / against.Y, Z: 1 / against.Z}
	for _, source := range s.Sources {
		m := r.sources[source]
		if m.count < 1 {
			wants[source] = 0.5
			continue
		}
		mean, variance := m.light.Sum()/m.count, m.variance()
		if source == kernel.FromBounce {
			// Wherever there is light, allow for one bright sample that the survey happened to miss.
			variance = variance.Add(kernel.Grey(0.3 / 9 * meanLight * min(mean, meanLight/m.count)))
		}
		// The cap is for a single lucky sample.
		wants[source] = min(kernel.Sqrt(variance.Mul(perLight).Dot(perLight)/3), 8)
	}
	if paths := r.sources[kernel.FromBounce].count; paths < 4 || r.buried < 0.999*paths {
		open = 1
	}
	return wants, open
}
