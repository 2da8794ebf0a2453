package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFileKeepsItsOldContentUntilCommit(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "page")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	f, err := Open(folder, []string{"page"}, nil)
	must(t, err)
	must(t, f.Write(t.Context(), "page", func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	}))
	before, _ := os.ReadFile(path)
	must(t, f.Commit())
	f.Close()
	after, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); string(before) != "old" || string(after) != "new" || len(entries) != 1 {
		t.Errorf("it held %q and then %q, in a folder of %v", before, after, entries)
	}
}

func TestAFailedWriteNamesTheFileAndLeavesNothing(t *testing.T) {
	folder, full := filepath.Join(t.TempDir(), "new"), errors.New("the disk is full")
	f, err := Open(folder, []string{"page"}, nil)
	must(t, err)
	err = f.Write(t.Context(), "page", func(io.Writer) error { return full })
	if !errors.Is(err, full) || !strings.HasPrefix(err.Error(), filepath.Join(folder, "page")+": ") {
		t.Errorf("the error is %v", err)
	}
	f.Close()
	if _, err := os.Stat(folder); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder is still there: %v", err)
	}
}

func TestWhatMustNotBeReplacedIsRefusedAtOnce(t *testing.T) {
	folder, input := t.TempDir(), filepath.Join(t.TempDir(), "input")
	must(t, os.WriteFile(input, nil, 0o600))
	must(t, os.Link(input, filepath.Join(folder, "alias")))
	must(t, os.Mkdir(filepath.Join(folder, "inner"), 0o700))
	for name, want := range map[string]string{"alias": "this is an input", "inner": "a folder is in the way"} {
		if _, err := Open(folder, []string{name}, []string{input}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", name, err, want)
		}
	}
}
