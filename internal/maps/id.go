package maps

// A colour for each object, mesh or material.

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

func addID(p *Plan) error {
	// The scene that is baked may have other meshes, so this one is kept.
	s := p.Scene
	owner := func(instance, _ int) int { return instance }
	name := func(owner int) string { return s.Instances[owner].Name }
	switch p.IDBy {
	case "mesh":
		owner = func(instance, _ int) int { return s.Instances[instance].Mesh }
		name = func(owner int) string { return s.Meshes[owner].Name }
	case "material":
		owner = func(instance, part int) int { return s.Meshes[s.Instances[instance].Mesh].Parts[part].Material }
		name = func(owner int) string { return s.Materials[owner].Name }
	}
	var owners []int
	for i := range s.Instances {
		for part := range s.Meshes[s.Instances[i].Mesh].Parts {
			owners = append(owners, owner(i, part))
		}
	}
	slices.SortFunc(owners, func(a, b int) int { return cmp.Or(strings.Compare(name(a), name(b)), a-b) })
	owners = slices.Compact(owners)

	output := Output{Name: "id", Channels: 3, Kind: Colour}
	colours, palette := make([]kernel.Vec3, slices.Max(owners)+1), palette{taken: map[uint32]bool{}, tries: map[uint32]uint32{}}
	for _, each := range owners {
		rgb := palette.pick(name(each))
		colours[each] = kernel.Vec3{X: linearFromByte(rgb >> 16), Y: linearFromByte(rgb >> 8), Z: linearFromByte(rgb)}
		output.Labels = append(output.Labels, fmt.Sprintf("#%06x %s", rgb, name(each)))
	}
	return p.addSurface(surfaceMap{Output: output, pointwise: true, onSite: func(at *spot, request *trace.Request) (kernel.Vec3, bool) {
		if !hasSurface(request) {
			return kernel.Vec3{}, true
		}
		return colours[at.largest(request.Patches, func(run *scene.Run) int { return owner(run.Instance, run.Part) })], true
	}})
}

func linearFromByte(code uint32) float32 { return float32(pixels.FromSRGB(float64(code&255) / 255)) }

// claim is an owner's share of a site.
type claim struct {
	owner int
	share float32
}

// largest returns the owner that has the most of some patches.
func (s *spot) largest(patches []kernel.Patch, owner func(run *scene.Run) int) int {
	s.claims = s.claims[:0]
	for i := range patches {
		if s.run.stale(patches[i].Face / 2) {
			s.run.value = s.flat.RunOf(patches[i].Face / 2)
		}
		s.claims = append(s.claims, claim{owner(s.run.value), patches[i].End - patches[i].Start})
	}
	slices.SortStableFunc(s.claims, func(a, b claim) int { return a.owner - b.owner })
	best := s.claims[0]
	for i := 1; i < len(s.claims); i++ {
		if s.claims[i].owner == s.claims[i-1].owner {
			s.claims[i].share += s.claims[i-1].share
		}
		if s.claims[i].share > best.share {
			best = s.claims[i]
		}
	}
	return best.owner
}

// palette hands out sRGB colours. Each follows from a name, unless that would make it too like an earlier one.
type palette struct {
	taken map[uint32]bool
	tries map[uint32]uint32 // by the hash of a name, which many may share
}

func (p *palette) pick(name string) uint32 {
	const (
		// Colours that agree in these bits are alike. The mark tells such a group from a colour.
		coarse, mark = 0xe0e0e0, 1 << 24
		dark         = 0xc0c0c0
		patience     = 8
	)
	key := crc32.ChecksumIEEE([]byte(name))
	for try := 0; ; try++ {
		p.tries[key]++
		rgb := kernel.Hash(key, p.tries[key]) >> 8
		// Past some millions of owners the colours run out, and repeat.
		if rgb&dark != 0 && (!p.taken[rgb] || try > 8*patience) && (try >= patience || !p.taken[rgb&coarse|mark]) {
			p.taken[rgb], p.taken[rgb&coarse|mark] = true, true
			return rgb
		}
	}
}
