//go:build !linux

package huge

func askForHugePages([]byte) {}
