//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// The structures of vulkan_core.h that record and submit work.

import "unsafe"

type commandBufferBeginInfo struct {
	sType            uint32
	pNext            unsafe.Pointer
	flags            uint32
	pInheritanceInfo unsafe.Pointer
}

type memoryBarrier struct {
	sType                        uint32
	pNext                        unsafe.Pointer
	srcAccessMask, dstAccessMask uint32
}

type bufferCopy struct{ srcOffset, dstOffset, size uint64 }

type descriptorSetAllocateInfo struct {
	sType              uint32
	pNext              unsafe.Pointer
	descriptorPool     handle
	descriptorSetCount uint32
	pSetLayouts        *handle
}

type descriptorBufferInfo struct {
	buffer        handle
	offset, Range uint64
}

type writeDescriptorSet struct {
	sType                                                        uint32
	pNext                                                        unsafe.Pointer
	dstSet                                                       handle
	dstBinding, dstArrayElement, descriptorCount, descriptorType uint32
	pImageInfo                                                   unsafe.Pointer
	pBufferInfo                                                  *descriptorBufferInfo
	pTexelBufferView                                             *handle
}

type submitInfo struct {
	sType                uint32
	pNext                unsafe.Pointer
	waitSemaphoreCount   uint32
	pWaitSemaphores      *handle
	pWaitDstStageMask    *uint32
	commandBufferCount   uint32
	pCommandBuffers      *handle
	signalSemaphoreCount uint32
	pSignalSemaphores    *handle
}
