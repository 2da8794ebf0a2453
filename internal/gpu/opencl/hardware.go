package opencl

// What a driver says of a device, and whether that is enough.

import (
	"fmt"
	"math"
	"strings"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

const poclPlatform = "Portable Computing Language"

type hardware struct {
	cl           *library
	platform, id uintptr

	name, platformName, driverVersion string
	// version is like "OpenCL 3.0 CUDA", and language like "OpenCL C 1.2".
	version, language string

	processor, unified, available, hasCompiler, littleEndian bool

	memoryBytes, largestBufferBytes uint64
	addressBits                     uint32
	argumentBytes, widestGroup      uintptr
}

func describe(cl *library, platform, id uintptr) hardware {
	flag := func(name uintptr) bool { return askNumber[uint32](cl.getDeviceInfo, id, name) != clFalse }
	return hardware{
		cl: cl, platform: platform, id: id,
		name:               askText(cl.getDeviceInfo, id, clDeviceName),
		platformName:       askText(cl.getPlatformInfo, platform, clPlatformName),
		driverVersion:      askText(cl.getDeviceInfo, id, clDriverVersion),
		version:            askText(cl.getDeviceInfo, id, clDeviceVersion),
		language:           askText(cl.getDeviceInfo, id, clDeviceOpenCLCVersion),
		processor:          askNumber[uint64](cl.getDeviceInfo, id, clDeviceType)&clDeviceTypeCPU != 0,
		unified:            flag(clDeviceHostUnifiedMemory),
		available:          flag(clDeviceAvailable),
		hasCompiler:        flag(clDeviceCompilerAvailable),
		littleEndian:       flag(clDeviceEndianLittle),
		memoryBytes:        askNumber[uint64](cl.getDeviceInfo, id, clDeviceGlobalMemSize),
		largestBufferBytes: askNumber[uint64](cl.getDeviceInfo, id, clDeviceMaxMemAllocSize),
		addressBits:        askNumber[uint32](cl.getDeviceInfo, id, clDeviceAddressBits),
		argumentBytes:      askNumber[uintptr](cl.getDeviceInfo, id, clDeviceMaxParameterSize),
		widestGroup:        askNumber[uintptr](cl.getDeviceInfo, id, clDeviceMaxWorkItemSizes),
	}
}

func (h hardware) info(index int) compute.Info {
	return host.Describe(compute.Info{
		API: "opencl", Index: index, Name: h.name, Driver: h.driver(), Kind: h.kind(),
		Memory: h.memoryBytes, LargestBuffer: h.largestBuffer(), Unfit: h.unfit(),
	}, h.open)
}

// driver leaves out the dates and remarks that follow some versions.
func (h hardware) driver() string {
	version, _, _ := strings.Cut(h.driverVersion, " ")
	return strings.TrimSpace(strings.Replace(h.platformName, poclPlatform, "PoCL", 1) + " " + version)
}

func (h hardware) kind() compute.Kind {
	switch {
	// Microsoft's layer over Direct3D offers its software renderer as a GPU.
	case h.processor || strings.Contains(h.name, "Microsoft Basic Render") || strings.HasPrefix(h.name, "llvmpipe"):
		return compute.Software
	case h.unified:
		return compute.Integrated
	}
	return compute.Discrete
}

// largestBuffer keeps indices, and on a 32-bit device offsets in bytes, within a signed word.
func (h hardware) largestBuffer() int {
	words := min(h.largestBufferBytes/wordBytes, math.MaxInt32)
	if h.addressBits < 64 {
		words = min(words, math.MaxInt32/wordBytes)
	}
	return int(words)
}

// unfit asks for no group size, since a program can run in groups of any.
func (h hardware) unfit() string {
	needed := uintptr(compute.MostBuffers*h.addressBits/8 + compute.MostNumbers*wordBytes)
	switch {
	case !recent(h.version, "OpenCL %d.%d"):
		return fmt.Sprintf("its driver offers %q, and Kiln needs OpenCL 1.2", h.version)
	case !h.available:
		return "it is switched off or kept for another program"
	case !h.hasCompiler:
		return "its driver has no compiler"
	case !recent(h.language, "OpenCL C %d.%d"):
		return fmt.Sprintf("its driver compiles %q, and Kiln needs OpenCL C 1.2", h.language)
	case !h.littleEndian:
		return "it is big-endian"
	case h.argumentBytes < needed:
		return fmt.Sprintf("its programs take %d bytes of arguments, and Kiln needs %d", h.argumentBytes, needed)
	case h.widestGroup == 0 || h.largestBuffer() == 0:
		return "its driver does not state its limits"
	}
	return ""
}

// recent tells whether a version is at least 1.2.
func recent(version, format string) bool {
	var major, minor int
	_, err := fmt.Sscanf(version, format, &major, &minor)
	return err == nil && (major > 1 || major == 1 && minor >= 2)
}
