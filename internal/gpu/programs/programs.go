// Package programs holds what has been translated and compiled of the kernel.
package programs

//go:generate go run ./gen

import (
	"embed"
	"encoding/json"
	"io/fs"
	"sync"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Folder holds the Index, which lists the programs, and a few files for each.
const (
	Folder = "generated"
	Index  = "index.json"
)

// The endings of those files.
const (
	OpenCL      = ".cl"
	SPIRV       = ".spv"
	BankedSPIRV = ".banked.spv"
)

//go:embed generated
var generated embed.FS

// Read returns the programs in the Folder of a file system, by name. A file that is missing counts as empty.
func Read(files fs.FS) map[string]*compute.Source {
	read := func(name string) []byte {
		data, _ := fs.ReadFile(files, Folder+"/"+name)
		return data
	}
	var list []*compute.Source
	_ = json.Unmarshal(read(Index), &list)
	sources := map[string]*compute.Source{}
	for _, s := range list {
		sources[s.Name], s.OpenCL, s.SPIRV, s.BankedSPIRV = s, string(read(s.Name+OpenCL)), read(s.Name+SPIRV), read(s.Name+BankedSPIRV)
	}
	return sources
}

var all = sync.OnceValue(func() map[string]*compute.Source { return Read(generated) })

// Named returns the translation of one of the kernel's functions.
func Named(name string) *compute.Source { return all()[name] }
