package gpu

import (
	"errors"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

type listing = []compute.Info

// pretend replaces the drivers, and returns how often each is asked. One with no devices has no loader.
func pretend(t *testing.T, lists ...listing) (asked []int) {
	installed := APIs
	t.Cleanup(func() { APIs = installed })
	APIs, asked = nil, make([]int, len(lists))
	for i, list := range lists {
		name := installed[i].Name
		for index := range list {
			list[index].API, list[index].Index = name, index
		}
		APIs = append(APIs, API{name, func() ([]compute.Info, error) {
			if asked[i]++; list == nil {
				return nil, errors.New("no loader for " + name)
			}
			return list, nil
		}})
	}
	return asked
}

func TestFindTakesTheDeviceThatANameStandsFor(t *testing.T) {
	card := compute.Info{Name: "Card", Kind: compute.Discrete, Memory: 8 << 30}
	larger := compute.Info{Name: "Larger", Kind: compute.Discrete, Memory: 24 << 30}
	old := compute.Info{Name: "Old", Kind: compute.Discrete, Memory: 48 << 30, Unfit: "it is old"}
	chip := compute.Info{Name: "Chip", Kind: compute.Integrated, Memory: 32 << 30}
	roomierChip := compute.Info{Name: "Chip", Kind: compute.Integrated, Memory: 64 << 30}
	software := compute.Info{Name: "Software", Memory: 128 << 30}
	for situation, c := range map[string]struct {
		vulkan, opencl listing
		name, want     string
	}{
		"a card beside an integrated GPU":    {listing{chip, card, software}, nil, "gpu", "vulkan:1"},
		"two cards":                          {listing{card, larger, card}, nil, "gpu", "vulkan:1"},
		"twin cards":                         {listing{card, card}, nil, "gpu", "vulkan:0"},
		"one card under both APIs":           {listing{card}, listing{card}, "gpu", "vulkan:0"},
		"one integrated GPU under both":      {listing{chip}, listing{roomierChip}, "gpu", "vulkan:0"},
		"a card that only OpenCL has":        {listing{chip, software}, listing{software, card}, "gpu", "opencl:1"},
		"a card that is unfit under Vulkan":  {listing{old}, listing{card}, "gpu", "opencl:0"},
		"an unfit card beside a fit chip":    {listing{old, chip}, nil, "gpu", "vulkan:1"},
		"no Vulkan loader":                   {nil, listing{software, chip}, "gpu", "opencl:1"},
		"software by its name":               {listing{card}, listing{card, software}, "opencl:1", "opencl:1"},
		"only software":                      {listing{software}, nil, "gpu", "no GPU was found (vulkan:0 only runs on the processor; no loader for opencl)"},
		"only an unfit card":                 {nil, listing{old}, "gpu", "no GPU was found (no loader for vulkan; opencl:0 (Old) cannot be used: it is old)"},
		"no loader at all":                   {nil, nil, "gpu", "no GPU was found (no loader for vulkan; no loader for opencl)"},
		"an unfit card by its name":          {listing{old, card}, nil, "vulkan:0", "Old cannot be used: it is old"},
		"a number past the last":             {listing{chip, card}, nil, "vulkan:2", "there is no such device; the last is vulkan:1"},
		"a name under an API with no loader": {nil, listing{card}, "vulkan:0", "no loader for vulkan"},
	} {
		t.Run(situation, func(t *testing.T) {
			pretend(t, c.vulkan, c.opencl)
			info, err := Find(c.name)
			got := NameOf(info)
			if err != nil {
				got = err.Error()
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestFindLoadsNoDriverThatItDoesNotNeed(t *testing.T) {
	for name, unneeded := range map[string]int{"gpu": 1, "vulkan:0": 1, "opencl:0": 0} {
		t.Run(name, func(t *testing.T) {
			asked := pretend(t, listing{{Kind: compute.Discrete}}, listing{{Kind: compute.Discrete}})
			if _, err := Find(name); err != nil || asked[unneeded] > 0 {
				t.Errorf("got %v, after asking %v times", err, asked)
			}
		})
	}
}

func TestNamesAreKnownWithoutADriver(t *testing.T) {
	asked := pretend(t, nil, nil)
	for want, names := range map[bool]string{true: "gpu vulkan:0 opencl:12", false: "GPU cuda cuda:0 gpu:0 vulkan vulkan: vulkan:-1 vulkan:+1 opencl:0:0 :0"} {
		for name := range strings.FieldsSeq(names) {
			if IsName(name) != want {
				t.Errorf("IsName(%q) is not %v", name, want)
			}
		}
	}
	if asked[0]+asked[1] > 0 {
		t.Error("a driver was loaded")
	}
}
