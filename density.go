package kiln

// The texels a metre that an atlas achieves.

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

// medianDensity is weighted by area in the world, and has three significant digits. Where most of the surface
// is collapsed it is that of the rest, and where all is, the density that was asked for.
func medianDensity(layout *atlas.Layout) float64 {
	const shift = 42 // leaves 1024 bins to each doubling of texels a square metre
	areas, total := map[uint64]float64{}, 0.0
	for i, instance := range layout.Scene.Instances {
		worldFromArea := instance.WorldFromObject.ForNormals()
		for p, uvs := range layout.Instances[i].UVs {
			if uvs == nil {
				continue
			}
			part := &layout.Scene.Meshes[instance.Mesh].Parts[p]
			for t, corners := range layout.Meshes[instance.Mesh][p].Triangles {
				if area := worldArea(part, t, &worldFromArea); area > 0 && area <= math.MaxFloat64 {
					areas[math.Float64bits(atlas.UVArea(atlas.CornerUVs(uvs, corners))/area)>>shift] += area
					total += area
				}
			}
		}
	}
	if collapsed := areas[0]; collapsed >= total/2 {
		total -= collapsed
		delete(areas, 0)
	}
	below := 0.0
	for _, bin := range slices.Sorted(maps.Keys(areas)) {
		if below += areas[bin]; below >= total/2 {
			density := float64(layout.Size) * math.Sqrt(min(math.Float64frombits(bin<<shift), math.MaxFloat64))
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(density, 'g', 3, 64), 64)
			return rounded
		}
	}
	if layout.Recipe != nil {
		return layout.Recipe.Density
	}
	return 0
}

func worldArea(part *scene.Part, triangle int, worldFromArea *scene.Transform) float64 {
	corners := part.Triangles[triangle]
	var u, v [3]float64
	for c, origin := range part.Positions[corners[0]] {
		u[c], v[c] = float64(part.Positions[corners[1]][c])-float64(origin), float64(part.Positions[corners[2]][c])-float64(origin)
	}
	x, y, z, squared := u[1]*v[2]-u[2]*v[1], u[2]*v[0]-u[0]*v[2], u[0]*v[1]-u[1]*v[0], 0.0
	for _, row := range worldFromArea {
		along := row[0]*x + row[1]*y + row[2]*z
		squared += along * along
	}
	return math.Sqrt(squared) / 2
}
