// Textures that are missing or damaged.

package check

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
)

// wearing returns a function that lists the instances that use any of some materials.
func (s *survey) wearing() func(materials []int) []int {
	wearers := make([][]int, len(s.Scene.Materials))
	s.eachPart(func(i int, part *scene.Part, _ uint32) { wearers[part.Material] = append(wearers[part.Material], i) })
	return func(materials []int) (instances []int) {
		for _, material := range materials {
			instances = append(instances, wearers[material]...)
		}
		slices.Sort(instances)
		return slices.Compact(instances)
	}
}

func (s *survey) lostTextures() (findings []Finding) {
	wearing := s.wearing()
	for _, lost := range s.Lost {
		f := Finding{
			Severity: Serious, Kind: "missing-texture", Instances: wearing(lost.Materials), Amount: 1,
			Problem: fmt.Sprintf("%s: %s, so the bake goes without it", lost.Name, lost.Reason), Cure: "restore the image, as PNG, JPEG or WebP",
		}
		if f.Instances == nil {
			f.Instances = wearing(lost.Users)
			f.Severity, f.Problem = Warning, fmt.Sprintf("%s: %s, though the bake does not read it", lost.Name, lost.Reason)
		}
		findings = append(findings, f)
	}
	return findings
}

// damagedTextures lists them all, where loading stops at the first.
func (s *survey) damagedTextures(ctx context.Context) (findings []Finding, _ error) {
	wearing, readers := s.wearing(), make([][]int, len(s.Scene.Images))
	for i, m := range s.Scene.Materials {
		for _, texture := range []*scene.Texture{m.BaseColorTexture, m.EmissionTexture, m.TransmissionTexture} {
			if texture != nil {
				readers[texture.Image] = append(readers[texture.Image], i)
			}
		}
	}
	damage := make([]error, len(s.Scene.Images))
	err := parallel.For(ctx, s.Threads, len(damage), func(_, i int) error {
		if readers[i] != nil {
			damage[i] = damageOf(&s.Scene.Images[i])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i, reason := range damage {
		if reason != nil {
			findings = append(findings, Finding{
				Serious, "damaged-texture", wearing(readers[i]), 1,
				fmt.Sprintf("%s cannot be decoded (%v), which stops a bake", s.Scene.Images[i].Name, reason), "save the image again",
			})
		}
	}
	return findings, nil
}

func damageOf(source *scene.Image) error {
	data, err := source.Bytes()
	if err != nil {
		return err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if area := config.Width * config.Height; area == 0 || area > pixels.MaxPixels {
		return fmt.Errorf("it has %d x %d pixels", config.Width, config.Height)
	}
	_, _, err = image.Decode(bytes.NewReader(data))
	return err
}
