//go:build static

package opencl

import (
	"fmt"
	"strings"
	"testing"
)

func TestStaticBuildSaysWhyItHasNoDevices(t *testing.T) {
	if infos, err := Devices(); infos != nil || !strings.Contains(fmt.Sprint(err), "build tag static") {
		t.Errorf("got %v, %v", infos, err)
	}
}
