//go:build static

package vulkan

import (
	"strings"
	"testing"
)

func TestStaticBuildSaysWhyItHasNoDevices(t *testing.T) {
	if _, err := Devices(); err == nil || !strings.Contains(err.Error(), "build tag static") {
		t.Errorf("got %v", err)
	}
}
