package sky

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const width, height = 32, 16

// starry has pixels of very different brightness, at the poles and the seam too.
func starry() *kernel.Scene {
	image, random := pixels.New(width, height, 3), rand.New(rand.NewPCG(1, 2))
	for i := range image.Values {
		image.Values[i] = float32(math.Exp(1.5 * random.NormFloat64()))
	}
	return &kernel.Scene{Sky: FromImage(image)}
}

var facingUp = kernel.Surface{Normal: kernel.Vec3{Y: 1}, Plane: kernel.Vec3{Y: 1}}

func inCube(random *rand.Rand) kernel.Vec3 {
	return kernel.Vec3{X: random.Float32(), Y: random.Float32(), Z: random.Float32()}
}

func TestShadowRaysFollowTheDensity(t *testing.T) {
	s, random := starry(), rand.New(rand.NewPCG(3, 4))
	counts, chances := make([]float64, width*height), make([]float64, width*height)
	for i, pixel := range s.Sky.Pixels {
		chances[i] = float64(pixel.Density) * (2 * math.Pi / width) * (math.Pi / height)
	}
	for range 400_000 {
		var ray kernel.Ray
		s.SampleLight(kernel.FromSky, &facingUp, inCube(random), &ray)
		x, y, z := float64(ray.Direction.X), float64(ray.Direction.Y), float64(ray.Direction.Z)
		column, row := (math.Atan2(z, x)/(2*math.Pi)+0.5)*width, math.Atan2(math.Hypot(x, z), y)/math.Pi*height
		counts[min(int(row), height-1)*width+int(column)%width]++
	}
	if err := stattest.Fits(counts, chances); err != nil {
		t.Error(err)
	}
}

func TestShadowAndBounceRaysAddUpToTheSky(t *testing.T) {
	s, random := starry(), rand.New(rand.NewPCG(5, 6))
	var want float64
	for i, pixel := range s.Sky.Pixels[:width*height/2] {
		top, bottom := math.Sin(math.Pi*float64(i/width)/height), math.Sin(math.Pi*float64(i/width+1)/height)
		want += float64(pixel.Radiance.Sum()) * (bottom*bottom - top*top) * math.Pi / width
	}
	from := kernel.Hemisphere{Surface: facingUp}
	from.Orient()
	estimates := make([]float64, 200_000)
	for i := range estimates {
		var path kernel.Path
		direction := path.Start(0, 0, &from, kernel.Vec3{X: random.Float32(), Y: random.Float32(), Z: 1})
		s.Arrive(&path, direction, kernel.Hit{Face: kernel.None})
		var shadow kernel.Ray
		aimed, density, _ := s.SampleLight(kernel.FromSky, &facingUp, inCube(random), &shadow)
		estimates[i] = float64(path.Light.AddScaled(aimed, facingUp.DirectWeight(shadow.Direction, density)).Sum())
	}
	if err := stattest.Agrees(estimates, want, 0); err != nil {
		t.Error(err)
	}
}

func TestUnsoundPixelsAreBlack(t *testing.T) {
	sky := FromImage(&pixels.Image{Width: 2, Height: 1, Channels: 3, Values: []float32{float32(math.NaN()), float32(math.Inf(1)), -1, 1, 2, 3e38}})
	if first, second := sky.Pixels[0].Radiance, sky.Pixels[1].Radiance; first != (kernel.Vec3{}) || second != (kernel.Vec3{X: 1, Y: 2, Z: kernel.Brightest}) {
		t.Errorf("the pixels are %v and %v", first, second)
	}
}
