//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Vulkan's functions, how to call them, and what their results mean.

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/native"
)

// functions are named as in C, less the prefix. An instance's serve all of its devices.
type functions struct {
	EnumeratePhysicalDevices, EnumerateDeviceExtensionProperties                     function
	GetPhysicalDeviceProperties, GetPhysicalDeviceProperties2                        function
	GetPhysicalDeviceQueueFamilyProperties, GetPhysicalDeviceMemoryProperties        function
	CreateDevice, DestroyDevice, DeviceWaitIdle, GetDeviceQueue, QueueSubmit         function
	CreateBuffer, DestroyBuffer, GetBufferMemoryRequirements, BindBufferMemory       function
	AllocateMemory, FreeMemory, MapMemory                                            function
	CreateShaderModule, DestroyShaderModule, CreateComputePipelines, DestroyPipeline function
	CreateDescriptorSetLayout, DestroyDescriptorSetLayout                            function
	CreatePipelineLayout, DestroyPipelineLayout                                      function
	CreateDescriptorPool, DestroyDescriptorPool, ResetDescriptorPool                 function
	AllocateDescriptorSets, UpdateDescriptorSets                                     function
	CreateCommandPool, DestroyCommandPool, ResetCommandPool                          function
	AllocateCommandBuffers, BeginCommandBuffer, EndCommandBuffer                     function
	CreateFence, DestroyFence, ResetFences, WaitForFences                            function
	CreateQueryPool, DestroyQueryPool, GetQueryPoolResults                           function
	CmdPipelineBarrier, CmdCopyBuffer, CmdFillBuffer                                 function
	CmdResetQueryPool, CmdWriteTimestamp                                             function
	CmdBindPipeline, CmdBindDescriptorSets, CmdPushConstants, CmdDispatch            function
}

func (vk *functions) find(lookUp func(name string) function) error {
	for field, value := range reflect.ValueOf(vk).Elem().Fields() {
		found := lookUp("vk" + field.Name)
		if found == 0 {
			return fmt.Errorf("the Vulkan loader lacks vk%s: reinstall the GPU's driver", field.Name)
		}
		value.SetUint(uint64(found))
	}
	return nil
}

type function native.Function

// call returns the function's result, which means nothing if it has none. A pointer must become a uintptr within the
// list of arguments: only then does the compiler keep all that it reaches alive and off the stack, which may move.
//
//go:uintptrescapes
func (f function) call(arguments ...uintptr) result {
	return result(native.Function(f).Call(arguments...))
}

type result int32

var errLost = errors.New("the device was lost: its driver has reset it, or it has hung or been unplugged")

// err says what the driver could not do, and why.
func (r result) err(task string) error {
	var why string
	switch r {
	case success:
		return nil
	case errorDeviceLost:
		return errLost
	case errorOutOfHostMemory, errorMemoryMapFailed:
		why = "the computer is out of memory"
	case errorOutOfDeviceMemory:
		why = "the device is out of memory"
	case errorTooManyObjects:
		why = "the device is in use by too much else"
	case errorInitializationFailed:
		why = "the driver did not start"
	default:
		why = fmt.Sprintf("the driver gave the code %d", r)
	}
	return fmt.Errorf("cannot %s with Vulkan: %s", task, why)
}

// enumerate asks for the length of a list and then for its items, again if it grew between the two.
func enumerate[T any](ask func(count *uint32, items *T) result) ([]T, result) {
	for {
		var count uint32
		if r := ask(&count, nil); r != success || count == 0 {
			return nil, r
		}
		items := make([]T, count)
		if r := ask(&count, &items[0]); r != incomplete {
			return items[:count], r
		}
	}
}

func cStrings(texts []string) (count uint32, first **byte) {
	var pointers []*byte
	for _, text := range texts {
		pointers = append(pointers, native.CString(text))
	}
	return uint32(len(texts)), unsafe.SliceData(pointers)
}
