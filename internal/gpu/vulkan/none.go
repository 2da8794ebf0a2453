//go:build static || !((linux || darwin || windows) && (amd64 || arm64))

package vulkan

import (
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/native"
)

func list(bool) ([]compute.Info, error) {
	return nil, native.ErrNoLoader
}
