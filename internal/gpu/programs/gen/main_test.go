package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
)

func TestTheProgramsAreThoseOfTheKernelAsItIs(t *testing.T) {
	files, err := generate("..", func(s *compute.Source) error { return fmt.Errorf("%s is stale; go generate mends that", s.Name) })
	if err != nil {
		t.Fatal(err)
	}
	for name, wanted := range files {
		if data, _ := os.ReadFile(filepath.Join("..", programs.Folder, name)); !bytes.Equal(data, wanted.Data) {
			t.Errorf("%s is stale; go generate mends that", name)
		}
	}
}
