package kiln_test

import (
	"context"
	"fmt"
	"os"

	"github.com/kiln-bake/kiln"
)

func ExampleBake() {
	folder, err := os.MkdirTemp("", "courtyard")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer os.RemoveAll(folder)

	job := kiln.Job{Scene: "examples/courtyard.glb", Output: folder, Size: 256, Quality: "draft"}
	result, err := kiln.Bake(context.Background(), job, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, file := range result.Files {
		fmt.Println(file.Name)
	}
	// Output:
	// lightmap_0.exr
	// scene.glb
}
