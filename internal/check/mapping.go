// The faults of one mesh's lightmap UVs that need no page to show: missing, out of range and collapsed.

package check

import (
	"fmt"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

// mapping is a mesh's own lightmap UVs, measured on its first instance.
type mapping struct {
	users  []int
	mapped scene.Mesh // the parts that have UVs
	// These are shares of the surface.
	missing, outside, collapsed float64
	area, uvArea                float64 // of the mapped parts
}

func (s *survey) mappingOf(mesh int) *mapping {
	m := &mapping{users: s.users[mesh]}
	instance := m.users[0]
	// A bake judges a large mesh by a few hundred triangles.
	step := 1
	if !s.thorough {
		step += int(s.firsts[instance+1]-s.firsts[instance]) / 256
	}
	each := func(visit func(area float64, uvs [3][2]float32)) {
		first := int(s.firsts[instance])
		for _, part := range s.Scene.Meshes[mesh].Parts {
			if uvs := part.UVSet(scene.LightmapSet); uvs != nil {
				for t := 0; t < len(part.Triangles); t += step {
					visit(float64(step)*float64(s.triangleArea[first+t]), atlas.CornerUVs(uvs, part.Triangles[t]))
				}
			}
			first += len(part.Triangles)
		}
	}
	for _, part := range s.Scene.Meshes[mesh].Parts {
		if part.UVSet(scene.LightmapSet) != nil {
			m.mapped.Parts = append(m.mapped.Parts, part)
		}
	}
	each(func(area float64, uvs [3][2]float32) {
		m.area, m.uvArea = m.area+area, m.uvArea+float64(step)*atlas.UVArea(uvs)
	})
	if s.area[instance] == 0 {
		return m
	}
	if len(m.mapped.Parts) < len(s.Scene.Meshes[mesh].Parts) {
		m.missing = 1 - m.area/s.area[instance]
	}
	each(func(area float64, uvs [3][2]float32) {
		if !atlas.InRange(uvs[0]) || !atlas.InRange(uvs[1]) || !atlas.InRange(uvs[2]) {
			m.outside += area / s.area[instance]
		}
		if atlas.Collapsed(area, atlas.UVArea(uvs), m.area, m.uvArea) {
			m.collapsed += area / s.area[instance]
		}
	})
	return m
}

// The kinds of fault in UVs.
const (
	uvMissing   = "uv-missing"
	uvOutside   = "uv-out-of-range"
	uvCollapsed = "uv-collapsed"
	uvOverlap   = "uv-overlap"
	uvPadding   = "uv-padding"
)

// faults have neither severity nor cure yet.
func (m *mapping) faults() (findings []Finding) {
	add := func(kind string, share, normal float64, format string) {
		if share > normal {
			findings = append(findings, Finding{Kind: kind, Instances: m.users, Amount: min(share, 1), Problem: fmt.Sprintf(format, percent(share))})
		}
	}
	add(uvMissing, m.missing, 0, "%s of the surface has no TEXCOORD_1")
	add(uvOutside, m.outside, 0, "%s of the surface has lightmap UVs that leave 0..1")
	add(uvCollapsed, m.collapsed, atlas.MostCollapsed, "%s of the surface has lightmap UVs collapsed to lines or points")
	return findings
}
