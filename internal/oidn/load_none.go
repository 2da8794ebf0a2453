//go:build static || !((linux || darwin || windows) && (amd64 || arm64))

package oidn

import "errors"

var errNoLoader = errors.New("this build of Kiln cannot load libraries: that takes 64-bit Linux, macOS or Windows, without the build tag static")

func load(string) (*library, error) { return nil, errNoLoader }
