package gpu

// Finding devices.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/opencl"
	"github.com/kiln-bake/kiln/internal/gpu/vulkan"
)

// API is one way to reach devices.
type API struct {
	Name string
	// Devices loads its drivers, which takes a while. Its error says why there are none.
	Devices func() ([]compute.Info, error)
}

// APIs lists them, the preferred first.
var APIs = []API{{"vulkan", vulkan.Devices}, {"opencl", opencl.Devices}}

// NameOf returns the name by which Find knows a device.
func NameOf(info compute.Info) string { return fmt.Sprintf("%s:%d", info.API, info.Index) }

func split(name string) (api API, index int, ok bool) {
	prefix, number, _ := strings.Cut(name, ":")
	at := slices.IndexFunc(APIs, func(api API) bool { return api.Name == prefix })
	parsed, err := strconv.ParseUint(number, 10, 16)
	if at < 0 || err != nil {
		return API{}, 0, false
	}
	return APIs[at], int(parsed), true
}

// IsName reports whether Find could take a name.
func IsName(name string) bool {
	_, _, ok := split(name)
	return ok || name == "gpu"
}

// Find returns the device of a name such as vulkan:0, or for gpu the best that is no software.
func Find(name string) (compute.Info, error) {
	api, index, ok := split(name)
	if !ok {
		return best()
	}
	devices, err := api.Devices()
	switch {
	case err != nil:
		return compute.Info{}, err
	case index >= len(devices):
		return compute.Info{}, fmt.Errorf("there is no such device; the last is %s:%d", api.Name, len(devices)-1)
	case devices[index].Unfit != "":
		return compute.Info{}, fmt.Errorf("%s cannot be used: %s", devices[index].Name, devices[index].Unfit)
	}
	return devices[index], nil
}

// best takes a card over a GPU that shares the processor's memory, and then the preferred API, and then the most memory.
func best() (found compute.Info, err error) {
	var reasons []string
	for _, api := range APIs {
		devices, err := api.Devices()
		if err != nil {
			reasons = append(reasons, err.Error())
		}
		for _, d := range devices {
			switch {
			case d.Kind == compute.Software:
				reasons = append(reasons, NameOf(d)+" only runs on the processor")
			case d.Unfit != "":
				reasons = append(reasons, fmt.Sprintf("%s (%s) cannot be used: %s", NameOf(d), d.Name, d.Unfit))
			case d.Kind > found.Kind || d.API == found.API && cmp.Or(cmp.Compare(d.Kind, found.Kind), cmp.Compare(d.Memory, found.Memory)) > 0:
				found = d
			}
		}
		if found.Kind == compute.Discrete {
			break // which spares loading the other drivers
		}
	}
	if found.Kind == compute.Software {
		return found, fmt.Errorf("no GPU was found (%s)", strings.Join(slices.Compact(reasons), "; "))
	}
	return found, nil
}
