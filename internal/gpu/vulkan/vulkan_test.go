//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/outside"
)

// validated returns the devices that can be opened, and fails the test at its end if the layer has complained.
func validated(t testing.TB) (fit []compute.Info) {
	t.Helper()
	t.Setenv(ValidateVariable, "1")
	infos, err := Devices()
	for _, info := range infos {
		if info.Unfit == "" {
			fit = append(fit, info)
		}
	}
	if len(fit) == 0 {
		t.Log(err)
		outside.Missing(t, "a Vulkan driver or the validation layer")
	}
	t.Cleanup(func() {
		for _, complaint := range Complaints() {
			t.Error(complaint)
		}
	})
	return fit
}

func TestEveryDeviceConformsUnderValidation(t *testing.T) {
	for _, info := range validated(t) {
		t.Run(info.Name, func(t *testing.T) { computetest.Run(t, info) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func TestPlantedMisuseIsCaught(t *testing.T) {
	p, program := alterable(t), counting(t)
	for complaint, misuse := range map[string]func(q *queue, b handle){
		"SYNC-HAZARD-WRITE-AFTER-WRITE": func(q *queue, b handle) {
			q.vk.CmdFillBuffer.call(q.open.commands, b, 0, 4, 1)
			q.vk.CmdFillBuffer.call(q.open.commands, b, 0, 4, 2)
		},
		"VUID-vkCmdFillBuffer-size-00027": func(q *queue, b handle) { q.vk.CmdFillBuffer.call(q.open.commands, b, 0, 8, 1) },
	} {
		d := must(p.open())
		q, b := must(d.NewQueue()).(*queue), must(d.NewBuffer(1)).(*buffer)
		q.turnTo(q.forWork)
		misuse(q, b.buffer)
		_, err := q.Wait()
		says(t, err, complaint)
		_, err = d.Compile(program)
		says(t, err, complaint)
		q.Free()
		b.Free()
		d.Close()
		if taken := Complaints(); len(taken) != 1 {
			t.Errorf("got %q, want only %s", taken, complaint)
		}
	}
}

func TestPlantedLeakIsCaught(t *testing.T) {
	d := must(alterable(t).open()).(*device)
	d.vk.CreateFence.call(d.handle, uintptr(unsafe.Pointer(&fenceCreateInfo{sType: structureTypeFenceCreateInfo})), 0, uintptr(unsafe.Pointer(new(handle))))
	d.Close()
	says(t, fmt.Errorf("%q", Complaints()), "has not been destroyed")
}

func TestMissingPartsAreNamed(t *testing.T) {
	validated(t)
	nowhere := filepath.Join(t.TempDir(), "none")
	if os.PathSeparator != '/' {
		t.Skip("the loader on Windows may ignore the environment")
	}
	t.Setenv("VK_LAYER_PATH", nowhere)
	if _, err := list(true); !errors.Is(err, errNoLayer) {
		t.Errorf("without the layer: %v", err)
	}
	t.Setenv("VK_ICD_FILENAMES", nowhere)
	t.Setenv("VK_DRIVER_FILES", nowhere)
	if _, err := list(false); !errors.Is(err, errNoDriver) {
		t.Errorf("without a driver: %v", err)
	}
}

// BenchmarkBatch times the host's part in a batch: two runs of one group each, between a write and a read.
func BenchmarkBatch(b *testing.B) {
	infos, err := Devices()
	if err != nil {
		b.Skip(err)
	}
	d := must(infos[0].Open())
	defer d.Close()
	pipeline, s := must(d.Compile(computetest.Program(b, 1, 1, nil, "b0[i] += n0;"))), must(d.NewStream())
	for _, up := range []int{3 * compute.GroupSize, 3 << 18} {
		b.Run(fmt.Sprint(4*up, " bytes up"), func(b *testing.B) {
			words, buffers := make([]uint32, up), []compute.Buffer{must(d.NewBuffer(up))}
			b.ReportAllocs()
			for b.Loop() {
				s.Write(buffers[0], 0, words)
				s.Run(pipeline, 1, buffers, words[:1])
				s.Run(pipeline, 1, buffers, words[:1])
				s.Read(buffers[0], 0, words[:up/3])
				must(s.Finish())
			}
		})
	}
}
