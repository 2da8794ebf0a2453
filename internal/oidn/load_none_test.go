//go:build static

package oidn

import (
	"errors"
	"strings"
	"testing"
)

func TestStaticBuildSaysWhyItHasNoDenoiser(t *testing.T) {
	if _, err := Open(1); !errors.Is(err, ErrMissing) || !strings.Contains(err.Error(), "build tag static") {
		t.Errorf("got %v", err)
	}
}
