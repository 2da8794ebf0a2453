package kernel_test

import (
	"math"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
)

type xyz = [3]float64

var (
	downward   = xyz{0, -1, 0}
	pureRed    = [3]float32{1, 0, 0}
	upward     = kernel.Vec3{Y: 1}
	onTheFloor = kernel.Surface{Normal: upward, Plane: upward}
	inTheAir   = kernel.Surface{Round: kernel.AllRound}
)

func litBy(t *testing.T, lights ...scene.Light) *kernel.Scene {
	t.Helper()
	part := scene.Part{Positions: [][3]float32{{-1, -1, -1}, {1, 1, 1}, {1, 0, 0}}, Triangles: [][3]uint32{{0, 1, 2}}}
	s := scene.Scene{
		Meshes: []scene.Mesh{{Parts: []scene.Part{part}}}, Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
		Materials: []scene.Material{{}}, Lights: lights,
	}
	flat, err := s.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	flat.AddLights()
	return &flat.Scene
}

// expectRed checks the mean of a source's samples, and that one sample's deviation is within a share of it.
func expectRed(t *testing.T, s *kernel.Scene, source kernel.Source, surface kernel.Surface, want, noise float64) {
	t.Helper()
	d, estimates := newDice(7), make([]float64, 20_000)
	for i := range estimates {
		light, _, _ := s.SampleLight(source, &surface, kernel.Vec3{X: d.Float32(), Y: d.Float32(), Z: d.Float32()}, new(kernel.Ray))
		estimates[i] = float64(light.X)
	}
	if err := stattest.Agrees(estimates, want, 2e-4); err != nil {
		t.Error(err)
	}
	if mean, wobble := stattest.Mean(estimates); !(wobble*math.Sqrt(float64(len(estimates))) <= noise*mean) {
		t.Errorf("one sample deviates by %.2f of the mean, want %g at most", wobble*math.Sqrt(float64(len(estimates)))/mean, noise)
	}
}

// lambert is the irradiance at the origin, facing up, from a polygon of unit radiance that lies wholly above it.
func lambert(corners ...scene.Vec) (total float64) {
	for i := range corners {
		a, b := corners[i].Unit(), corners[(i+1)%len(corners)].Unit()
		total += math.Atan2(a.Cross(b).Length(), a.Dot(b)) * a.Cross(b).Unit().Y
	}
	return math.Abs(total) / 2
}

// outline is a panel's polygon, with many sides for a disc.
func outline(l *scene.Light) (corners []scene.Vec) {
	across, sides := scene.VecOf(l.Across).Unit(), 2048
	along := scene.VecOf(l.Direction).Unit().Cross(across)
	halfWidth, halfHeight := float64(l.Radius), float64(l.Radius)
	if l.Kind == scene.Rectangle {
		sides, halfWidth, halfHeight = 4, float64(l.Width)/math.Sqrt2, float64(l.Height)/math.Sqrt2
	}
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		corners = append(corners, scene.VecOf(l.Position).AddScaled(across, cos*halfWidth).AddScaled(along, sin*halfHeight))
	}
	return corners
}

