// Package outside gives tests the programs and sample files that are not part of the project.
package outside

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Program returns the path of an installed program. Without it the test is skipped, except where the CI
// environment variable is set: there a skip would quietly drop a check, so the test fails.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

// Missing ends a test for want of something that .ci/run installs, by the same rule as Program.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip the tests that need it", what)
	}
	t.Skipf("%s is not installed", what)
}

// Run runs an installed program and returns what it printed. The test fails if the program does.
func Run(t testing.TB, name string, arguments ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), Program(t, name), arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, arguments, err, output)
	}
	return string(output)
}

// Shared returns the full path of a sample in the folder named shared beside the checkout, and skips the test
// if it is absent. The samples belong to other people, so a clone does not have them.
func Shared(t testing.TB, relativePath string) string {
	t.Helper()
	path := filepath.Join(checkout(t), "..", "shared", filepath.FromSlash(relativePath))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("no sample: %v", err)
	}
	return path
}

// startFolder is read before any test can change the working folder.
var startFolder, _ = os.Getwd()

func checkout(t testing.TB) string {
	t.Helper()
	for folder := startFolder; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Skipf("no checkout at or above %q", startFolder)
	return ""
}
