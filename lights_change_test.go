package kiln

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func lightRig() *scene.Scene {
	white, ahead := [3]float32{1, 1, 1}, [3]float64{0, 0, -1}
	return &scene.Scene{
		Lights: []scene.Light{
			{Name: "Key", Kind: scene.Spot, Direction: ahead, Color: [3]float32{0.5, 0.25, 0}, Intensity: [3]float32{683, 341.5, 0}, InnerCone: 0.5, OuterCone: 0.7, Punctual: true},
			{Name: "Bulb.001", Direction: ahead, Color: white, Intensity: white},
			{Name: "Bulb.002", Direction: ahead, Color: white, Intensity: white},
			{Name: "Sun", Kind: scene.Sun, Direction: ahead, Color: white, Intensity: white},
		},
		Materials: []scene.Material{{}, {Emission: white}},
		Meshes:    []scene.Mesh{{Parts: []scene.Part{{}}}, {Parts: []scene.Part{{Material: 1}}}},
		Instances: []scene.Instance{{Name: "Wall"}, {Name: "Neon", Mesh: 1}},
	}
}

func TestLightEntriesApplyInOrder(t *testing.T) {
	job := Job{Units: "blender", LightOptions: LightOptions{LampRadius: 0.25, SunAngle: new(90.0), SkyGroup: "day", Lights: []Light{
		{Name: "*", Group: "all", Range: new(9.0)},
		{Name: "Bulb.*", Off: new(true)},
		{Name: "Bulb.??2", Off: new(false), Radius: new(0.0), Decay: "none", Intensity: new(7.0)},
		{Name: "Key", Scale: new(3.0), Color: &[3]float64{1, 0, 2}, Position: &[3]float64{1, 5, 0}, Target: &[3]float64{1, 0, 0}, OuterCone: new(22.5)},
		{Name: "Neon", Group: "signs"},
		{Type: "spot", Position: &[3]float64{}, Intensity: new(683.0)},
	}}}
	s := lightRig()
	job.applyUnits(s)
	if _, err := job.applyLights(s, nil); err != nil {
		t.Fatal(err)
	}
	white, ahead, down := [3]float32{1, 1, 1}, [3]float64{0, 0, -1}, [3]float64{0, -1, 0}
	want := []scene.Light{
		{
			Name: "Key", Group: "all", Kind: scene.Spot, Position: [3]float64{1, 5, 0}, Direction: down, Color: [3]float32{1, 0, 2}, Intensity: [3]float32{6, 0, 12},
			Range: 9, InnerCone: math.Pi / 8, OuterCone: math.Pi / 8, Radius: 0.25, Punctual: true,
		},
		{Name: "Bulb.002", Group: "all", Direction: ahead, Color: white, Intensity: [3]float32{7, 7, 7}, Range: 9, Decay: scene.NoDecay},
		{Name: "Sun", Group: "all", Kind: scene.Sun, Direction: ahead, Color: white, Intensity: white, Angle: math.Pi / 2},
		{Name: "light 6", Kind: scene.Spot, Direction: down, Color: white, Intensity: [3]float32{683, 683, 683}, OuterCone: math.Pi / 4, Radius: 0.25},
	}
	if !reflect.DeepEqual(s.Lights, want) || s.Instances[0].Group != "" || s.Instances[1].Group != "signs" || s.SkyGroup != "day" {
		t.Errorf("got %+v\nand %+v", s.Lights, s.Instances)
	}
}

func TestLightMistakesAreRefused(t *testing.T) {
	one, origin := new(1.0), &[3]float64{}
	for want, entry := range map[string]Light{
		`name: no light or glowing object is named "key"; did you mean "Key"?`: {Name: "key", Scale: one},
		`"Wall"; to add a light, give it a type`:                               {Name: "Wall", Group: "a"},
		`angle: "Bulb.001" is of type point, and has no use for it`:            {Name: "Bulb*", Angle: one},
		`direction: "Bulb.001" is of type point`:                               {Name: "Bulb*", Direction: &[3]float64{1}},
		`position: "light 1" is of type ambient`:                               {Type: "ambient", Intensity: one, Position: origin},
		`scale: "Neon" names glowing objects`:                                  {Name: "Neon", Scale: one},
		"needs a type, to add a light, or a name":                              {Scale: one},
		"nothing is said":                      {Name: "Key"},
		"needs an intensity":                   {Type: "sun"},
		"needs a size":                         {Type: "rectangle", Intensity: one, Position: origin},
		"radius: with none":                    {Type: "disc", Intensity: one, Position: origin, Radius: new(0.0)},
		"target: it is where":                  {Name: "Key", Target: origin},
		"direction: it has no length":          {Name: "Sun", Direction: origin},
		"across: it must point aside":          {Type: "rectangle", Intensity: one, Position: origin, Size: []float64{1}, Across: &[3]float64{0, 2, 0}},
		"inner-cone: it is wider":              {Name: "Key", InnerCone: new(80.0)},
		`group: "../up" cannot name a group`:   {Name: "Key", Group: "../up"},
		"ies: absent.ies: file does not exist": {Name: "Key", IES: "absent.ies"},
	} {
		job := Job{LightOptions: LightOptions{Lights: []Light{entry}}}
		if _, err := job.applyLights(lightRig(), nil); err == nil || !strings.HasPrefix(err.Error(), "light[0]") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDaylightMistakesAreRefused(t *testing.T) {
	for want, job := range map[string]Job{
		"--turbidity: only daylight":    {LightOptions: LightOptions{Turbidity: 4}},
		"--sun: only daylight":          {Sky: "1", LightOptions: LightOptions{Sun: "0,40"}},
		"--sky-strength: no sky":        {LightOptions: LightOptions{SkyStrength: new(2.0)}},
		"is not AZIMUTH,ELEVATION":      {LightOptions: LightOptions{Sun: "40,120"}},
		"give one or the other":         {LightOptions: LightOptions{Sun: "0,40", Place: "1,2"}},
		"--place: it needs --time":      {LightOptions: LightOptions{Place: "1,2"}},
		"is not LAT,LON":                {LightOptions: LightOptions{Place: "48,8,2,3", Time: someTime}},
		"lacks its offset from UTC":     {LightOptions: LightOptions{Place: "1,2", Time: "2026-06-21 15:30"}},
		"is not a date and time":        {LightOptions: LightOptions{Place: "1,2", Time: "06/07/2026 15:30Z"}},
		`--ground: "2" is not a colour`: {Sky: "sun", LightOptions: LightOptions{Ground: "2"}},
	} {
		if _, _, err := job.heavens(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzTimeText(f *testing.F) {
	want, _ := momentIn(someTime)
	for _, text := range []string{"2026-06-21 13:30:00.0z", "2026-06-21t13:30 UTC", "2026-06-21 15:30 +0200", " 2026-06-21T08:30 UTC-05"} {
		if got, err := momentIn(text); err != nil || !got.Equal(want) {
			f.Errorf("%q gives %v and %v", text, got, err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		w, err := (&Job{LightOptions: LightOptions{Place: "10,20", Time: text}}).weather()
		if err == nil && !(math.Abs(w.Elevation) <= 90 && w.Azimuth >= 0) || err != nil && strings.Contains(err.Error(), "\n") {
			t.Fatalf("got %+v and %q", w, err)
		}
	})
}
