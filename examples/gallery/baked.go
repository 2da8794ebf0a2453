package main

// Reading what a bake has written.

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
)

type vec = kernel.Vec3

// texel has a lone channel in all of rgb.
type texel struct {
	rgb   vec
	alpha float32
}

type baked struct {
	source *load.Source
	flat   *scene.Flat
	tree   *bvh.Tree
	// pages holds the first page of each output, and textures the images of scene.glb as they are stored.
	pages    map[string]*pixels.Image
	textures []*pixels.Image
	probes   []probe
}

type probe struct {
	Position [3]float32
	Valid    bool
	SH       [][3]float32
}

func read(ctx context.Context, folder string) (b *baked, err error) {
	b = &baked{pages: map[string]*pixels.Image{}}
	if b.source, err = load.File(filepath.Join(folder, "scene.glb")); err != nil {
		return nil, err
	}
	if b.flat, err = b.source.Scene.Flatten(ctx, 1); err != nil {
		return nil, err
	}
	kinds := b.flat.Kinds()
	if b.tree, err = bvh.Build(ctx, &b.flat.Scene, append(kinds.Solid, kinds.Sheer...), bvh.Kernels()[0], runtime.NumCPU()); err != nil {
		return nil, err
	}
	for _, stored := range b.source.Scene.Images {
		texture, err := readTexture(stored)
		if err != nil {
			return nil, err
		}
		b.textures = append(b.textures, texture)
	}
	var result kiln.Result
	if err := readJSON(filepath.Join(folder, "bake.json"), &result); err != nil {
		return nil, err
	}
	for _, file := range result.Files {
		if file.Image != nil && file.Layer != probeLayer {
			if b.pages[file.Output], err = readPage(folder, file); err != nil {
				return nil, fmt.Errorf("%s: %w", file.Name, err)
			}
		}
	}
	return b, readJSON(filepath.Join(folder, probeLayer+"_probes.json"), &struct{ Probes *[]probe }{&b.probes})
}

// probeLayer is the one of gallery.toml that is at probes.
const probeLayer = "air"

func readJSON(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func readPage(folder string, file kiln.File) (*pixels.Image, error) {
	data, err := os.ReadFile(filepath.Join(folder, file.Name))
	if err != nil {
		return nil, err
	}
	pictures, err := encode.Read(data, file.Format, []maps.Output{{Name: file.Output, Channels: file.Channels}},
		[]encode.Coding{{Encoding: file.Encoding, Scale: file.Scale, Bias: file.Bias}})
	if err != nil {
		return nil, err
	}
	return pictures[0].Levels[0], nil
}

func readTexture(stored scene.Image) (*pixels.Image, error) {
	data, err := stored.Bytes()
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	texture := pixels.New(decoded.Bounds().Dx(), decoded.Bounds().Dy(), 4)
	for y := range texture.Height {
		for x := range texture.Width {
			c := color.NRGBAModel.Convert(decoded.At(x, y)).(color.NRGBA)
			copy(texture.At(x, y), []float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255})
		}
	}
	return texture, nil
}

// bilinear repeats the image.
func bilinear(image *pixels.Image, uv vec) (sum texel) {
	x, y := float64(uv.X)*float64(image.Width)-0.5, float64(uv.Y)*float64(image.Height)-0.5
	for corner := range 4 {
		column, row := math.Floor(x)+float64(corner%2), math.Floor(y)+float64(corner/2)
		weight := float32((1 - math.Abs(x-column)) * (1 - math.Abs(y-row)))
		sum.add(image.At((int(column)%image.Width+image.Width)%image.Width, (int(row)%image.Height+image.Height)%image.Height), weight)
	}
	return sum
}

func (t *texel) add(channels []float32, weight float32) {
	last := len(channels) - 1
	t.rgb = t.rgb.AddScaled(vec{X: channels[0], Y: channels[min(1, last)], Z: channels[min(2, last)]}, weight)
	t.alpha += channels[last] * weight
}

// attribute interpolates one of scene.glb's at a hit.
func (b *baked) attribute(name string, hit kernel.Hit) (sum texel) {
	doc, run, triangle := b.source.Document, b.flat.RunOf(hit.Face/2), b.flat.Triangles[hit.Face/2]
	accessor := doc.Meshes[doc.Nodes[b.source.Nodes[run.Instance]].Mesh].Primitives[b.source.Primitives[run.Mesh][run.Part]].Attributes.Find(name)
	if accessor == gltf.None {
		return sum
	}
	elements := doc.Elements(accessor)
	values, width := elements.Floats(), elements.Width()
	weights := [3]float32{1 - hit.At.X - hit.At.Y, hit.At.X, hit.At.Y}
	for i, vertex := range [3]uint32{triangle.A, triangle.B, triangle.C} {
		sum.add(values[int(vertex-run.FirstVertex)*width:][:width], weights[i])
	}
	return sum
}
