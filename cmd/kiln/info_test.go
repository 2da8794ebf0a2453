package main

import (
	"testing"

	"github.com/kiln-bake/kiln"
)

func TestListOfDevicesKeepsADriverFromSteeringTheTerminal(t *testing.T) {
	got := describeMachine(kiln.Machine{CPU: kiln.Processor{Kernel: "avx2", Threads: 8}, GPU: "vulkan:0", APIs: []kiln.API{
		{Name: "vulkan", Devices: []kiln.Device{
			{ID: "vulkan:0", Name: "Card\x1b[2J", Driver: "Maker\n1.2", Kind: "discrete", Memory: 8 << 30},
			{ID: "vulkan:1", Name: "Chip\xff", Driver: "Old", Kind: "integrated", Memory: 1 << 29, Problem: "it is\told"},
		}},
		{Name: "opencl", Problem: "no\rdriver"},
	}})
	const want = `cpu       avx2 kernel, 8 threads
vulkan:0  Card�[2J
          discrete, 8.0 GiB, driver Maker�1.2
vulkan:1  Chip�
          integrated, 0.5 GiB, driver Old
          cannot be used: it is�old
opencl    none: no�driver

--device gpu takes vulkan:0.
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSummaryCreditsOnlyADeviceThatHasTraced(t *testing.T) {
	card := kiln.Device{ID: "vulkan:0", Name: "Card\n"}
	for want, use := range map[string]*kiln.DeviceUse{
		"": nil, " with vulkan:0 (Card�)": {Device: card, Rays: 1}, " with no ray traced by vulkan:0": {Device: card},
	} {
		if got := describeDevice(use); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
