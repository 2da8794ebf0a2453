// The scene's own lightmap UVs, judged mesh by mesh where the atlas is Kiln's to make.

package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	ownPicture = "uv.png"
	mostPanels = 16
)

func hasUVs(mesh scene.Mesh) bool {
	return slices.ContainsFunc(mesh.Parts, func(p scene.Part) bool { return p.UVSet(scene.LightmapSet) != nil })
}

func (s *survey) uvs(ctx context.Context, layout *atlas.Layout) (findings []Finding, pictures []Picture, err error) {
	var panels []*panel
	if s.Atlas.Mode == atlas.Keep {
		var views []*panel
		if findings, views, err = s.keptUVs(ctx); err != nil || len(views) > 0 {
			return findings, []Picture{{ownPicture, views[:min(len(views), mostPanels)]}}, err
		}
	}
	if s.Atlas.Mode == atlas.Auto {
		if findings, panels, err = s.replacedUVs(ctx, layout); err != nil {
			return nil, nil, err
		}
	}
	for _, warning := range layout.Warnings {
		findings = append(findings, Finding{Severity: Warning, Kind: "atlas", Problem: warning})
	}
	if len(panels) > 0 {
		pictures = append(pictures, Picture{ownPicture, panels})
	}
	for page, view := range pagesOf(layout) {
		pictures = append(pictures, Picture{fmt.Sprintf("atlas_%d.png", page), []*panel{view}})
	}
	return findings, pictures, nil
}

// replacedUVs says why the layout did not keep the UVs that it did not. It returns views of the largest such meshes.
func (s *survey) replacedUVs(ctx context.Context, layout *atlas.Layout) ([]Finding, []*panel, error) {
	var bare, replaced []int
	for mesh, users := range s.users {
		if !hasUVs(s.Scene.Meshes[mesh]) {
			bare = append(bare, users...)
		} else if !layout.Instances[users[0]].Kept {
			replaced = append(replaced, mesh)
		}
	}
	slices.SortStableFunc(replaced, func(a, b int) int { return cmp.Compare(s.area[s.users[b][0]], s.area[s.users[a][0]]) })
	found, panels := make([][]Finding, len(replaced)), make([]*panel, min(len(replaced), mostPanels))
	err := parallel.For(ctx, s.Threads, len(replaced), func(_, nth int) error {
		m := s.mappingOf(replaced[nth])
		view := &panel{title: s.Scene.Instances[m.users[0]].Name}
		if nth < len(panels) {
			panels[nth] = view
		}
		view.add(&m.mapped, m.users[0])
		page := rows{sideFor(m, layout), 1}
		page.stride = min(1+int(min(m.uvArea, 1e6)/16), page.side)
		if err := view.findClashes(ctx, 1, page, rows{max(page.side>>s.Atlas.Mips, 1), page.stride}); err != nil {
			return err
		}
		found[nth] = whyReplaced(m, view)
		return nil
	})
	findings := slices.Concat(found...)
	if slices.Sort(bare); len(bare) > 0 {
		findings = append(findings, Finding{Note, uvMissing, bare, 1, "there is no TEXCOORD_1", "none is needed, since the bake makes lightmap UVs"})
	}
	return findings, panels, err
}

// sideFor returns the side of a page on which a mesh's own UVs would have as many texels as the layout gives it.
func sideFor(m *mapping, layout *atlas.Layout) int {
	const least, most = 4, 2048
	texels, instance := 0.0, m.users[0]
	for p, cut := range layout.Meshes[layout.Scene.Instances[instance].Mesh] {
		if uvs := layout.Instances[instance].UVs[p]; uvs != nil {
			for _, t := range cut.Triangles {
				texels += atlas.UVArea(atlas.CornerUVs(uvs, t)) * float64(layout.Size*layout.Size)
			}
		}
	}
	return int(min(max(math.Sqrt(texels/(m.uvArea+1e-12)), least), most, float64(2*layout.Size)))
}

func whyReplaced(m *mapping, view *panel) []Finding {
	findings, self := m.faults(), pair{int32(m.users[0]), int32(m.users[0])}
	switch {
	case view.overlaps.texels[self] > 0:
		share := view.overlaps.share(self)
		findings = append(findings, Finding{Kind: uvOverlap, Amount: share, Problem: percent(share) + " of the lightmap UVs overlap"})
	case view.bleeding.texels[self] > 0:
		share := view.bleeding.share(self)
		findings = append(findings, Finding{Kind: uvPadding, Amount: share, Problem: percent(share) + " of the texels that it would get are read by two charts"})
	case findings == nil:
		findings = []Finding{{Kind: "uv-unfit", Amount: m.uvArea, Cure: ", unless --uv keep says that they are part of one atlas", Problem: fmt.Sprintf(
			"the lightmap UVs fill %s of the unit square, too sparsely or too tightly for its texels", percent(m.uvArea))}}
	}
	for i := range findings {
		findings[i].Severity, findings[i].Instances, findings[i].Cure = Note, m.users, "the bake will replace them"+findings[i].Cure
	}
	return findings
}

// pagesOf returns a view of each page, with a tone for each instance.
func pagesOf(layout *atlas.Layout) []*panel {
	pages := make([]*panel, layout.Pages)
	for page := range pages {
		pages[page] = &panel{}
	}
	for i := range layout.Instances {
		placement := &layout.Instances[i]
		for p, cut := range layout.Meshes[layout.Scene.Instances[i].Mesh] {
			if uvs := placement.UVs[p]; uvs != nil {
				for _, t := range cut.Triangles {
					page := pages[placement.PageOf(p, t[0])]
					page.patches = append(page.patches, patch{atlas.CornerUVs(uvs, t), int32(i), int32(i)})
				}
			}
		}
	}
	return pages
}
