package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/kiln-bake/kiln/examples/internal/model"
)

func TestCommittedSceneIsCurrent(t *testing.T) {
	committed, err := os.ReadFile("../courtyard.glb")
	if err != nil {
		t.Fatal(err)
	}
	var built bytes.Buffer
	if err := model.WriteGLB(&built, build()); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(built.Bytes(), committed) {
		t.Error("courtyard.glb is out of date; run go generate ./examples/...")
	}
}
