package opencl

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/native"
	"github.com/kiln-bake/kiln/internal/outside"
)

// fitDevices returns at least one.
func fitDevices(t testing.TB) []compute.Info {
	t.Helper()
	infos, err := Devices()
	if errors.Is(err, native.ErrNoLoader) {
		t.Skip(err)
	}
	var fit []compute.Info
	for _, info := range infos {
		if info.Unfit == "" {
			fit = append(fit, info)
		}
	}
	if fit == nil {
		outside.Missing(t, "an OpenCL driver")
	}
	return fit
}

func TestEveryDeviceKeepsTheContract(t *testing.T) {
	for _, info := range fitDevices(t) {
		t.Run(info.Name, func(t *testing.T) { computetest.Run(t, info) })
	}
}

// firstHardware lets a test change what the driver said, or how it is called.
func firstHardware(t testing.TB) hardware {
	t.Helper()
	fitDevices(t)
	all, err := discover(loaderNames(), nvidia)
	must(t, err)
	return all[slices.IndexFunc(all, func(h hardware) bool { return h.unfit() == "" })]
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t testing.TB, h hardware) compute.Device {
	t.Helper()
	d, err := h.info(0).Open()
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

func kernel(statements string) compute.Program {
	return compute.Program{Buffers: 1, Numbers: 1, OpenCL: "__kernel void run(__global uint *b, uint n) {\nuint i = get_global_id(0);\n" + statements + "\n}"}
}

// roundTrip takes the words through the program and back, and leaves all that it makes to Close.
func roundTrip(d compute.Device, program compute.Program, number uint32, words []uint32) error {
	pipeline, err := d.Compile(program)
	if err != nil {
		return err
	}
	buffer, err := d.NewBuffer(len(words))
	if err != nil {
		return err
	}
	stream, err := d.NewStream()
	if err != nil {
		return err
	}
	stream.Write(buffer, 0, words)
	stream.Run(pipeline, len(words), []compute.Buffer{buffer}, []uint32{number})
	stream.Read(buffer, 0, words)
	_, err = stream.Finish()
	return err
}

func TestDevicesAreNumberedAndEachCallerHasItsOwnList(t *testing.T) {
	fitDevices(t)
	first, _ := Devices()
	clear(first)
	second, _ := Devices()
	for i, info := range second {
		if info.API != "opencl" || info.Index != i {
			t.Errorf("device %d is %+v", i, info)
		}
	}
}

func TestMissingLoaderIsExplained(t *testing.T) {
	_, err := load([]string{filepath.Join(t.TempDir(), "absent")})
	if !errors.Is(err, native.ErrNoLoader) && !strings.Contains(fmt.Sprint(err), "absent is missing): install the graphics driver") {
		t.Errorf("got %v", err)
	}
}

func TestCardsAreJudgedByWhatTheirDriversState(t *testing.T) {
	card := hardware{
		name: "Card", platformName: "Maker", driverVersion: "1.2 (Jan 1 2020)", version: "OpenCL 3.0 CUDA", language: "OpenCL C 1.2",
		available: true, hasCompiler: true, littleEndian: true,
		memoryBytes: 80 << 30, largestBufferBytes: 20 << 30, addressBits: 64, argumentBytes: 256, widestGroup: 32,
	}
	if got := card.info(0); got.Unfit != "" || got.Kind != compute.Discrete || got.Driver != "Maker 1.2" || got.LargestBuffer != math.MaxInt32 {
		t.Errorf("got %+v", got)
	}
	for want, change := range map[string]func(*hardware){
		"needs OpenCL 1.2":   func(h *hardware) { h.version = "OpenCL 1.1 Mesa" },
		"needs OpenCL C 1.2": func(h *hardware) { h.language = "" },
		"switched off":       func(h *hardware) { h.available = false },
		"no compiler":        func(h *hardware) { h.hasCompiler = false },
		"big-endian":         func(h *hardware) { h.littleEndian = false },
		"255 bytes":          func(h *hardware) { h.argumentBytes = 255 },
		"limits":             func(h *hardware) { h.largestBufferBytes = 0 },
	} {
		changed := card
		change(&changed)
		if _, err := changed.info(0).Open(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	card.unified, card.addressBits = true, 32
	if got := card.info(0); got.Kind != compute.Integrated || got.LargestBuffer != 1<<29-1 {
		t.Errorf("got %+v", got)
	}
	if card.processor = true; card.kind() != compute.Software {
		t.Error("a processor passes for a GPU")
	}
}

func TestProgramRunsInNarrowerGroupsWhereItMust(t *testing.T) {
	for limit, want := range map[uintptr]uint32{1: 1, 48: 32, 1024: compute.GroupSize} {
		h := firstHardware(t)
		h.widestGroup = limit
		words := make([]uint32, 2*compute.GroupSize)
		must(t, roundTrip(opened(t, h), kernel("b[i] = get_local_size(0);"), 0, words))
		if slices.Min(words) != want || slices.Max(words) != want {
			t.Errorf("a limit of %d gave groups of %v", limit, words)
		}
	}
}

// overlap has four streams run one slow pipeline again and again, each with its own buffer and number.
func overlap(t *testing.T, h hardware, groups func(round int) int) {
	d := opened(t, h)
	pipeline, err := d.Compile(kernel("if (i == 0) { b[1] = n; for (uint k = 0; k < 100000; k++) b[0] = b[0] * b[0] + k; }"))
	must(t, err)
	var group errgroup.Group
	for worker := range 4 {
		stream, err := d.NewStream()
		must(t, err)
		buffer, err := d.NewBuffer(2)
		must(t, err)
		group.Go(func() error {
			for round := worker; round < 800; round += 4 {
				got := make([]uint32, 1)
				stream.Run(pipeline, groups(round)*compute.GroupSize, []compute.Buffer{buffer}, []uint32{uint32(round)})
				stream.Read(buffer, 1, got)
				if _, err := stream.Finish(); err != nil {
					return err
				}
				if got[0] != uint32(round) {
					return fmt.Errorf("round %d had the number %d", round, got[0])
				}
			}
			return nil
		})
	}
	must(t, group.Wait())
}

func TestStreamsRunOnePipelineAtDifferentSizes(t *testing.T) {
	overlap(t, firstHardware(t), func(round int) int { return 1 + round })
}

func TestStreamsThatTakeNoTurnsKeepTheirArguments(t *testing.T) {
	h := firstHardware(t)
	h.platformName = "Maker"
	overlap(t, h, func(int) int { return 1 })
}

func TestFailedBuildNamesItsFirstErrorsOnOneLine(t *testing.T) {
	_, err := opened(t, firstHardware(t)).Compile(kernel("b[i] = first;\nb[i] = second;\nb[i] = third;\nb[i] = fourth;"))
	if text := fmt.Sprint(err); !strings.Contains(text, "first") || strings.Contains(text, "fourth") || strings.Contains(text, "\n") {
		t.Errorf("got %q", text)
	}
}

func TestDriverIsReachedWithoutTheLoaderAndListedOnce(t *testing.T) {
	fitDevices(t)
	pocl := driver{"libpocl.so.2", poclPlatform}
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has drivers without the loader")
	} else if pocl.load() == nil {
		outside.Missing(t, "PoCL")
	}
	t.Setenv("OCL_ICD_VENDORS", "")
	absent := filepath.Join(t.TempDir(), "absent")
	direct, err := discover([]string{absent}, pocl)
	must(t, err)
	words := []uint32{63: 2}
	if must(t, roundTrip(opened(t, direct[0]), kernel("b[i] += n;"), 7, words)); words[63] != 9 {
		t.Errorf("got %v", words)
	}
	if again := pocl.overlooked(direct); again != nil {
		t.Errorf("%d devices are listed twice", len(again))
	}
	if _, err := discover([]string{absent}, driver{absent, "Maker"}); !strings.Contains(fmt.Sprint(err), "is missing") {
		t.Errorf("without either: %v", err)
	}
}

func header(t *testing.T, name string) string {
	text, err := os.ReadFile("/usr/include/" + name)
	if err != nil && runtime.GOOS == "linux" {
		outside.Missing(t, name)
	} else if err != nil {
		t.Skip(err)
	}
	return string(text)
}

func TestSlotsAgreeWithTheCHeader(t *testing.T) {
	_, table, _ := strings.Cut(header(t, "CL/cl_icd.h"), "struct _cl_icd_dispatch {")
	// Later headers declare some fields twice, for each side of an #if.
	fields := slices.Compact(regexp.MustCompile(`\bcl[A-Z]\w+;`).FindAllString(table, -1))
	for name, f := range new(library).functions() {
		if want := slices.Index(fields, name+";"); f.slot != want {
			t.Errorf("%s has the slot %d, and in the header %d", name, f.slot, want)
		}
	}
}

func TestConstantsAgreeWithTheCHeader(t *testing.T) {
	defined := map[string]int64{}
	for _, m := range regexp.MustCompile(`#define (CL_\w+) +(?:\(1 << (\d+)\)|(-?\d\w*))`).FindAllStringSubmatch(header(t, "CL/cl.h"), -1) {
		value, _ := strconv.ParseInt(m[2]+m[3], 0, 64)
		if m[2] != "" {
			value = 1 << value
		}
		defined[strings.ToLower(strings.ReplaceAll(m[1], "_", ""))] = value
	}
	for _, file := range []string{"library.go", "status.go"} {
		source, err := os.ReadFile(file)
		must(t, err)
		constants := regexp.MustCompile(`(?m)^\t(cl[A-Z]\w+) .*= (\S+)$`).FindAllStringSubmatch(string(source), -1)
		if len(constants) < 20 {
			t.Errorf("%s has only %d constants", file, len(constants))
		}
		for _, m := range constants {
			want, found := defined[strings.ToLower(m[1])]
			if got, err := strconv.ParseInt(m[2], 0, 64); err != nil || !found || got != want {
				t.Errorf("%s is %s, and the header has %#x (%t)", m[1], m[2], want, found)
			}
		}
	}
}

// BenchmarkBatch has a program that does nothing, which leaves the cost of the host and the driver.
func BenchmarkBatch(b *testing.B) {
	for _, up := range []int{3, 3 << 18} {
		b.Run(fmt.Sprint(up*wordBytes, " bytes up"), func(b *testing.B) {
			d, words := opened(b, firstHardware(b)), make([]uint32, up)
			pipeline, err := d.Compile(kernel(""))
			must(b, err)
			buffer, err := d.NewBuffer(up)
			must(b, err)
			stream, err := d.NewStream()
			must(b, err)
			for b.Loop() {
				stream.Write(buffer, 0, words)
				stream.Run(pipeline, 1, []compute.Buffer{buffer}, words[:1])
				stream.Read(buffer, 0, words[:up/3])
				_, err := stream.Finish()
				must(b, err)
			}
		})
	}
}
