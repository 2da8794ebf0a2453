//go:build !linux

package bvh

func askForHugePages([]byte) {}
