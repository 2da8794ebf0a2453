//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Finding the loader, and starting Vulkan with or without validation.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/kiln-bake/kiln/internal/native"
)

var (
	errNoLoader  = errors.New("no Vulkan loader is installed: it comes with a GPU's driver, as a package such as libvulkan1 on Linux, and with MoltenVK on macOS")
	errOldLoader = errors.New("the Vulkan loader is older than version 1.1: update the GPU's driver")
	errNoDriver  = errors.New("no Vulkan driver has found a device: install the GPU's driver, and for NVIDIA's on a Linux server the packages libegl1 and libxext6 too")
	errNoLayer   = fmt.Errorf("%s is set, but the layer %s is not installed", ValidateVariable, validationLayer)
)

const validationLayer = "VK_LAYER_KHRONOS_validation"

// loaderPaths are full on macOS, which would seek a bare name in the current folder.
func loaderPaths() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"vulkan-1.dll"}
	case "darwin":
		var paths []string
		for _, name := range []string{"libvulkan.1.dylib", "libMoltenVK.dylib"} {
			for _, prefix := range []string{os.Getenv("VULKAN_SDK"), "/usr/local", "/opt/homebrew", "/opt/local"} {
				if filepath.IsAbs(prefix) {
					paths = append(paths, filepath.Join(prefix, "lib", name))
				}
			}
		}
		return paths
	}
	return []string{"libvulkan.so.1"}
}

// instance lasts as long as the process: starting one takes a real driver a good part of a second.
type instance struct {
	getProcAddr native.Function
	handle      handle
	vk          functions
}

// lookUp finds only the few functions that need no instance until there is one.
func (in *instance) lookUp(name string) function {
	return function(in.getProcAddr.Call(in.handle, uintptr(unsafe.Pointer(native.CString(name)))))
}

func newInstance(validate bool) (*instance, error) {
	in := &instance{}
	for _, path := range loaderPaths() {
		if module, err := native.Open(path); err == nil {
			in.getProcAddr = native.Function(native.Symbol(module, "vkGetInstanceProcAddr"))
			break
		}
	}
	if in.getProcAddr == 0 {
		return nil, errNoLoader
	}
	if in.lookUp("vkEnumerateInstanceVersion") == 0 {
		return nil, errOldLoader
	}
	info := in.createInfo(validate)
	var made handle
	switch r := in.lookUp("vkCreateInstance").call(uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&made))); r {
	case success:
		in.handle = made
	case errorIncompatibleDriver:
		return nil, errNoDriver
	case errorLayerNotPresent:
		return nil, errNoLayer
	default:
		return nil, r.err("look for devices")
	}
	if validate {
		if err := in.listen(); err != nil {
			return nil, err
		}
	}
	return in, in.vk.find(in.lookUp)
}

func (in *instance) createInfo(validate bool) *instanceCreateInfo {
	info := &instanceCreateInfo{sType: structureTypeInstanceCreateInfo, pApplicationInfo: &applicationInfo{
		sType: structureTypeApplicationInfo, pApplicationName: native.CString("Kiln"), apiVersion: apiVersion11,
	}}
	offered, _ := enumerate(func(count *uint32, items *extensionProperties) result {
		return in.lookUp("vkEnumerateInstanceExtensionProperties").call(0, uintptr(unsafe.Pointer(count)), uintptr(unsafe.Pointer(items)))
	})
	var extensions []string
	// Without this the loader hides MoltenVK.
	if portability := "VK_KHR_portability_enumeration"; hasExtension(offered, portability) {
		extensions, info.flags = append(extensions, portability), instanceCreateEnumeratePortabilityBitKHR
	}
	if validate {
		extensions = append(extensions, "VK_EXT_debug_utils", "VK_EXT_validation_features")
		info.enabledLayerCount, info.ppEnabledLayerNames = cStrings([]string{validationLayer})
		info.pNext = unsafe.Pointer(&validationFeaturesEXT{
			sType: structureTypeValidationFeaturesEXT, enabledValidationFeatureCount: 1,
			pEnabledValidationFeatures: new(uint32(validationFeatureEnableSynchronizationValidationEXT)),
		})
	}
	info.enabledExtensionCount, info.ppEnabledExtensionNames = cStrings(extensions)
	return info
}

func hasExtension(offered []extensionProperties, name string) bool {
	return slices.ContainsFunc(offered, func(e extensionProperties) bool { return native.GoString(&e.extensionName[0]) == name })
}

// listen leaves out general messages, which are the loader's about the drivers of cards that the computer lacks.
func (in *instance) listen() error {
	info := &debugUtilsMessengerCreateInfoEXT{
		sType:           structureTypeDebugUtilsMessengerCreateInfoEXT,
		messageSeverity: debugUtilsMessageSeverityWarningBitEXT | debugUtilsMessageSeverityErrorBitEXT,
		messageType:     debugUtilsMessageTypeValidationBitEXT | debugUtilsMessageTypePerformanceBitEXT,
		pfnUserCallback: purego.NewCallback(func(_, _ uintptr, data *debugUtilsMessengerCallbackDataEXT, _ uintptr) uintptr {
			complaints.Lock()
			defer complaints.Unlock()
			complaints.messages = append(complaints.messages, strings.Join(strings.Fields(native.GoString(data.pMessage)), " "))
			return 0
		}),
	}
	return in.lookUp("vkCreateDebugUtilsMessengerEXT").
		call(in.handle, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(new(handle)))).err("listen to the validation layer")
}

func firstComplaint() error {
	complaints.Lock()
	defer complaints.Unlock()
	if len(complaints.messages) == 0 {
		return nil
	}
	return fmt.Errorf("the Vulkan validation layer says: %s", complaints.messages[0])
}
