package opencl

// The part of OpenCL's C interface that Kiln uses, and the search for it. Every argument after a function's eighth
// is a pointer, as native.Function requires.

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/native"
)

// The names are those of CL/cl.h.
const (
	clPlatformName = 0x0902

	clDeviceTypeCPU = 0x2
	clDeviceTypeAll = 0xFFFFFFFF

	clDeviceType              = 0x1000
	clDeviceMaxWorkItemSizes  = 0x1005
	clDeviceAddressBits       = 0x100D
	clDeviceMaxMemAllocSize   = 0x1010
	clDeviceMaxParameterSize  = 0x1017
	clDeviceGlobalMemSize     = 0x101F
	clDeviceEndianLittle      = 0x1026
	clDeviceAvailable         = 0x1027
	clDeviceCompilerAvailable = 0x1028
	clDeviceName              = 0x102B
	clDriverVersion           = 0x102D
	clDeviceVersion           = 0x102F
	clDeviceHostUnifiedMemory = 0x1035
	clDeviceOpenCLCVersion    = 0x103D

	clContextPlatform      = 0x1084
	clQueueProfilingEnable = 0x2

	clMemReadWrite                     = 0x1
	clMemAllocHostPtr                  = 0x10
	clMigrateMemObjectContentUndefined = 0x2
	clMapRead                          = 0x1
	clMapWrite                         = 0x2

	clProgramBuildLog     = 0x1183
	clKernelWorkGroupSize = 0x11B0

	clEventCommandExecutionStatus = 0x11D3
	clProfilingCommandStart       = 0x1282
	clProfilingCommandEnd         = 0x1283

	clFalse = 0
	clTrue  = 1
)

const (
	wordBytes   = 4
	handleBytes = unsafe.Sizeof(uintptr(0))
)

type library struct {
	getPlatformIDs, getPlatformInfo, getDeviceIDs, getDeviceInfo                   native.Function
	createContext, releaseContext                                                  native.Function
	createCommandQueue, releaseCommandQueue, flush, finish                         native.Function
	createBuffer, releaseMemObject, enqueueMigrateMemObjects                       native.Function
	enqueueMapBuffer, enqueueUnmapMemObject, enqueueReadBuffer, enqueueWriteBuffer native.Function
	createProgramWithSource, buildProgram, getProgramBuildInfo, releaseProgram     native.Function
	createKernel, getKernelWorkGroupInfo, setKernelArg, releaseKernel              native.Function
	enqueueNDRangeKernel, getEventInfo, getEventProfilingInfo, releaseEvent        native.Function
}

// function is a field of library, and its place in the table of CL/cl_icd.h.
type function struct {
	address *native.Function
	slot    int
}

func (l *library) functions() map[string]function {
	return map[string]function{
		"clGetPlatformIDs":           {&l.getPlatformIDs, 0},
		"clGetPlatformInfo":          {&l.getPlatformInfo, 1},
		"clGetDeviceIDs":             {&l.getDeviceIDs, 2},
		"clGetDeviceInfo":            {&l.getDeviceInfo, 3},
		"clCreateContext":            {&l.createContext, 4},
		"clReleaseContext":           {&l.releaseContext, 7},
		"clCreateCommandQueue":       {&l.createCommandQueue, 9},
		"clReleaseCommandQueue":      {&l.releaseCommandQueue, 11},
		"clFlush":                    {&l.flush, 46},
		"clFinish":                   {&l.finish, 47},
		"clCreateBuffer":             {&l.createBuffer, 14},
		"clReleaseMemObject":         {&l.releaseMemObject, 18},
		"clEnqueueMigrateMemObjects": {&l.enqueueMigrateMemObjects, 104},
		"clEnqueueMapBuffer":         {&l.enqueueMapBuffer, 56},
		"clEnqueueUnmapMemObject":    {&l.enqueueUnmapMemObject, 58},
		"clEnqueueReadBuffer":        {&l.enqueueReadBuffer, 48},
		"clEnqueueWriteBuffer":       {&l.enqueueWriteBuffer, 49},
		"clCreateProgramWithSource":  {&l.createProgramWithSource, 26},
		"clBuildProgram":             {&l.buildProgram, 30},
		"clGetProgramBuildInfo":      {&l.getProgramBuildInfo, 33},
		"clReleaseProgram":           {&l.releaseProgram, 29},
		"clCreateKernel":             {&l.createKernel, 34},
		"clGetKernelWorkGroupInfo":   {&l.getKernelWorkGroupInfo, 40},
		"clSetKernelArg":             {&l.setKernelArg, 38},
		"clReleaseKernel":            {&l.releaseKernel, 37},
		"clEnqueueNDRangeKernel":     {&l.enqueueNDRangeKernel, 59},
		"clGetEventInfo":             {&l.getEventInfo, 42},
		"clGetEventProfilingInfo":    {&l.getEventProfilingInfo, 45},
		"clReleaseEvent":             {&l.releaseEvent, 44},
	}
}

func (l *library) complete() bool {
	for _, f := range l.functions() {
		if *f.address == 0 {
			return false
		}
	}
	return true
}

// loaderNames are those of the library that passes calls on to the installed drivers.
func loaderNames() []string {
	switch runtime.GOOS {
	case "darwin":
		return []string{"/System/Library/Frameworks/OpenCL.framework/OpenCL"}
	case "windows":
		return []string{"OpenCL.dll"}
	}
	return []string{"libOpenCL.so.1", "libOpenCL.so"}
}

// load takes the first of the names that opens.
func load(names []string) (*library, error) {
	for _, name := range names {
		module, err := native.Open(name)
		if errors.Is(err, native.ErrNoLoader) {
			return nil, err
		}
		if err != nil {
			continue
		}
		cl := new(library)
		for symbol, f := range cl.functions() {
			*f.address = native.Function(native.Symbol(module, symbol))
		}
		if !cl.complete() {
			return nil, fmt.Errorf("%s is older than OpenCL 1.2: update the graphics driver", name)
		}
		return cl, nil
	}
	return nil, fmt.Errorf("OpenCL is not installed (%s is missing): install the graphics driver with its OpenCL support", names[0])
}

// ask calls one of the functions that describe an object, and returns nothing if it fails. The question is the
// arguments that come before the answer's size.
func ask[T any](describe native.Function, question ...uintptr) []T {
	// Only Call's own list keeps Go's memory in place, so these are pinned.
	var pinned runtime.Pinner
	defer pinned.Unpin()
	size := new(uintptr)
	pinned.Pin(size)
	var element T
	if status(describe.Call(append(question, 0, 0, uintptr(unsafe.Pointer(size)))...)) != clSuccess || *size < unsafe.Sizeof(element) {
		return nil
	}
	answer := make([]T, *size/unsafe.Sizeof(element))
	pinned.Pin(&answer[0])
	if status(describe.Call(append(question, uintptr(len(answer))*unsafe.Sizeof(element), uintptr(unsafe.Pointer(&answer[0])), 0)...)) != clSuccess {
		return nil
	}
	return answer
}

// askNumber returns the first number of an answer, or zero.
func askNumber[T uint32 | uint64 | uintptr](describe native.Function, question ...uintptr) T {
	if answer := ask[T](describe, question...); answer != nil {
		return answer[0]
	}
	return 0
}

func askText(describe native.Function, question ...uintptr) string {
	text, _, _ := strings.Cut(string(ask[byte](describe, question...)), "\x00")
	return strings.TrimSpace(text)
}
