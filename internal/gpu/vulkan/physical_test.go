//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

const copies = queueTransferBit | queueSparseBindingBit

// card is laid out as discrete ones are: its own memory, the computer's, and a small window on its own.
func card() *physical {
	const videoDecoding, lazilyAllocated = 0x20, 0x10
	return &physical{
		properties: physicalDeviceProperties{apiVersion: apiVersion11, deviceType: physicalDeviceTypeDiscreteGPU, limits: physicalDeviceLimits{
			maxStorageBufferRange: 1<<32 - 1, maxPushConstantsSize: 128,
			maxPerStageDescriptorStorageBuffers: 16, maxPerStageResources: 128, maxDescriptorSetStorageBuffers: 24,
			maxComputeWorkGroupCount: [3]uint32{65535}, maxComputeWorkGroupInvocations: 128, maxComputeWorkGroupSize: [3]uint32{128},
		}},
		largestAllocation: 1 << 40,
		families: []queueFamilyProperties{
			{queueFlags: copies | queueComputeBit | queueGraphicsBit, timestampValidBits: 64},
			{queueFlags: copies | videoDecoding},
			{queueFlags: copies},
			{queueFlags: copies | queueComputeBit, timestampValidBits: 64},
		},
		memory: physicalDeviceMemoryProperties{
			memoryTypeCount: 7, memoryTypes: [32]memoryType{
				{0, 1}, {local | lazilyAllocated, 0}, {local, 0}, {local, 0}, {local | visible | coherent, 2},
				{visible | coherent, 1}, {visible | coherent | cached, 1},
			},
			memoryHeapCount: 3, memoryHeaps: [16]memoryHeap{{8 << 30, memoryHeapDeviceLocalBit}, {64 << 30, 0}, {256 << 20, memoryHeapDeviceLocalBit}},
		},
	}
}

func TestCardIsDescribedByItsTightestLimit(t *testing.T) {
	p := card()
	if info := p.info(3); info.Index != 3 || info.Kind != compute.Discrete || info.Memory != 8<<30 || info.LargestBuffer != 1<<29 || info.Unfit != "" {
		t.Errorf("got %+v", info)
	}
	p.largestAllocation, p.properties.deviceType = 3<<29, physicalDeviceTypeCPU
	if info := p.info(0); info.LargestBuffer != 3<<27 || info.Kind != compute.Software {
		t.Errorf("with small allocations, on the processor: %+v", info)
	}
	p.memory.memoryHeaps[0].size = 1 << 30
	if got := p.largestBuffer(); got != 1<<28 {
		t.Errorf("with a small heap: %d", got)
	}
}

func TestUnfitDeviceSaysWhyAndDoesNotOpen(t *testing.T) {
	for why, spoil := range map[string]func(*physical){
		"Vulkan 1.0":     func(p *physical) { p.properties.apiVersion = 1<<22 | 200 },
		"no queue":       func(p *physical) { p.families = p.families[1:3] },
		"8 buffers":      func(p *physical) { p.properties.limits.maxPerStageDescriptorStorageBuffers = 8 },
		"32 invocations": func(p *physical) { p.properties.limits.maxComputeWorkGroupSize[0] = 32 },
	} {
		p := card()
		spoil(p)
		info := p.info(0)
		says(t, errors.New(info.Unfit), why)
		_, err := info.Open()
		says(t, err, why)
	}
}

func TestWorkKeepsOffTheDesktopsQueue(t *testing.T) {
	p := card()
	expect := func(situation string, work, copies int) {
		if p.computeFamily() != work || p.copyFamily() != copies {
			t.Errorf("%s: work goes to %d and copies to %d, want %d and %d", situation, p.computeFamily(), p.copyFamily(), work, copies)
		}
	}
	expect("a card", 3, 2)
	p.families[3].timestampValidBits = 0
	expect("no clock apart from drawing", 0, 2)
	p.properties.deviceType = 0
	expect("no bus", 0, 0)
}

func TestEachUseTriesItsBestMemoryFirst(t *testing.T) {
	for situation, c := range map[string]struct {
		use     purpose
		size    uint64
		allowed uint32
		want    []uint32
	}{
		"programs":            {forPrograms, 1 << 20, 0xff, []uint32{2, 4, 0}},
		"too big for windows": {forPrograms, 1 << 30, 0xff, []uint32{2, 0}},
		"only some types":     {forPrograms, 1 << 30, 0b1101000, []uint32{3, 5}},
		"staging":             {forStaging, 1 << 20, 0xff, []uint32{6, 4}},
		"nothing cached":      {forStaging, 1 << 20, 0b111111, []uint32{5, 4}},
	} {
		if got := card().memoryTypes(c.use, memoryRequirements{size: c.size, memoryTypeBits: c.allowed}); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", situation, got, c.want)
		}
	}
}

func TestClockWrapsAroundOrGoesBack(t *testing.T) {
	for _, c := range []struct {
		spans [][2]uint64
		bits  uint32
		want  time.Duration
	}{
		{[][2]uint64{{10, 14}, {100, 106}}, 64, 25},
		{[][2]uint64{{1<<36 - 1, 3}}, 36, 10},
		{[][2]uint64{{1<<64 - 1, 3}}, 64, 10},
		{[][2]uint64{{10, 14}, {1000, 5}}, 64, 0},
	} {
		if got := elapsed(c.spans, c.bits, 2.5); got != c.want {
			t.Errorf("%v in %d bits: got %v, want %v", c.spans, c.bits, got, c.want)
		}
	}
}
