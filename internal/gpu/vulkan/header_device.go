//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// The structures of vulkan_core.h that find and open a device. A test finds each, and its fields, in the header by name.

import "unsafe"

// handle is any object of Vulkan's: all take 64 bits where this package is built.
type handle = uintptr

type applicationInfo struct {
	sType                     uint32
	pNext                     unsafe.Pointer
	pApplicationName          *byte
	applicationVersion        uint32
	pEngineName               *byte
	engineVersion, apiVersion uint32
}

type instanceCreateInfo struct {
	sType                   uint32
	pNext                   unsafe.Pointer
	flags                   uint32
	pApplicationInfo        *applicationInfo
	enabledLayerCount       uint32
	ppEnabledLayerNames     **byte
	enabledExtensionCount   uint32
	ppEnabledExtensionNames **byte
}

type extensionProperties struct {
	extensionName [256]byte
	specVersion   uint32
}

type validationFeaturesEXT struct {
	sType                          uint32
	pNext                          unsafe.Pointer
	enabledValidationFeatureCount  uint32
	pEnabledValidationFeatures     *uint32
	disabledValidationFeatureCount uint32
	pDisabledValidationFeatures    *uint32
}

type debugUtilsMessengerCreateInfoEXT struct {
	sType                               uint32
	pNext                               unsafe.Pointer
	flags, messageSeverity, messageType uint32
	pfnUserCallback, pUserData          uintptr
}

type debugUtilsMessengerCallbackDataEXT struct {
	_        [5]uint64
	pMessage *byte
	_        [6]uint64
}

type physicalDeviceLimits struct {
	_                                   [7]uint32
	maxStorageBufferRange               uint32
	maxPushConstantsSize                uint32
	_                                   [10]uint32
	maxPerStageDescriptorStorageBuffers uint32
	_                                   [3]uint32
	maxPerStageResources                uint32
	_                                   [3]uint32
	maxDescriptorSetStorageBuffers      uint32
	_                                   [27]uint32
	maxComputeWorkGroupCount            [3]uint32
	maxComputeWorkGroupInvocations      uint32
	maxComputeWorkGroupSize             [3]uint32
	_                                   [44]uint32
	timestampPeriod                     float32
	_                                   [9]uint64
}

type physicalDeviceProperties struct {
	apiVersion, driverVersion, vendorID, deviceID, deviceType uint32
	deviceName                                                [256]byte
	pipelineCacheUUID                                         [16]byte
	limits                                                    physicalDeviceLimits
	sparseProperties                                          [5]uint32
}

type physicalDeviceProperties2 struct {
	sType      uint32
	pNext      unsafe.Pointer
	properties physicalDeviceProperties
}

type physicalDeviceMaintenance3Properties struct {
	sType                   uint32
	pNext                   unsafe.Pointer
	maxPerSetDescriptors    uint32
	maxMemoryAllocationSize uint64
}

type physicalDeviceDriverProperties struct {
	sType                  uint32
	pNext                  unsafe.Pointer
	driverID               uint32
	driverName, driverInfo [256]byte
	conformanceVersion     [4]byte
}

type queueFamilyProperties struct {
	queueFlags, queueCount, timestampValidBits uint32
	minImageTransferGranularity                [3]uint32
}

type memoryType struct{ propertyFlags, heapIndex uint32 }

type memoryHeap struct {
	size  uint64
	flags uint32
}

type physicalDeviceMemoryProperties struct {
	memoryTypeCount uint32
	memoryTypes     [32]memoryType
	memoryHeapCount uint32
	memoryHeaps     [16]memoryHeap
}

type deviceQueueCreateInfo struct {
	sType                               uint32
	pNext                               unsafe.Pointer
	flags, queueFamilyIndex, queueCount uint32
	pQueuePriorities                    *float32
}

type deviceCreateInfo struct {
	sType                       uint32
	pNext                       unsafe.Pointer
	flags, queueCreateInfoCount uint32
	pQueueCreateInfos           *deviceQueueCreateInfo
	enabledLayerCount           uint32
	ppEnabledLayerNames         **byte
	enabledExtensionCount       uint32
	ppEnabledExtensionNames     **byte
	pEnabledFeatures            unsafe.Pointer
}
