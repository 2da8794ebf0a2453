//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// What each device is, whether it can run Kiln's programs, and which of its queues to use.

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
	"github.com/kiln-bake/kiln/internal/native"
)

// physical is all that a driver says of a device before it is opened.
type physical struct {
	vk                *functions
	handle            handle
	properties        physicalDeviceProperties
	driver            string
	largestAllocation uint64
	memory            physicalDeviceMemoryProperties
	families          []queueFamilyProperties
	extensions        []extensionProperties
}

func list(validate bool) (infos []compute.Info, err error) {
	var all []*physical
	native.Shield(func() { all, err = discover(validate) })
	for index, p := range all {
		infos = append(infos, p.info(index))
	}
	return infos, err
}

func discover(validate bool) ([]*physical, error) {
	in, err := newInstance(validate)
	if err != nil {
		return nil, err
	}
	handles, r := enumerate(func(count *uint32, items *handle) result {
		return in.vk.EnumeratePhysicalDevices.call(in.handle, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(items)))
	})
	// Some loaders call it a failure to start when their drivers find no card.
	if r == errorInitializationFailed || r == success && len(handles) == 0 {
		return nil, errNoDriver
	}
	if err := r.err("look for devices"); err != nil {
		return nil, err
	}
	all := make([]*physical, len(handles))
	for index, h := range handles {
		all[index] = examine(&in.vk, h)
	}
	return all, nil
}

func examine(vk *functions, h handle) *physical {
	p := &physical{vk: vk, handle: h}
	vk.GetPhysicalDeviceProperties.call(h, uintptr(unsafe.Pointer(&p.properties)))
	vk.GetPhysicalDeviceMemoryProperties.call(h, uintptr(unsafe.Pointer(&p.memory)))
	p.families, _ = enumerate(func(count *uint32, items *queueFamilyProperties) result {
		vk.GetPhysicalDeviceQueueFamilyProperties.call(h, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(items)))
		return success
	})
	p.extensions, _ = enumerate(func(count *uint32, items *extensionProperties) result {
		return vk.EnumerateDeviceExtensionProperties.call(h, 0, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(items)))
	})
	// Each maker packs this number in a way of its own.
	p.driver = fmt.Sprintf("version %#x", p.properties.driverVersion)
	if p.properties.apiVersion < apiVersion11 {
		return p
	}
	driver := &physicalDeviceDriverProperties{sType: structureTypePhysicalDeviceDriverProperties}
	allocations := &physicalDeviceMaintenance3Properties{sType: structureTypePhysicalDeviceMaintenance3Properties}
	if hasExtension(p.extensions, "VK_KHR_driver_properties") {
		allocations.pNext = unsafe.Pointer(driver)
	}
	vk.GetPhysicalDeviceProperties2.call(h, uintptr(unsafe.Pointer(&physicalDeviceProperties2{
		sType: structureTypePhysicalDeviceProperties2, pNext: unsafe.Pointer(allocations),
	})))
	p.largestAllocation = allocations.maxMemoryAllocationSize
	if name := native.GoString(&driver.driverName[0]); name != "" {
		p.driver = strings.Join(strings.Fields(name+" "+native.GoString(&driver.driverInfo[0])), " ")
	}
	return p
}

func (p *physical) info(index int) compute.Info {
	return host.Describe(compute.Info{
		API: "vulkan", Index: index, Name: native.GoString(&p.properties.deviceName[0]), Driver: p.driver, Kind: p.kind(),
		Memory: p.ownMemory(), LargestBuffer: p.largestBuffer(), Unfit: p.unfit(),
	}, p.open)
}

func (p *physical) kind() compute.Kind {
	switch p.properties.deviceType {
	case physicalDeviceTypeCPU:
		return compute.Software
	case physicalDeviceTypeDiscreteGPU:
		return compute.Discrete
	}
	return compute.Integrated
}

// ownMemory is the largest of the device's heaps. The others are mostly small windows on the same memory.
func (p *physical) ownMemory() (bytes uint64) {
	for _, heap := range p.memory.memoryHeaps[:p.memory.memoryHeapCount] {
		if heap.flags&memoryHeapDeviceLocalBit != 0 {
			bytes = max(bytes, heap.size)
		}
	}
	return bytes
}

// largestBuffer keeps offsets in bytes within a signed word, which is how some compilers hold them whatever the limit says.
func (p *physical) largestBuffer() (words int) {
	return int(min(uint64(p.properties.limits.maxStorageBufferRange), p.largestAllocation, p.ownMemory(), 1<<31) / 4)
}

func (p *physical) unfit() string {
	if p.properties.apiVersion < apiVersion11 {
		return "its driver has only Vulkan 1.0, and Kiln needs 1.1"
	}
	if p.computeFamily() < 0 {
		return "it has no queue for compute programs"
	}
	l := &p.properties.limits
	for _, limit := range []struct {
		has, needed uint32
		of          string
	}{
		{min(l.maxPerStageDescriptorStorageBuffers, l.maxDescriptorSetStorageBuffers, l.maxPerStageResources), compute.MostBuffers, "buffers in a program"},
		{min(l.maxComputeWorkGroupInvocations, l.maxComputeWorkGroupSize[0]), compute.GroupSize, "invocations in a group"},
		{l.maxComputeWorkGroupCount[0], compute.MostInvocations / compute.GroupSize, "groups in a run"},
		{l.maxPushConstantsSize, 4 * compute.MostNumbers, "bytes of push constants"},
	} {
		if limit.has < limit.needed {
			return fmt.Sprintf("it allows %d %s, and Kiln needs %d", limit.has, limit.of, limit.needed)
		}
	}
	return ""
}

// computeFamily prefers queues that cannot draw, since the desktop's drawing does not wait in line behind those.
// It is negative if there is none.
func (p *physical) computeFamily() int {
	if apart := slices.IndexFunc(p.families, func(f queueFamilyProperties) bool {
		return f.queueFlags&(queueComputeBit|queueGraphicsBit) == queueComputeBit && f.timestampValidBits > 0
	}); apart >= 0 {
		return apart
	}
	return slices.IndexFunc(p.families, func(f queueFamilyProperties) bool { return f.queueFlags&queueComputeBit != 0 })
}

// copyFamily is that of a card's copy engines, which work across the bus while programs run. Without a bus they
// gain nothing.
func (p *physical) copyFamily() int {
	engines := slices.IndexFunc(p.families, func(f queueFamilyProperties) bool {
		return f.queueFlags&^queueSparseBindingBit == queueTransferBit
	})
	if engines < 0 || p.kind() != compute.Discrete {
		return p.computeFamily()
	}
	return engines
}
