//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// The structures of vulkan_core.h that make a device's objects.

import "unsafe"

type bufferCreateInfo struct {
	sType                                     uint32
	pNext                                     unsafe.Pointer
	flags                                     uint32
	size                                      uint64
	usage, sharingMode, queueFamilyIndexCount uint32
	pQueueFamilyIndices                       *uint32
}

type memoryRequirements struct {
	size, alignment uint64
	memoryTypeBits  uint32
}

type memoryAllocateInfo struct {
	sType           uint32
	pNext           unsafe.Pointer
	allocationSize  uint64
	memoryTypeIndex uint32
}

type shaderModuleCreateInfo struct {
	sType    uint32
	pNext    unsafe.Pointer
	flags    uint32
	codeSize int
	pCode    *uint32
}

type descriptorSetLayoutBinding struct {
	binding, descriptorType, descriptorCount, stageFlags uint32
	pImmutableSamplers                                   *handle
}

type descriptorSetLayoutCreateInfo struct {
	sType               uint32
	pNext               unsafe.Pointer
	flags, bindingCount uint32
	pBindings           *descriptorSetLayoutBinding
}

type pushConstantRange struct{ stageFlags, offset, size uint32 }

type pipelineLayoutCreateInfo struct {
	sType                  uint32
	pNext                  unsafe.Pointer
	flags, setLayoutCount  uint32
	pSetLayouts            *handle
	pushConstantRangeCount uint32
	pPushConstantRanges    *pushConstantRange
}

type specializationMapEntry struct {
	constantID, offset uint32
	size               int
}

type specializationInfo struct {
	mapEntryCount uint32
	pMapEntries   *specializationMapEntry
	dataSize      int
	pData         *uint32
}

type pipelineShaderStageCreateInfo struct {
	sType               uint32
	pNext               unsafe.Pointer
	flags, stage        uint32
	module              handle
	pName               *byte
	pSpecializationInfo *specializationInfo
}

type computePipelineCreateInfo struct {
	sType                      uint32
	pNext                      unsafe.Pointer
	flags                      uint32
	stage                      pipelineShaderStageCreateInfo
	layout, basePipelineHandle handle
	basePipelineIndex          int32
}

type descriptorPoolSize struct{ Type, descriptorCount uint32 }

type descriptorPoolCreateInfo struct {
	sType                         uint32
	pNext                         unsafe.Pointer
	flags, maxSets, poolSizeCount uint32
	pPoolSizes                    *descriptorPoolSize
}

type commandPoolCreateInfo struct {
	sType                   uint32
	pNext                   unsafe.Pointer
	flags, queueFamilyIndex uint32
}

type commandBufferAllocateInfo struct {
	sType                     uint32
	pNext                     unsafe.Pointer
	commandPool               handle
	level, commandBufferCount uint32
}

type queryPoolCreateInfo struct {
	sType                                            uint32
	pNext                                            unsafe.Pointer
	flags, queryType, queryCount, pipelineStatistics uint32
}

type fenceCreateInfo struct {
	sType uint32
	pNext unsafe.Pointer
	flags uint32
}