func TestPanelsGiveLambertsIrradianceWithLittleNoise(t *testing.T) {
	for name, c := range map[string]struct {
		position, direction, across xyz
		half                        float32
		noise                       float64
	}{
		"overhead":                 {xyz{0, 1, 0}, downward, xyz{1, 0, 0}, 0.5, 0.4},
		"aside and turned":         {xyz{1, 1.5, -0.7}, xyz{-1, -1, 0}, xyz{1, -1, 2}, 0.6, 0.5},
		"far away":                 {xyz{300, 400, 0}, downward, xyz{0, 0, 1}, 0.1, 0.01},
		"a millimetre above":       {xyz{0.2, 0.001, 0.1}, downward, xyz{1, 0, 0}, 0.5, 0.6},
		"with its edge just above": {xyz{0.5, 0.002, 0}, downward, xyz{1, 0, 0}, 0.5, 0.7},
		"a kilometre wide":         {xyz{30, 3, 10}, downward, xyz{1, 0, 1}, 500, 0.6},
		"standing on the floor":    {xyz{0.02, 1, 0.1}, xyz{-1, 0, 0}, xyz{0, 1, 0}, 1, 0.8},
		"seen nearly edge on":      {xyz{0.002, 2, 0}, xyz{-1, 0, 0}, xyz{0, 1, 0}, 0.5, 0.6},
	} {
		for form, kind := range map[string]scene.LightKind{"rectangle": scene.Rectangle, "disc": scene.Disc} {
			t.Run(form+" "+name, func(t *testing.T) {
				light := scene.Light{Kind: kind, Position: c.position, Direction: c.direction, Across: c.across, Intensity: pureRed, Radius: c.half, Width: 2 * c.half, Height: 1.2 * c.half}
				expectRed(t, litBy(t, light), kernel.FromLamps, onTheFloor, lambert(outline(&light)...), c.noise)
			})
		}
	}
}

func TestPanelIsDarkBehind(t *testing.T) {
	s := litBy(t, scene.Light{Kind: scene.Disc, Position: xyz{0, 1, 0}, Direction: xyz{0, 1, 0}, Intensity: pureRed, Radius: 1})
	if light, _, _ := s.SampleLight(kernel.FromLamps, &onTheFloor, kernel.Grey(0.5), new(kernel.Ray)); light.X != 0 || s.TowardLight(0, &onTheFloor, kernel.Vec2{}, new(kernel.Ray)) {
		t.Errorf("it gives %v", light)
	}
}

func TestLightsOnTheFloorAndInTheAir(t *testing.T) {
	above, aside, slanted := xyz{0, 2, 0}, xyz{3, 4, 0}, xyz{-0.6, -0.8, 0}
	cone := func(sine float64) float64 { return 2 * math.Pi * (1 - math.Sqrt(1-sine*sine)) }
	for name, c := range map[string]struct {
		light           scene.Light
		floor, allRound float64 // the second is radiance times solid angle
	}{
		"square":           {scene.Light{Kind: scene.Rectangle, Position: above, Direction: downward, Width: 4, Height: 4}, 2 * math.Sqrt2 * math.Atan(math.Sqrt2/2), 4 * math.Pi / 6},
		"disc":             {scene.Light{Kind: scene.Disc, Position: above, Direction: downward, Radius: 2}, math.Pi / 2, cone(math.Sqrt2 / 2)},
		"sphere":           {scene.Light{Kind: scene.Sphere, Position: aside, Radius: 3}, math.Pi * 0.36 * 0.8, cone(0.6)},
		"tiny sphere":      {scene.Light{Kind: scene.Sphere, Position: aside, Radius: 5e-4}, math.Pi * 1e-8 * 0.8, math.Pi * 1e-8},
		"soft point":       {scene.Light{Position: aside, Radius: 3}, 0.8 / 25, cone(0.6) / (9 * math.Pi)},
		"soft spot":        {scene.Light{Kind: scene.Spot, Position: aside, Direction: slanted, InnerCone: 0.1, OuterCone: 0.2, Radius: 3}, 0.8 / 25, cone(0.6) / (9 * math.Pi)},
		"no decay":         {scene.Light{Position: aside, Decay: scene.NoDecay}, 0.8, 1},
		"linear decay":     {scene.Light{Position: aside, Decay: scene.Linear}, 0.8 / 5, 1.0 / 5},
		"cubic decay":      {scene.Light{Position: aside, Decay: scene.Cubic}, 0.8 / 125, 1.0 / 125},
		"disc of no decay": {scene.Light{Kind: scene.Disc, Position: above, Direction: downward, Radius: 2, Decay: scene.NoDecay}, 4 * math.Pi * math.Ln2, 8 * math.Pi * (math.Sqrt2 - 1)},
		"wide sun":         {scene.Light{Kind: scene.Sun, Direction: slanted, Angle: math.Pi / 3}, 0.8, cone(0.5) / (math.Pi / 4)},
		"ambient":          {scene.Light{Kind: scene.Ambient}, 1, 4},
	} {
		t.Run(name, func(t *testing.T) {
			source := kernel.FromSuns
			if c.light.Intensity = pureRed; c.light.Kind.IsLamp() {
				source = kernel.FromLamps
			}
			s := litBy(t, c.light)
			expectRed(t, s, source, onTheFloor, c.floor, 0.6)
			expectRed(t, s, source, inTheAir, c.allRound*kernel.AllRound, 0.6)
		})
	}
}

