package kiln_test

// Reading any map at one place, whichever kind of site it was baked at.

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// sensor is a speck of floor at the origin. Its tangent is +X and its bitangent +Z, which is a mirrored frame.
var sensor = quad{vec{-0.001, 0, 0.001}, vec{0.002, 0, 0}, vec{0, 0, -0.002}}

func inSensorSpace(v vec) vec { return vec{v[0], v[2], v[1]} }

// sensed holds the channels of all the outputs of each map, by its name.
type sensed map[string][]float64

func (s sensed) expect(t *testing.T, name string, tolerance float64, want ...float64) {
	t.Helper()
	got := s[name]
	for i := range want {
		if len(got) != len(want) || !(math.Abs(got[i]-want[i]) <= tolerance) {
			t.Errorf("%s is %.4f, want %.4f within %g", name, got, want, tolerance)
			return
		}
	}
}

func flat(vectors ...vec) (values []float64) {
	for _, v := range vectors {
		values = append(values, v[:]...)
	}
	return values
}

// atEachSite adds the sensor to a scene, and reads it as texels, as vertices and as points.
func atEachSite(t *testing.T, s *stage, check func(t *testing.T, got sensed)) {
	t.Helper()
	s.add(matte(vec{0.8, 0.4, 0.2}), sensor)["name"] = "sensor"
	job := s.save()
	job.Targets, job.Size = []string{"sensor"}, 0
	for at, read := range map[string]func(*testing.T, kiln.Job) sensed{"texels": senseTexels, "vertices": senseVertices, "probes": senseProbes} {
		t.Run(at, func(t *testing.T) {
			job.At = at
			check(t, read(t, job))
		})
	}
}

func meanOf(values []float32, channels int) []float64 {
	mean := make([]float64, channels)
	for i, value := range values {
		mean[i%channels] += float64(value) * float64(channels) / float64(len(values))
	}
	return mean
}

// decoded returns what an image of the result stands for.
func (b *baked) decoded(file kiln.File) *pixels.Image {
	output := maps.Output{Name: file.Output, Channels: file.Channels}
	pictures, err := encode.Read(b.file(file.Name), file.Format, []maps.Output{output}, []encode.Coding{{Encoding: file.Encoding, Scale: file.Scale, Bias: file.Bias}})
	must(b.tb, err)
	return pictures[0].Levels[0]
}

// outputs returns the first page of each, by its name.
func (b *baked) outputs() map[string]*pixels.Image {
	images := map[string]*pixels.Image{}
	for _, file := range b.Files {
		if file.Image != nil && file.Page == 0 && file.Level == 0 {
			images[file.Output] = b.decoded(file)
		}
	}
	return images
}

func senseTexels(t *testing.T, job kiln.Job) sensed {
	job.Size, job.Samples, job.Format = 16, 128, "exr-float"
	b, got := bake(t, job), sensed{}
	for _, file := range b.Files {
		if file.Image != nil {
			got[file.Map] = append(got[file.Map], meanOf(b.decoded(file).Values, file.Channels)...)
		}
	}
	return got
}

func senseVertices(t *testing.T, job kiln.Job) sensed {
	job.Samples = 8192
	b, got := bake(t, job), sensed{}
	doc, err := gltf.Parse(b.file("scene.glb"))
	must(t, err)
	must(t, doc.LoadBuffers(""))
	for _, node := range doc.Nodes {
		for i := 0; node.Name == "sensor" && i < len(b.Layers[0].Attributes); i++ {
			a := b.Layers[0].Attributes[i]
			elements := doc.Elements(doc.Meshes[node.Mesh].Primitives[0].Attributes.Find(a.Name))
			got[a.Map] = append(got[a.Map], meanOf(elements.Floats(), a.Channels)...)
		}
	}
	return got
}

func senseProbes(t *testing.T, job kiln.Job) sensed {
	job.Surface, job.Samples = 0.001, 8192
	var file struct{ Probes []map[string]any }
	must(t, json.Unmarshal(bake(t, job).file("probes.json"), &file))
	got := sensed{}
	for _, probe := range file.Probes {
		for name, value := range probe {
			numbers := numbersIn(value)
			if got[name] == nil {
				got[name] = make([]float64, len(numbers))
			}
			for i, number := range numbers {
				got[name][i] += number / float64(len(file.Probes))
			}
		}
	}
	return got
}

func numbersIn(value any) (numbers []float64) {
	switch value := value.(type) {
	case float64:
		return []float64{value}
	case []any:
		for _, item := range value {
			numbers = append(numbers, numbersIn(item)...)
		}
	}
	return numbers
}

// overHemisphere visits directions above the sensor that each stand for an equal solid angle.
func overHemisphere(visit func(toward vec, solidAngle float64)) {
	const count = 20000
	for i := range count {
		y, turn := (float64(i)+0.5)/count, float64(i)*math.Pi*(3-math.Sqrt(5))
		visit(vec{math.Cos(turn) * math.Sqrt(1-y*y), y, math.Sin(turn) * math.Sqrt(1-y*y)}, 2*math.Pi/count)
	}
}
