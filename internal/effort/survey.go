package effort

// One site's few samples say little about its noise, so the survey pools those of the sites that lie together and
// face the same way. It finds them in the world: on a page, a dark chart may lie beside a sunlit one.

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// The world is divided into regions three times over, by grids whose borders do not line up.
const (
	grids    = 3
	coarsest = grids - 1
)

// regionSides is in texels.
var regionSides = [grids]float32{3.5, 6.3, 15}

// Survey collects a few samples from every tile.
type Survey struct {
	// Sources lists those that can give light.
	Sources []kernel.Source

	scene *kernel.Scene
	goal  Goal
	pitch float32
	tiles []tileSurvey
}

// tileSurvey holds a tile's share of each region that it touches.
type tileSurvey struct {
	sites   []surveyedSite
	regions [grids][]region
	// sightings runs parallel to the coarsest regions.
	sightings []sightings
}

type surveyedSite struct {
	regions [grids]uint16
	// exposure, in 255ths, is how much the site's error counts.
	exposure uint8
}

// moments sums up samples.
type moments struct {
	count          float32
	light, squares kernel.Vec3
}

func (m *moments) variance() kernel.Vec3 {
	mean := m.light.Scale(1 / m.count)
	return m.squares.Scale(1 / m.count).Sub(mean.Mul(mean)).Max(kernel.Vec3{})
}

type region struct {
	key     uint32
	buried  float32 // how many of its paths
	sources [kernel.Sources]moments
}

func (r *region) add(other *region, weight float32) {
	r.buried += weight * other.buried
	for source := range r.sources {
		m, o := &r.sources[source], &other.sources[source]
		m.count, m.light, m.squares = m.count+weight*o.count, m.light.AddScaled(o.light, weight), m.squares.AddScaled(o.squares, weight)
	}
}

// NewSurvey takes the usual distance between sites as pitch.
func NewSurvey(scene *kernel.Scene, goal Goal, tiles int, pitch float32) *Survey {
	s := &Survey{scene: scene, goal: goal, pitch: pitch, tiles: make([]tileSurvey, tiles)}
	for source := range kernel.Sources {
		if scene.Has(source) {
			s.Sources = append(s.Sources, source)
		}
	}
	return s
}

// Surveyor is one thread's memory for surveying a tile: Begin, then Allot and Add for each source, then End.
type Surveyor struct {
	survey  *Survey
	result  *tileSurvey
	texels  []site.Texel
	source  kernel.Source
	working tileSurvey
	own     []region // by site
	// numbers finds a region by its key. It holds each number plus one.
	numbers [grids][4 * site.TileSize * site.TileSize]uint16
}

// Begin sorts a tile's sites into regions.
func (s *Survey) Begin(v *Surveyor, index int, tile *site.Tile) {
	v.survey, v.result, v.texels = s, &s.tiles[index], tile.Sites
	v.result.sites = make([]surveyedSite, len(tile.Sites))
	for grid := range grids {
		v.working.regions[grid] = v.working.regions[grid][:0]
		clear(v.numbers[grid][:])
	}
	var plane kernel.Plane
	face := uint32(kernel.None)
	for i, texel := range tile.Sites {
		patches := tile.Patches(i)
		patch := &patches[kernel.PatchAt(patches, 0, 0.5)]
		if patch.Face != face {
			face = patch.Face
			s.scene.PlaneOf(face, &plane)
		}
		position, heading, surveyed := plane.Above(patch.Corner), plane.Facing.Heading(), &v.result.sites[i]
		for grid, side := range regionSides {
			surveyed.regions[grid] = v.number(grid, position.Cube(side*s.pitch).Hash(heading))
		}
		surveyed.exposure = uint8(255 * exposureOf(&texel, s.shown(patches)))
	}
	v.own, v.working.sightings = huge.Cleared(v.own, len(tile.Sites)), huge.Cleared(v.working.sightings, len(v.working.regions[coarsest]))
}

// exposureOf is how much a site's error counts. It shows in proportion to area, but a texel that holds a whole tiny
// chart, or a mere corner, is still seen.
func exposureOf(texel *site.Texel, shown float32) float32 {
	if texel.Sight >= site.Hidden {
		return 1.0 / 16
	}
	return kernel.Sqrt(max(texel.Cover*shown, 1.0/16))
}

// shown is 0 for a site that alpha seems to cut away altogether, and 1 for any other.
func (s *Survey) shown(patches []kernel.Patch) float32 {
	const looks = 5
	if s.scene.MaterialOf(patches[0].Face/2).Flags&kernel.Sheer == 0 {
		return 1
	}
	points, at := kernel.NewLattice(0, looks), 0
	for i := range uint32(looks) {
		point := points.Point(i)
		at = kernel.PatchAt(patches, at, point.X)
		triangle := patches[at].Face / 2
		if s.scene.Base(triangle, patches[at].Point(point.X, point.Y)).Alpha > 0 {
			return 1
		}
	}
	return 0
}

func (v *Surveyor) number(grid int, key uint32) uint16 {
	numbers, regions := &v.numbers[grid], &v.working.regions[grid]
	for slot := key; ; slot++ {
		number := &numbers[slot%uint32(len(numbers))]
		if *number == 0 {
			*regions = append(*regions, region{key: key})
			*number = uint16(len(*regions))
		}
		if (*regions)[*number-1].key == key {
			return *number - 1
		}
	}
}

// Allot sets how many samples of a source each site is to give the survey.
func (v *Surveyor) Allot(source kernel.Source, requests []trace.Request) {
	v.source = source
	perTexel := float32(math.Sqrt(float64(v.survey.goal.Typical())))
	if source != kernel.FromBounce {
		perTexel /= 3
	}
	for i := range requests {
		share := max(v.texels[i].Cover, 0.1)
		if v.texels[i].Sight == site.Hidden {
			share = 0.1
		}
		requests[i].Count = roundAtRandom(perTexel*share, requests[i].Key)
		v.own[i].sources[source].count = float32(requests[i].Count)
	}
}

// roundAtRandom keeps the mean.
func roundAtRandom(count float32, key uint32) uint32 {
	return uint32(count + float32(key&255)/256)
}

// Add takes in samples of the source that was last allotted.
func (v *Surveyor) Add(samples []kernel.Sample) {
	for i := range samples {
		sample := &samples[i]
		own := &v.own[sample.Site]
		m, light := &own.sources[v.source], sample.Light
		if light.Sum() > kernel.Brightest {
			light = light.Scale(kernel.Brightest / light.Sum())
		}
		m.light, m.squares = m.light.Add(light), m.squares.Add(light.Mul(light))
		own.buried += float32(sample.Buried)
		if v.source == kernel.FromBounce {
			v.working.sightings[v.result.sites[sample.Site].regions[coarsest]].add(sample.Sector, light.Dot(light))
		}
	}
}

// End files the tile's regions with the survey.
func (v *Surveyor) End() {
	for grid := range grids {
		regions := slices.Clone(v.working.regions[grid])
		for i := range v.own {
			regions[v.result.sites[i].regions[grid]].add(&v.own[i], 1)
		}
		v.result.regions[grid] = regions
	}
	v.result.sightings = slices.Clone(v.working.sightings)
}
