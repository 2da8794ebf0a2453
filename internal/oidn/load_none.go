//go:build static || !((linux || darwin || windows) && (amd64 || arm64))

package oidn

import "github.com/kiln-bake/kiln/internal/native"

func load(string) (*library, error) { return nil, native.ErrNoLoader }
