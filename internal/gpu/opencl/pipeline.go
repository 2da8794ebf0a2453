package opencl

// Compiling programs, and starting them.

import (
	"fmt"
	"math/bits"
	"strings"
	"sync"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
	"github.com/kiln-bake/kiln/internal/native"
)

const kernelName = "run"

// buildOptions silence warnings, whose count some compilers print on the standard error.
const buildOptions = "-cl-std=CL1.2 -cl-denorms-are-zero -w"

type pipeline struct {
	cl *library
	// group divides compute.GroupSize.
	group uintptr

	// mutex is held from setting the kernel's arguments until a queue has taken a copy of them.
	mutex  sync.Mutex
	kernel uintptr
}

func (d *device) Compile(program compute.Program) (host.Object, error) {
	const task = "compile a program"
	var code status
	source := native.CString(program.OpenCL)
	built := d.cl.createProgramWithSource.Call(d.context, 1, uintptr(unsafe.Pointer(&source)), 0, uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		return nil, code.failure(task)
	}
	// The kernel keeps its program alive.
	defer d.cl.releaseProgram.Call(built)

	options, id := buildOptions, d.id
	for i, constant := range program.Constants {
		options += fmt.Sprintf(" -D CONSTANT%d=%du", i, constant)
	}
	code = status(d.cl.buildProgram.Call(built, 1, uintptr(unsafe.Pointer(&id)), uintptr(unsafe.Pointer(native.CString(options))), 0, 0))
	if code != clSuccess {
		if lines := tellingLines(askText(d.cl.getProgramBuildInfo, built, d.id, clProgramBuildLog)); lines != "" {
			return nil, fmt.Errorf("%w: %s", code.failure(task), lines)
		}
		return nil, code.failure(task)
	}
	p := &pipeline{cl: d.cl}
	p.kernel = d.cl.createKernel.Call(built, uintptr(unsafe.Pointer(native.CString(kernelName))), uintptr(unsafe.Pointer(&code)))
	if code != clSuccess {
		return nil, code.failure(task)
	}
	p.group = groupWithin(min(d.widestGroup, askNumber[uintptr](d.cl.getKernelWorkGroupInfo, p.kernel, d.id, clKernelWorkGroupSize)))
	return p, nil
}

func (p *pipeline) Free() { p.cl.releaseKernel.Call(p.kernel) }

// groupWithin returns the largest power of two that neither the limit nor compute.GroupSize is below.
func groupWithin(limit uintptr) uintptr {
	return 1 << (bits.Len(uint(min(max(limit, 1), compute.GroupSize))) - 1)
}

// tellingLines makes one short line of a build's log: its first errors, or else its start.
func tellingLines(log string) string {
	const mostLines, mostCharacters = 3, 200
	var all, errors []string
	for line := range strings.Lines(log) {
		if line = fmt.Sprintf("%.*s", mostCharacters, strings.Join(strings.Fields(line), " ")); line != "" {
			all = append(all, line)
		}
		if strings.Contains(strings.ToLower(line), "error") {
			errors = append(errors, line)
		}
	}
	if errors != nil {
		all = errors
	}
	return strings.Join(all[:min(len(all), mostLines)], "; ")
}

func (p *pipeline) enqueue(q *queue, groups int, buffers []host.Object, numbers []uint32) status {
	cl := p.cl
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, b := range buffers {
		if code := status(cl.setKernelArg.Call(p.kernel, uintptr(i), handleBytes, uintptr(unsafe.Pointer(&b.(*buffer).memory)))); code != clSuccess {
			return code
		}
	}
	for i := range numbers {
		if code := status(cl.setKernelArg.Call(p.kernel, uintptr(len(buffers)+i), wordBytes, uintptr(unsafe.Pointer(&numbers[i])))); code != clSuccess {
			return code
		}
	}
	all := uintptr(groups) * compute.GroupSize
	return status(cl.enqueueNDRangeKernel.Call(q.handle, p.kernel, 1, 0, uintptr(unsafe.Pointer(&all)), uintptr(unsafe.Pointer(&p.group)), 0, 0, uintptr(unsafe.Pointer(&q.event))))
}
