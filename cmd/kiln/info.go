package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/kiln-bake/kiln"
)

type infoCommand struct {
	Devices bool `help:"List the CPU and the GPUs, by the names that --device takes."`
	JSON    bool `name:"json" help:"Print JSON in place of the list."`
}

func (c *infoCommand) run(context.Context) error {
	if !c.Devices {
		return usageError("say what to list, as in kiln info --devices")
	}
	machine := kiln.Devices()
	if c.JSON {
		return machine.WriteJSON(os.Stdout)
	}
	_, err := fmt.Print(describeMachine(machine))
	return err
}

func describeMachine(machine kiln.Machine) string {
	var list strings.Builder
	line := func(label, text string) { fmt.Fprintf(&list, "%-9s %s\n", label, printable(text)) }
	line("cpu", machine.CPU.Kernel+" kernel, "+count(machine.CPU.Threads, "thread"))
	for _, api := range machine.APIs {
		if api.Problem != "" {
			line(api.Name, "none: "+api.Problem)
		}
		for _, device := range api.Devices {
			line(device.ID, device.Name)
			line("", fmt.Sprintf("%s, %.1f GiB, driver %s", device.Kind, float64(device.Memory)/(1<<30), device.Driver))
			if device.Problem != "" {
				line("", "cannot be used: "+device.Problem)
			}
		}
	}
	if machine.GPU == "" {
		return list.String() + "\n--device gpu finds no GPU to take.\n"
	}
	return list.String() + "\n--device gpu takes " + machine.GPU + ".\n"
}

// describeDevice is empty for a bake that has not asked for one.
func describeDevice(use *kiln.DeviceUse) string {
	switch {
	case use == nil:
		return ""
	case use.Rays == 0:
		return " with no ray traced by " + use.ID
	}
	return fmt.Sprintf(" with %s (%s)", use.ID, printable(use.Name))
}
