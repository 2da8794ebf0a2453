//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// The constants of vulkan_core.h that Kiln uses. A test finds each in the header by its name.

const (
	success                   = 0
	notReady                  = 1
	timeout                   = 2
	incomplete                = 5
	errorOutOfHostMemory      = -1
	errorOutOfDeviceMemory    = -2
	errorInitializationFailed = -3
	errorDeviceLost           = -4
	errorMemoryMapFailed      = -5
	errorLayerNotPresent      = -6
	errorIncompatibleDriver   = -9
	errorTooManyObjects       = -10

	structureTypeApplicationInfo                      = 0
	structureTypeInstanceCreateInfo                   = 1
	structureTypeDeviceQueueCreateInfo                = 2
	structureTypeDeviceCreateInfo                     = 3
	structureTypeSubmitInfo                           = 4
	structureTypeMemoryAllocateInfo                   = 5
	structureTypeFenceCreateInfo                      = 8
	structureTypeQueryPoolCreateInfo                  = 11
	structureTypeBufferCreateInfo                     = 12
	structureTypeShaderModuleCreateInfo               = 16
	structureTypePipelineShaderStageCreateInfo        = 18
	structureTypeComputePipelineCreateInfo            = 29
	structureTypePipelineLayoutCreateInfo             = 30
	structureTypeDescriptorSetLayoutCreateInfo        = 32
	structureTypeDescriptorPoolCreateInfo             = 33
	structureTypeDescriptorSetAllocateInfo            = 34
	structureTypeWriteDescriptorSet                   = 35
	structureTypeCommandPoolCreateInfo                = 39
	structureTypeCommandBufferAllocateInfo            = 40
	structureTypeCommandBufferBeginInfo               = 42
	structureTypeMemoryBarrier                        = 46
	structureTypePhysicalDeviceProperties2            = 1000059001
	structureTypeDebugUtilsMessengerCreateInfoEXT     = 1000128004
	structureTypePhysicalDeviceMaintenance3Properties = 1000168000
	structureTypePhysicalDeviceDriverProperties       = 1000196000
	structureTypeValidationFeaturesEXT                = 1000247000

	apiVersion11                             = 1<<22 | 1<<12
	instanceCreateEnumeratePortabilityBitKHR = 0x1
	physicalDeviceTypeDiscreteGPU            = 2
	physicalDeviceTypeCPU                    = 4
	queueGraphicsBit                         = 0x1
	queueComputeBit                          = 0x2
	queueTransferBit                         = 0x4
	queueSparseBindingBit                    = 0x8

	memoryHeapDeviceLocalBit      = 0x1
	memoryPropertyDeviceLocalBit  = 0x1
	memoryPropertyHostVisibleBit  = 0x2
	memoryPropertyHostCoherentBit = 0x4
	memoryPropertyHostCachedBit   = 0x8
	bufferUsageTransferSrcBit     = 0x1
	bufferUsageTransferDstBit     = 0x2
	bufferUsageStorageBufferBit   = 0x20
	sharingModeConcurrent         = 1
	wholeSize                     = 1<<64 - 1

	descriptorTypeStorageBuffer        = 7
	shaderStageComputeBit              = 0x20
	pipelineBindPointCompute           = 1
	commandPoolCreateTransientBit      = 0x1
	commandBufferUsageOneTimeSubmitBit = 0x1
	queryTypeTimestamp                 = 2
	queryResult64Bit                   = 0x1

	pipelineStageComputeShaderBit = 0x800
	pipelineStageTransferBit      = 0x1000
	pipelineStageBottomOfPipeBit  = 0x2000
	pipelineStageHostBit          = 0x4000
	accessShaderReadBit           = 0x20
	accessShaderWriteBit          = 0x40
	accessTransferReadBit         = 0x800
	accessTransferWriteBit        = 0x1000
	accessHostReadBit             = 0x2000

	validationFeatureEnableSynchronizationValidationEXT = 4
	debugUtilsMessageSeverityWarningBitEXT              = 0x100
	debugUtilsMessageSeverityErrorBitEXT                = 0x1000
	debugUtilsMessageTypeValidationBitEXT               = 0x2
	debugUtilsMessageTypePerformanceBitEXT              = 0x4
)
