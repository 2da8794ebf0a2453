// Package vulkan implements package compute on Vulkan 1.1, through a loader that is opened when it is first needed.
package vulkan

import (
	"os"
	"sync"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// ValidateVariable names the environment variable that, if it is not empty, has Devices list the devices under the
// validation layer.
const ValidateVariable = "KILN_VULKAN_VALIDATE"

var (
	plainDevices     = sync.OnceValues(func() ([]compute.Info, error) { return list(false) })
	validatedDevices = sync.OnceValues(func() ([]compute.Info, error) { return list(true) })
)

// Devices returns at least one device, or says why there is none. Only the first call takes time, and all share the list.
func Devices() ([]compute.Info, error) {
	if os.Getenv(ValidateVariable) != "" {
		return validatedDevices()
	}
	return plainDevices()
}

// complaints are the process's, since the layer does not say which device a message is about.
var complaints struct {
	sync.Mutex
	messages []string
}

// Complaints returns the validation layer's warnings and errors since the last call. Until they are taken, every
// Compile and Finish fails with the first. Leaks are among them once their device is closed.
func Complaints() []string {
	complaints.Lock()
	defer complaints.Unlock()
	messages := complaints.messages
	complaints.messages = nil
	return messages
}
