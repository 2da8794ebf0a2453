// The scene's own lightmap UVs, judged as a finished atlas.

package check

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/export"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	usualSize = 1024
	remakeUVs = ", or bake with --uv auto"
)

var keptCures = map[string]string{
	uvMissing: "give it a second UV map", uvOutside: "pack them into the unit square", uvCollapsed: "unwrap those faces",
}

// keptUVs leaves out, for a bake, the faults that the atlas warns of.
func (s *survey) keptUVs(ctx context.Context) ([]Finding, []*panel, error) {
	var findings []Finding
	var mappings []*mapping
	layers, views := 0.0, pageViews{}
	madeByKiln := export.HasRecipe(s.Source) // which collapses charts that are thinner than a texel
	for mesh := range s.users {
		m := s.mappingOf(mesh)
		mappings, layers = append(mappings, m), layers+min(m.uvArea, 1)
		for _, f := range m.faults() {
			if f.Kind == uvCollapsed && madeByKiln {
				continue
			}
			f.Severity, f.Cure = Serious, keptCures[f.Kind]+remakeUVs
			if f.Kind == uvCollapsed {
				f.Severity = seriousIf(f.Amount >= 0.1 && s.shows(f.Amount*s.areaOf(m.users)))
			}
			if s.thorough || f.Kind == uvCollapsed {
				findings = append(findings, f)
			}
		}
		if len(m.users) > 1 && len(m.mapped.Parts) > 0 && s.thorough {
			for page := range s.byPage(mesh) {
				views.of(page).doubled = append(views.of(page).doubled, int32(m.users[0]))
			}
			findings = append(findings, Finding{
				Serious, uvOverlap, m.users, 1,
				fmt.Sprintf("%d instances of one mesh share all their texels", len(m.users)), "bake with --uv auto, which gives each a place",
			})
		}
	}

	// Rows are skipped where meshes are piled so deep that all would take long, and for a bake.
	size := cmp.Or(s.Atlas.Size, usualSize)
	fine := rows{size, 1 + int(max(layers, s.layers)/16)}
	if !s.thorough {
		fine.stride *= 1 + (len(s.triangleArea)+size*size/32)/600
	}
	fine.stride = min(fine.stride, max(size/9, 1))
	coarse := rows{max(size>>s.Atlas.Mips, 1), max(fine.stride>>s.Atlas.Mips, 1)}
	excerpt := excerpts{fine: fine, coarse: coarse}
	for mesh, m := range mappings {
		for page, mapped := range s.byPage(mesh) {
			if !s.thorough {
				mapped = excerpt.of(mapped)
			}
			views.of(page).add(mapped, m.users[0])
		}
	}
	var panels []*panel
	for _, page := range slices.Sorted(maps.Keys(views)) {
		view := views[page]
		if slices.Sort(view.doubled); len(views) > 1 {
			view.title = fmt.Sprintf("page %d", page)
		}
		if err := view.findClashes(ctx, s.Threads, fine, coarse); err != nil {
			return nil, nil, err
		}
		findings, panels = append(findings, s.describeClashes(view, size)...), append(panels, view)
	}
	return findings, panels, nil
}

type pageViews map[uint16]*panel

func (v pageViews) of(page uint16) *panel {
	if v[page] == nil {
		v[page] = &panel{}
	}
	return v[page]
}

// byPage returns the parts of a mesh that have lightmap UVs.
func (s *survey) byPage(mesh int) map[uint16]*scene.Mesh {
	pages := map[uint16]*scene.Mesh{}
	for p, part := range s.Scene.Meshes[mesh].Parts {
		var page uint16
		if s.Atlas.OwnPages != nil {
			page = s.Atlas.OwnPages[mesh][p]
		}
		if part.UVSet(scene.LightmapSet) != nil {
			pages[page] = cmp.Or(pages[page], &scene.Mesh{})
			pages[page].Parts = append(pages[page].Parts, part)
		}
	}
	return pages
}

// excerpts copies the triangles near the rows, with a margin through which those of a chart stay connected.
type excerpts struct {
	fine, coarse rows
	chosen       [][3]uint32
}

func (e *excerpts) of(mesh *scene.Mesh) *scene.Mesh {
	const reach = 1.5
	excerpt := &scene.Mesh{Parts: make([]scene.Part, len(mesh.Parts))}
	for p := range mesh.Parts {
		positions, uvs := mesh.Parts[p].Positions, mesh.Parts[p].UVSet(scene.LightmapSet)
		e.chosen = e.chosen[:0]
		for _, t := range mesh.Parts[p].Triangles {
			a, b, c := uvs[t[0]][1], uvs[t[1]][1], uvs[t[2]][1]
			start, end := e.fine.between(a, b, c, reach)
			if start >= end && e.coarse != e.fine {
				start, end = e.coarse.between(a, b, c, reach)
			}
			if start < end {
				e.chosen = append(e.chosen, t)
			}
		}
		part, count := &excerpt.Parts[p], len(e.chosen)
		part.Triangles, part.Positions = make([][3]uint32, count), make([][3]float32, 3*count)
		part.UVs = [][][2]float32{scene.LightmapSet: make([][2]float32, 3*count)}
		for i, t := range e.chosen {
			for k, v := range t {
				part.Triangles[i][k], part.Positions[3*i+k], part.UVs[scene.LightmapSet][3*i+k] = uint32(3*i+k), positions[v], uvs[v]
			}
		}
	}
	return excerpt
}

// describeClashes forgives, as mere warnings, the few texels that any packer leaves among slivers.
func (s *survey) describeClashes(view *panel, size int) (findings []Finding) {
	const leastTexels = 16
	for p, texels := range view.overlaps.texels {
		share := view.overlaps.share(p)
		findings = append(findings, Finding{
			seriousIf(share >= 0.01 && texels >= leastTexels), uvOverlap, p.instances(), share,
			fmt.Sprintf("lightmap UVs overlap on %s of %s", view.overlaps.amount(p), p.smaller()), "pack them without overlap" + remakeUVs,
		})
	}
	level, gap := "", 2<<s.Atlas.Mips
	if s.Atlas.Mips > 0 {
		level = fmt.Sprintf(", mip level %d", s.Atlas.Mips)
	}
	// Charts have many neighbours, so bleeding is summed by object. That around an overlap goes without saying.
	bleeding := map[int32]int{}
	for p, texels := range view.bleeding.texels {
		if 8*view.overlaps.texels[p]*view.overlaps.stride < texels*view.bleeding.stride {
			for _, i := range p.instances() {
				bleeding[int32(i)] += texels
			}
		}
	}
	for i, texels := range bleeding {
		share := min(float64(texels)/float64(max(view.bleeding.used[i], 1)), 1)
		findings = append(findings, Finding{
			seriousIf(share >= 0.02 && texels >= leastTexels), uvPadding, []int{int(i)}, share,
			fmt.Sprintf("%s of its texels are also read by another chart at size %d%s", percent(share), size, level),
			fmt.Sprintf("leave %d texels between charts, raise --size%s", gap, remakeUVs),
		})
	}
	return findings
}

func (c *clashes) amount(p pair) string {
	return fmt.Sprintf("about %s texels, %s", rounded(float64(c.texels[p]*c.stride)), percent(c.share(p)))
}

func (p pair) smaller() string {
	if p[0] == p[1] {
		return "the object"
	}
	return "the smaller object"
}
