package opencl

// OpenCL's error codes, in words.

import "fmt"

type status int32

const (
	clSuccess                    status = 0
	clDeviceNotAvailable         status = -2
	clCompilerNotAvailable       status = -3
	clMemObjectAllocationFailure status = -4
	clOutOfResources             status = -5
	clOutOfHostMemory            status = -6
	clBuildProgramFailure        status = -11
	clMapFailure                 status = -12
	clInvalidValue               status = -30
	clInvalidContext             status = -34
	clInvalidCommandQueue        status = -36
	clInvalidMemObject           status = -38
	clInvalidBuildOptions        status = -43
	clInvalidKernelName          status = -46
	clInvalidArgIndex            status = -49
	clInvalidArgValue            status = -50
	clInvalidArgSize             status = -51
	clInvalidKernelArgs          status = -52
	clInvalidWorkGroupSize       status = -54
	clInvalidBufferSize          status = -61
)

func (s status) Error() string { return fmt.Sprintf("%s (OpenCL error %d)", s.meaning(), int32(s)) }

func (s status) meaning() string {
	switch s {
	case clDeviceNotAvailable:
		return "the device is switched off or kept for another program"
	case clCompilerNotAvailable:
		return "the driver has no compiler"
	case clMemObjectAllocationFailure:
		return "the device's memory is full"
	case clOutOfResources:
		return "the device ran out of resources or was reset"
	case clOutOfHostMemory, clMapFailure:
		return "the computer's memory is full"
	case clBuildProgramFailure, clInvalidBuildOptions:
		return "the driver's compiler refused it"
	case clInvalidValue:
		return "a size or a place is out of range"
	case clInvalidContext, clInvalidCommandQueue:
		return "the device was lost"
	case clInvalidKernelName:
		return "it has no kernel named " + kernelName
	case clInvalidMemObject, clInvalidArgIndex, clInvalidArgValue, clInvalidArgSize, clInvalidKernelArgs:
		return "it was given the wrong buffers or numbers"
	case clInvalidWorkGroupSize:
		return "the device cannot start that many invocations together"
	case clInvalidBufferSize:
		return "the device allows no buffer of that size"
	}
	return "the driver failed"
}

// failure is nil for success. The task follows the word "cannot".
func (s status) failure(task string) error {
	if s == clSuccess {
		return nil
	}
	return fmt.Errorf("cannot %s: %w", task, s)
}

func (s status) outOfMemory() bool {
	return s == clMemObjectAllocationFailure || s == clOutOfResources || s == clOutOfHostMemory
}
