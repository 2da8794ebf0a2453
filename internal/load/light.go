package load

import (
	"cmp"
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

var lightKinds = map[string]scene.LightKind{"point": scene.Point, "spot": scene.Spot, "directional": scene.Sun}

func (l *loader) addLight(node int, worldFromNode *scene.Transform) {
	source := &l.doc.Lights[l.doc.Nodes[node].Light]
	name := nameOr(cmp.Or(l.doc.Nodes[node].Name, source.Name), "node", node)
	kind, known := lightKinds[source.Type]
	if !known {
		l.warn("the light %.80q has the unknown type %.40q and is left out", name, source.Type)
		return
	}
	light := scene.Light{Name: name, Kind: kind, Position: worldFromNode.Point([3]float32{})}
	light.Direction, known = unit(worldFromNode.Vector([3]float32{0, 0, -1}))
	if !known {
		if kind != scene.Point {
			l.warn("the light %.80q is scaled to nothing, so it has no direction and is left out", name)
			return
		}
		light.Direction = [3]float64{0, 0, -1}
	}
	for c, color := range source.Color {
		light.Intensity[c] = clamp(color*source.Intensity, math.MaxFloat32)
	}
	if kind != scene.Sun {
		light.Range = clamp(source.Range, math.MaxFloat32)
	}
	if kind == scene.Spot {
		light.OuterCone = clamp(source.OuterCone, math.Pi)
		light.InnerCone = clamp(source.InnerCone, float64(light.OuterCone))
	}
	l.Scene.Lights = append(l.Scene.Lights, light)
}

// unit normalises a vector, unless it has no direction.
func unit(v [3]float64) ([3]float64, bool) {
	length := math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2])
	if !(length > 0) {
		return [3]float64{}, false
	}
	return [3]float64{v[0] / length, v[1] / length, v[2] / length}, true
}

// clamp limits x to 0..limit.
func clamp(x, limit float64) float32 { return float32(min(max(x, 0), limit)) }
