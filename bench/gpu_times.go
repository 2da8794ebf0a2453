package main

// The table of a device's times.

import "fmt"

var (
	stages        = []string{"load", "prepare", "cache", "survey", "light", "finish", "write"}
	tracingStages = []string{"cache", "survey", "light"}
)

func total(seconds map[string]float64, stages ...string) (sum float64) {
	for _, stage := range stages {
		sum += seconds[stage]
	}
	return sum
}

func (r *deviceRun) times() string {
	cpu, device, use := r.long.cpu, r.long.device, r.long.device.Device
	table := fmt.Sprintf("\n%s: %d texels at %d paths each, on a page of %d\n", cpu.Settings.Scene, cpu.Texels, cpu.Settings.Samples, cpu.Settings.Size)
	table += fmt.Sprintf("The warm-up took %.2f s. Compiling took %.2f s; neither that nor the driver's start counts below.\n\n",
		total(r.warmUp.Seconds, stages...), r.compiling.Seconds())
	table += fmt.Sprintf("%-18s %10s %10s %10s %13s\n", "seconds", "CPU", "device", "busy", "times sooner")
	row := func(name string, stages ...string) (onCPU, onDevice, busy float64) {
		onCPU, onDevice, busy = total(cpu.Seconds, stages...), total(device.Seconds, stages...), total(use.BusyByStage, stages...)
		table += fmt.Sprintf("%-18s %10.3f %10.3f %10.3f %13.2f\n", name, onCPU, onDevice, busy, onCPU/onDevice)
		return onCPU, onDevice, busy
	}
	for _, stage := range stages {
		row(stage, stage)
	}
	row("in all", stages...)
	onCPU, onDevice, busy := row("cache to light", tracingStages...)
	cpuRays, deviceRays := float64(cpu.Rays)/1e6, float64(use.Rays)/1e6
	table += fmt.Sprintf("%-18s %10.2f %10.2f  and %.2f more on the CPU\n", "million rays", cpuRays, deviceRays, float64(device.Rays-use.Rays)/1e6)
	table += fmt.Sprintf("%-18s %10.1f %10.1f %10.1f\n\n", "  a second", cpuRays/onCPU, deviceRays/onDevice, deviceRays/busy)

	short := r.short
	table += fmt.Sprintf("%d samples on a page of %d: the light stage took %.3f s, and the device was busy for %.3f s of it.\n",
		short.Settings.Samples, short.Settings.Size, short.Seconds["light"], short.Device.BusyByStage["light"])
	return table + fmt.Sprintf("From cache to light those are %.3f s and %.3f s, and the whole bake took %.3f s.\n\n",
		total(short.Seconds, tracingStages...), total(short.Device.BusyByStage, tracingStages...), total(short.Seconds, stages...))
}
