// Command gendocs writes the job files' schema and the reference of the options into a folder.
package main

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/kiln-bake/kiln"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gendocs FOLDER")
	}
	for name, write := range map[string]func(io.Writer) error{"job.schema.json": kiln.WriteJobSchema, "options.md": kiln.WriteJobReference} {
		var text bytes.Buffer
		err := write(&text)
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], name), text.Bytes(), 0o666)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
