// Command kiln bakes the light of a glTF scene into lightmaps.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/kiln-bake/kiln"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

type usageError string

func (e usageError) Error() string { return string(e) }

type command interface {
	run(ctx context.Context) error
}

type commands struct {
	Bake   bakeCommand   `cmd:"" help:"Bake a scene's light into lightmaps, and write a scene that uses them."`
	Probes probesCommand `cmd:"" help:"Bake light probes: on a grid, at listed points, or over surfaces."`
	Unwrap unwrapCommand `cmd:"" help:"Write a scene with lightmap UVs, and bake nothing."`
	Check  checkCommand  `cmd:"" help:"Report what would spoil a bake, by object name, with pictures of the lightmap UVs."`
	Init   initCommand   `cmd:"" help:"Write a commented job file for a scene."`
	Info   infoCommand   `cmd:"" help:"With --devices, list what a bake can run on."`
}

func main() {
	if os.Getenv("GOGC") == "" {
		// The heap is mostly large arrays without pointers. Collecting is cheap, and letting it double is not.
		debug.SetGCPercent(5)
		ballast = make([]byte, 64<<20)
	}
	os.Exit(run())
}

// ballast is never touched, so it takes no memory. It spaces out the collections while the heap is small.
var ballast []byte //nolint:unused // holding it is its use

func run() int {
	var cli commands
	parser := kong.Must(&cli, kong.Name("kiln"), kong.Description("Kiln bakes light for glTF scenes."), kong.PostBuild(fitOptions))
	if len(os.Args) == 1 {
		return fail(errors.New("to bake a scene, run kiln bake SCENE.glb; kiln bake --help lists the options"), exitUsage)
	}
	arguments := os.Args[1:]
	for len(arguments) > 0 && arguments[0] == "help" {
		arguments = append(arguments[1:], "--help")
	}
	parsed, err := parser.Parse(arguments)
	if err != nil {
		return fail(fmt.Errorf("%w; %s", err, cureFor(err)), exitUsage)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if err = readJobFile(parsed); err == nil {
		err = parsed.Selected().Target.Addr().Interface().(command).run(ctx)
	}
	var wrongOption *kiln.OptionError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &wrongOption), errors.As(err, new(usageError)):
		return fail(err, exitUsage)
	case errors.Is(err, context.Canceled):
		return fail(errors.New("interrupted; nothing was written"), exitFailure)
	default:
		return fail(err, exitFailure)
	}
}

// cureFor ends the message for a command line that cannot be parsed.
func cureFor(err error) string {
	wrong, ok := errors.AsType[*kong.ParseError](err)
	if !ok || wrong.Context.Selected() == nil {
		return "see kiln --help"
	}
	command := wrong.Context.Selected()
	if command.Name == "info" {
		return "it only lists devices, as in kiln info --devices"
	}
	for _, flag := range command.Flags {
		if (flag.PlaceHolder == "METRES" || flag.PlaceHolder == "DEGREES") && strings.HasPrefix(err.Error(), "--"+flag.Name+":") {
			return "give a number in " + strings.ToLower(flag.PlaceHolder) + ", with no unit"
		}
	}
	return "see kiln " + command.Name + " --help"
}

// runJob shows a command's progress, and keeps the whole program to the job's threads.
func runJob[R any](ctx context.Context, job kiln.Job, command func(context.Context, kiln.Job, func(kiln.Progress)) (R, error)) (R, error) {
	if job.Threads > 0 && job.Threads < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(job.Threads) // stages overlap, and the garbage collector has threads of its own
	}
	bar := newProgressBar(os.Stderr)
	defer bar.close()
	return command(ctx, job, bar.show)
}

func fail(err error, status int) int {
	fmt.Fprintln(os.Stderr, "kiln:", printable(err.Error()))
	return status
}
