// Light that is missing, and lamps that Blender's exporter has made too strong against the rest.

package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// LumensPerWatt is what Blender's exporter multiplies lamps and suns by in its standard mode, but not emission.
const LumensPerWatt = 683

func (s *survey) lights() []Finding {
	emission, _ := s.emission(math.Inf(1))
	if punctual, others := s.lampFlux(1); punctual+others+emission+s.skyRadiance() > 0 {
		return s.units()
	}
	f := Finding{
		Severity: Warning, Kind: "no-light", Problem: "the scene has no light, so a bake gives it daylight",
		Cure: "add a lamp, a [[light]] or --sky; Blender's exporter leaves lamps out unless Punctual Lights is ticked, and area lights always",
	}
	if s.Sky != nil {
		f.Severity, f.Problem = Serious, "the scene has no light and the sky is black, so the lightmap will be too"
	}
	return []Finding{f}
}

// units compares the light of the lamps with that of emission and sky, if the lamps seem to have been multiplied.
func (s *survey) units() []Finding {
	const (
		leastRatio = 100
		// What is brighter than this many nits, or lit by more lux, is hardly on Blender's own scale.
		physical = 200
	)
	multiplied, plain := s.exportMode()
	if punctual, _ := s.lampFlux(1); s.BlenderUnits && plain && punctual > 0 {
		return []Finding{{
			Warning, "blender-units", nil, LumensPerWatt,
			"--units blender divides the lamps by 683, but Blender's exporter does not seem to have multiplied them", "leave the option out",
		}}
	}
	if s.BlenderUnits || plain {
		return nil
	}
	bounds := scene.BoundsOf(s.placed)
	size := bounds.Size()
	outline := float64(size.X*size.Y+size.Y*size.Z+size.Z*size.X) / 2 // the mean area of the bounds' shadow
	lamps, _ := s.lampFlux(outline)
	rest, glowing := s.emission(LumensPerWatt)
	var weak []string
	if rest > 0 {
		weak = append(weak, "emission")
	}
	if sky := s.skyRadiance(); sky > 0 && sky < physical {
		rest, weak = rest+4*math.Pi*sky*outline, append(weak, "the sky")
	}
	if rest == 0 || lamps < leastRatio*rest || !multiplied && lamps < physical*outline {
		return nil
	}
	// It is serious if the rest made a twentieth of the light that the artist saw.
	return []Finding{{
		seriousIf(multiplied && lamps/LumensPerWatt < 20*rest), "blender-units", glowing, lamps / rest,
		fmt.Sprintf("lamps give %s times the light of %s: Blender's exporter multiplies only lamps by 683", rounded(lamps/rest), strings.Join(weak, " and ")),
		"--units blender restores the balance",
	}}
}

// exportMode weighs the evidence, since the file does not record the mode. Artists type round numbers, and those
// come out round again only when divided by the factor that the exporter applied. Both results may be false.
func (s *survey) exportMode() (multiplied, plain bool) {
	_, version, isBlender := strings.Cut(s.Document.Root.Get("asset").Get("generator").Text(), "Blender")
	var major, minor int
	if _, err := fmt.Sscanf(version, " I/O v%d.%d", &major, &minor); err == nil && (major < 3 || major == 3 && minor < 4) {
		return false, true // the factor came with 3.4
	}
	if !isBlender || len(s.Scene.Lights) == 0 {
		return false, true
	}
	votes := 0
	for _, light := range s.Document.Lights {
		watts := light.Intensity
		if light.Type != "directional" {
			watts *= 4 * math.Pi
		}
		switch {
		case light.Intensity <= 0:
		case isRound(watts / LumensPerWatt):
			votes++
		case isRound(watts) || isRound(light.Intensity):
			votes--
		}
	}
	return votes > 0, votes < 0
}

// isRound reports whether a number has three significant digits at most, to single precision.
func isRound(x float64) bool {
	x *= math.Pow(10, 2-math.Floor(math.Log10(x)))
	return math.Abs(x-math.Round(x)) < 2e-7*x
}

// lampFlux returns the lumens of the lamps, and of the suns on an area: of those whose strength an exporter may have
// multiplied, and of the others.
func (s *survey) lampFlux(area float64) (punctual, others float64) {
	for i := range s.Scene.Lights {
		if light := &s.Scene.Lights[i]; light.Punctual {
			punctual += light.Lumens(area)
		} else {
			others += light.Lumens(area)
		}
	}
	return punctual, others
}

// emission returns the lumens of the surfaces that glow with less than a radiance, and their instances.
func (s *survey) emission(below float64) (flux float64, instances []int) {
	s.eachPart(func(instance int, part *scene.Part, first uint32) {
		material := s.placed.MaterialOf(first)
		if material.Flags&kernel.Glows == 0 || float64(material.Emission.Largest()) >= below {
			return
		}
		instances = append(instances, instance)
		samples := uint32(1 + 256/len(part.Triangles))
		for t := first; t < first+uint32(len(part.Triangles)); t++ {
			radiance := material.Emission.Sum()
			if material.EmissionTexture != kernel.None && s.placed.Texels != nil {
				radiance /= 1e6 // it may glow where no sample falls
				points := kernel.NewLattice(t, samples)
				for i := range samples {
					p := points.Point(i)
					radiance += s.placed.Emission(t, kernel.InTriangle(p.X, p.Y)).Sum() / float32(samples)
				}
			}
			flux += math.Pi * float64(radiance) / 3 * float64(s.triangleArea[t])
		}
	})
	return flux, slices.Compact(instances)
}

// skyRadiance is the mean over all directions.
func (s *survey) skyRadiance() (mean float64) {
	if s.Sky == nil {
		return 0
	}
	width, height := int(s.Sky.Width), int(s.Sky.Height)
	for y := range height {
		band := math.Cos(math.Pi*float64(y)/float64(height)) - math.Cos(math.Pi*float64(y+1)/float64(height))
		for _, pixel := range s.Sky.Pixels[y*width:][:width] {
			mean += float64(pixel.Radiance.Sum()) * band
		}
	}
	return mean / float64(6*width)
}
