package kiln

// Writing a first job file for a scene.

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/output"
)

// IsJobFile reports whether a path is named as a job file is.
func IsJobFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

// Init writes a job file that bakes a scene, with examples in its comments that name the scene's own objects,
// lights and materials. It never replaces a file.
func Init(ctx context.Context, scene, path string) error {
	if IsJobFile(scene) {
		return fmt.Errorf("%s: this is a job file; name the scene, and the job file to write with -o", scene)
	}
	if !IsJobFile(path) {
		return &OptionError{"output", fmt.Sprintf("%q does not end in .toml, so it would not be taken for a job file", path)}
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: it is there already, and is not overwritten; choose another name with -o", path)
	}
	source, err := load.File(scene)
	if err != nil {
		return err
	}
	name := filepath.Base(path)
	folder, err := output.Open(filepath.Dir(path), []string{name}, source.Files)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = folder.Write(ctx, name, func(w io.Writer) error {
		scene, err := pathFrom(filepath.Dir(path), scene)
		if err == nil {
			_, err = io.WriteString(w, firstJob(source.Scene, scene))
		}
		return err
	})
	if err != nil {
		return err
	}
	return folder.Commit()
}

// pathFrom returns the way from a folder to a file, or the file's whole path if they lie on different drives.
func pathFrom(folder, file string) (string, error) {
	ends := [2]string{folder, filepath.Dir(file)}
	for i, end := range ends {
		whole, err := filepath.Abs(end)
		if err == nil {
			ends[i], err = filepath.EvalSymlinks(whole) // .. leads up from where a link points
		}
		if err != nil {
			return "", err
		}
	}
	if relative, err := filepath.Rel(ends[0], ends[1]); err == nil {
		ends[1] = relative
	}
	return filepath.ToSlash(filepath.Join(ends[1], filepath.Base(file))), nil
}
