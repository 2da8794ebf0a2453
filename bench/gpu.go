package main

// A device against the CPU, in whole bakes through the public package.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/pixels"
)

type deviceRace struct {
	Scenes       []string `arg:"" optional:"" default:"examples/courtyard.glb" help:"glTF or GLB files. One with a .json of its name beside it takes its size and sky from that, and keeps its UVs."`
	Device       string   `default:"gpu" help:"gpu, vulkan:N or opencl:N."`
	Sky          string   `help:"As for kiln bake."`
	UV           string   `name:"uv" help:"As for kiln bake."`
	Size         int      `help:"The side of the long bake's page. Default: 1024."`
	Samples      int      `help:"Paths a texel in the long bake. Default: 512 at a side of 1024, and as many in all at any other."`
	ShortSize    int      `default:"512" help:"The side of the short bake's page."`
	ShortSamples int      `default:"100" help:"Paths a texel in the short bake."`
	CheckSize    int      `default:"256" help:"The side of the page in the warm-up, and in the denoised bake of several maps."`
}

// baked is a bake with its images, by file name.
type baked struct {
	*kiln.Result
	images map[string]*pixels.Image
}

// trio is one job on the CPU, on the device with the same seed, and on the CPU with another.
type trio struct{ cpu, device, reseeded baked }

// deviceRun is all that is measured on one scene.
type deviceRun struct {
	long, denoised trio
	warmUp, short  baked
	compiling      time.Duration
}

// Run goes on to the other scenes after one that fails.
func (o *deviceRace) Run() (failures error) {
	device, err := keepOpen(o.Device)
	if err != nil {
		return fmt.Errorf("device %s: %w; name one that kiln info --devices lists", o.Device, err)
	}
	defer device.release()
	fmt.Print(device.describe())
	for _, scene := range o.Scenes {
		run, err := o.measure(scene, device)
		if err == nil {
			fmt.Print(run.times())
			var table string
			table, err = run.check()
			fmt.Print(table)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// jobFor returns the long bake.
func (o *deviceRace) jobFor(scene string) (kiln.Job, error) {
	var beside struct {
		Size    int
		Sky, UV string
	}
	path := strings.TrimSuffix(scene, filepath.Ext(scene)) + ".json"
	data, err := os.ReadFile(path)
	if err == nil {
		beside.UV = "keep"
		err = json.Unmarshal(data, &beside)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return kiln.Job{}, fmt.Errorf("%s: %w", path, err)
	}
	const paths = 512 << 20 // a second or so of the fastest card
	size := cmp.Or(o.Size, beside.Size, 1024)
	return kiln.Job{
		Scene: scene, Size: size, Samples: cmp.Or(o.Samples, min(max(paths/size/size, 1), 1<<16)),
		Sky: cmp.Or(o.Sky, beside.Sky), UV: cmp.Or(o.UV, beside.UV), Denoise: "off", Format: "exr",
	}, nil
}

func (o *deviceRace) measure(scene string, device *keptDevice) (run deviceRun, err error) {
	long, err := o.jobFor(scene)
	bake := func(job kiln.Job, device string, seed uint32) (b baked) {
		if job.Device, job.Seed = device, seed; err == nil {
			if b, err = bakeAndRead(job); err != nil {
				err = fmt.Errorf("%w (the sizes here are --size, --short-size and --check-size)", err)
			}
		}
		return b
	}
	// timed bakes again if the warm-up has missed a program.
	timed := func(job kiln.Job) baked {
		before := device.compiling()
		if b := bake(job, device.id, 0); device.compiling() == before {
			return b
		}
		return bake(job, device.id, 0)
	}
	warmUp, short, denoised, before := long, long, long, device.compiling()
	warmUp.Size, warmUp.Samples = o.CheckSize, 1
	short.Size, short.Samples = o.ShortSize, o.ShortSamples
	denoised.Size, denoised.Samples = o.CheckSize, min(long.Samples, 256)
	denoised.Maps, denoised.Denoise = []string{"lightmap", "rnm", "sh", "ao"}, "on"

	run.warmUp = bake(warmUp, device.id, 0)
	run.long.device, run.short = timed(long), timed(short)
	run.long.cpu, run.long.reseeded = bake(long, "cpu", 0), bake(long, "cpu", 1)
	run.denoised = trio{bake(denoised, "cpu", 0), bake(denoised, device.id, 0), bake(denoised, "cpu", 1)}
	run.compiling = device.compiling() - before
	return run, err
}

func bakeAndRead(job kiln.Job) (b baked, err error) {
	if job.Output, err = os.MkdirTemp("", "kiln-bench-"); err != nil {
		return b, err
	}
	defer os.RemoveAll(job.Output)
	if b.Result, err = kiln.Bake(context.Background(), job, nil); err != nil {
		return b, err
	}
	b.images = map[string]*pixels.Image{}
	for _, file := range b.Files {
		if file.Image == nil {
			continue
		}
		data, err := os.ReadFile(filepath.Join(job.Output, file.Name))
		if err == nil {
			b.images[file.Name], err = exr.Decode(data)
		}
		if err != nil {
			return b, err
		}
	}
	return b, nil
}
