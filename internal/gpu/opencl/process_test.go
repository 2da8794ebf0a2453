//go:build linux

package opencl

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

const childVariable = "KILN_TEST_OPENCL_CHILD"

// inChild runs the test again in a process that has loaded no driver, and returns what that printed. In that process
// it does the work, and exits.
func inChild(t *testing.T, work func(), environment ...string) string {
	if os.Getenv(childVariable) != "" {
		work()
		os.Exit(3)
	}
	fitDevices(t)
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m")
	command.Env = append(append(os.Environ(), childVariable+"=1"), environment...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 3 {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

func TestDriverPrintsNothingAndLeavesGoItsSignals(t *testing.T) {
	output := inChild(t, func() {
		d := opened(t, firstHardware(t))
		// The comparison draws a warning, and the division is by zero.
		must(t, roundTrip(d, kernel("i == n; b[i] = i / n;"), 0, make([]uint32, compute.GroupSize)))

		// SIGUSR1 goes first, since LLVM gives back the signals after any other.
		arrived := make(chan os.Signal, 1)
		for _, sent := range []syscall.Signal{syscall.SIGUSR1, syscall.SIGQUIT, syscall.SIGINT, syscall.SIGINT, syscall.SIGTERM} {
			signal.Notify(arrived, sent)
			must(t, syscall.Kill(os.Getpid(), sent))
			select {
			case <-arrived:
			case <-time.After(10 * time.Second):
				t.Fatalf("%v was swallowed", sent)
			}
		}

		var nowhere *int
		zero := 0
		for _, fault := range []func(){func() { zero = *nowhere }, func() { zero = 1 / zero }} {
			func() {
				defer func() { fmt.Println(recover()) }()
				fault()
			}()
		}

		// Only a signal can stop this loop for the collector.
		var started, stop atomic.Bool
		go func() {
			for started.Store(true); !stop.Load(); {
				continue
			}
		}()
		for !started.Load() {
			runtime.Gosched()
		}
		runtime.GC()
		stop.Store(true)
	}, "POCL_CACHE_DIR="+t.TempDir())
	if want := "runtime error: invalid memory address or nil pointer dereference\nruntime error: integer divide by zero\n"; output != want {
		t.Errorf("got %q", output)
	}
}

func TestLoaderWithoutDriversIsExplained(t *testing.T) {
	output := inChild(t, func() { fmt.Println(Devices()) }, "OCL_ICD_VENDORS="+t.TempDir(), "OCL_ICD_FILENAMES=")
	if !strings.HasPrefix(output, "[] OpenCL has no driver: install") {
		t.Errorf("got %q", output)
	}
}