func TestFarLampWithoutDecayIsPickedAsOftenAsItMatters(t *testing.T) {
	s := litBy(t,
		scene.Light{Position: xyz{0, 1, 0}, Intensity: pureRed}, scene.Light{Position: xyz{0, 100, 0}, Intensity: pureRed, Decay: scene.NoDecay},
		scene.Light{Position: xyz{0, 0.5, 0}, Intensity: pureRed, Decay: scene.Cubic})
	expectRed(t, s, kernel.FromLamps, onTheFloor, 1+1+8, 0.5)
}

func TestFaintAmbientLightGetsHalfTheSamplesBesideASun(t *testing.T) {
	s := litBy(t, scene.Light{Kind: scene.Sun, Direction: downward, Intensity: [3]float32{1000, 0, 0}}, scene.Light{Kind: scene.Ambient, Intensity: pureRed})
	var unshadowed, rise float32
	points := kernel.NewLattice(1, 256)
	for i := range uint32(256) {
		var shadow kernel.Ray
		if light, _, picked := s.SampleLight(kernel.FromSuns, &onTheFloor, points.Point(i), &shadow); s.Suns[picked].Light == 1 && shadow.Far == 0 {
			unshadowed, rise = unshadowed+light.X/256, rise+shadow.Direction.Y/128
		}
	}
	if unshadowed != 1 || kernel.Abs(rise-2.0/3) > 0.02 {
		t.Errorf("a shadow gets %g, at a mean cosine of %g; want 1, at 2/3", unshadowed, rise)
	}
}

func TestTowardLightIsGeometryAlone(t *testing.T) {
	above := xyz{0, 3, 0}
	s := litBy(t,
		scene.Light{Kind: scene.Spot, Position: above, Direction: xyz{1, 0, 0}, OuterCone: 0.1, Range: 1, Radius: 0.5, Intensity: pureRed},
		scene.Light{Kind: scene.Sun, Direction: downward, Angle: 0.2, Intensity: pureRed},
		scene.Light{Kind: scene.Rectangle, Position: above, Direction: downward, Width: 2, Height: 1, Intensity: pureRed},
		scene.Light{Kind: scene.Ambient, Intensity: pureRed},
		scene.Light{Position: xyz{0, -1, 0}, Intensity: pureRed},
		scene.Light{Position: above})
	end := func(r *kernel.Ray) kernel.Vec3 { return r.Direction.Scale(r.Far).Sub(kernel.Vec3{Y: 3}).Abs() }
	// Each measure reaches 1 at the light's rim.
	for light, measure := range []func(*kernel.Ray) float32{
		func(r *kernel.Ray) float32 { return end(r).Length() / 0.5 },
		func(r *kernel.Ray) float32 { return r.Direction.Cross(upward).Length() / float32(math.Sin(0.1)) },
		func(r *kernel.Ray) float32 { return max(end(r).X, 2*end(r).Z, 1000*end(r).Y) },
		nil, nil, nil,
	} {
		d, most := newDice(1), float32(0)
		for range 500 {
			var shadow kernel.Ray
			if aimed := s.TowardLight(uint32(light), &onTheFloor, kernel.Vec2{X: d.Float32(), Y: d.Float32()}, &shadow); aimed != (measure != nil) {
				t.Fatalf("light %d gives %v", light, aimed)
			} else if aimed {
				most = max(most, measure(&shadow))
			}
		}
		if measure != nil && kernel.Abs(most-1) > 0.01 {
			t.Errorf("the rays to light %d reach %g of its size", light, most)
		}
	}
}
