//go:build static || !((linux || darwin || windows) && (amd64 || arm64))

package vulkan

import (
	"errors"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

func list(bool) ([]compute.Info, error) {
	return nil, errors.New("this build of Kiln cannot load Vulkan: that takes 64-bit Linux, macOS or Windows, without the build tag static")
}
