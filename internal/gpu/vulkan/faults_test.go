//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// These put functions of their own between the host and a real driver, to act out what no software device does.

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/native"
)

var physicals = sync.OnceValues(func() (all []*physical, err error) {
	native.Shield(func() { all, err = discover(true) })
	return all, err
})

// alterable returns a device whose description and functions are the test's own.
func alterable(t *testing.T) *physical {
	index := validated(t)[0].Index
	p := must(physicals())[index]
	return examine(new(*p.vk), p.handle)
}

// intercept has the function return what fault does, unless that is success.
func intercept(f *function, fault func() result) {
	original := *f
	*f = function(purego.NewCallback(func(a, b, c, d, e, g, h, i, j, k uintptr) uintptr {
		if r := fault(); r != success {
			return uintptr(r)
		}
		return uintptr(original.call(a, b, c, d, e, g, h, i, j, k))
	}))
}

// wholeLife opens the device, works out a sum on it, and closes it.
func wholeLife(t *testing.T, p *physical, program compute.Program) error {
	d, err := p.info(0).Open()
	if err != nil {
		return err
	}
	defer d.Close()
	pipeline, compileErr := d.Compile(program)
	b, bufferErr := d.NewBuffer(1)
	s, streamErr := d.NewStream()
	if err := errors.Join(compileErr, bufferErr, streamErr); err != nil {
		return err
	}
	words := []uint32{40}
	for range 2 {
		s.Write(b, 0, words)
		s.Run(pipeline, 1, []compute.Buffer{b}, nil)
		s.Read(b, 0, words)
		took, finishErr := s.Finish()
		if err != nil && !errors.Is(finishErr, err) {
			t.Errorf("the error %v gave way to %v", err, finishErr)
		}
		if err = finishErr; err == nil && took <= 0 {
			t.Errorf("the run took %v", took)
		}
	}
	if err == nil && words[0] != 42 {
		t.Errorf("got %d without an error", words[0])
	}
	s.Free()
	return err
}

func counting(t *testing.T) compute.Program {
	return computetest.Program(t, 1, 0, nil, "if (i == 0u) b0[0] += 1u;")
}

func TestEveryCallThatCanFailEndsInWordsAndLeaksNothing(t *testing.T) {
	p, program := alterable(t), counting(t)
	vk := p.vk
	var calls, failing int
	for _, f := range []*function{
		&vk.CreateDevice, &vk.CreateBuffer, &vk.BindBufferMemory, &vk.MapMemory,
		&vk.CreateShaderModule, &vk.CreateComputePipelines, &vk.CreateDescriptorSetLayout, &vk.CreatePipelineLayout,
		&vk.CreateDescriptorPool, &vk.AllocateDescriptorSets, &vk.CreateCommandPool, &vk.ResetCommandPool,
		&vk.AllocateCommandBuffers, &vk.BeginCommandBuffer, &vk.EndCommandBuffer, &vk.CreateFence,
		&vk.CreateQueryPool, &vk.GetQueryPoolResults, &vk.QueueSubmit, &vk.WaitForFences, &vk.ResetFences,
	} {
		intercept(f, func() result {
			if calls++; calls == failing {
				return errorOutOfHostMemory
			}
			return success
		})
	}
	if err := wholeLife(t, p, program); err != nil || calls < 30 {
		t.Fatalf("%d calls: %v", calls, err)
	}
	for index := range calls {
		calls, failing = 0, index+1
		says(t, wholeLife(t, p, program), "the computer is out of memory")
	}
}

// count adds to the total at each call of the functions.
func count(total *int, each int, functions ...*function) {
	for _, f := range functions {
		intercept(f, func() result { *total += each; return success })
	}
}

func TestWhatIsFreedGoesBackToTheDriver(t *testing.T) {
	p, alive := alterable(t), 0
	count(&alive, 1, &p.vk.AllocateMemory, &p.vk.CreateCommandPool, &p.vk.CreateComputePipelines)
	count(&alive, -1, &p.vk.FreeMemory, &p.vk.DestroyCommandPool, &p.vk.DestroyPipeline)
	computetest.Freeing(t, p.info(0), func() int { return alive })
}

func TestReadsInARowShareOneBarrierAndOneSubmission(t *testing.T) {
	const reads, apart = 50, 1 << 13
	p := alterable(t)
	var barriers, copies, submissions int
	count(&barriers, 1, &p.vk.CmdPipelineBarrier)
	count(&copies, 1, &p.vk.CmdCopyBuffer)
	count(&submissions, 1, &p.vk.QueueSubmit)
	d := must(p.info(0).Open())
	defer d.Close()
	b, s := must(d.NewBuffer(reads*apart)), must(d.NewStream())
	for n := range reads {
		s.Read(b, n*apart, make([]uint32, 1))
	}
	// The receipt has a barrier on each side.
	if must(s.Finish()); barriers != 3 || copies != reads || submissions != 1 {
		t.Errorf("%d barriers, %d copies and %d submissions", barriers, copies, submissions)
	}
}

func TestLostDeviceIsAnError(t *testing.T) {
	program := counting(t)
	lost := func() result { return errorDeviceLost }
	for situation, lose := range map[string]func(*functions){
		"submitting": func(vk *functions) { intercept(&vk.QueueSubmit, lost) },
		"waiting":    func(vk *functions) { intercept(&vk.WaitForFences, lost) },
		"silently": func(vk *functions) {
			// From the second batch on, the last step is left undone.
			fills := 0
			intercept(&vk.CmdFillBuffer, func() result { fills++; return result(fills - 1) })
		},
	} {
		p := alterable(t)
		lose(p.vk)
		if err := wholeLife(t, p, program); !errors.Is(err, errLost) {
			t.Errorf("%s: %v", situation, err)
		}
	}
}

func TestQueueWithoutAClockIsTimedByTheWall(t *testing.T) {
	p := alterable(t)
	for i := range p.families {
		p.families[i].timestampValidBits = 0
	}
	p.vk.CmdWriteTimestamp = 0
	if err := wholeLife(t, p, counting(t)); err != nil {
		t.Error(err)
	}
}

func TestFullCardTakesTheComputersMemory(t *testing.T) {
	p := alterable(t)
	actual := p.memoryTypes(forStaging, memoryRequirements{memoryTypeBits: 1<<32 - 1})[0]
	p.memory = card().memory
	vk := *p.vk
	p.vk.GetBufferMemoryRequirements = function(purego.NewCallback(func(d, b handle, needs *memoryRequirements) uintptr {
		vk.GetBufferMemoryRequirements.call(d, b, uintptr(unsafe.Pointer(needs)))
		needs.memoryTypeBits = 0b1101100
		return 0
	}))
	var tried []uint32
	full := uint32(local)
	p.vk.AllocateMemory = function(purego.NewCallback(func(d handle, info *memoryAllocateInfo, _, memory uintptr) uintptr {
		tried = append(tried, info.memoryTypeIndex)
		if r := result(errorOutOfDeviceMemory); p.memory.memoryTypes[info.memoryTypeIndex].propertyFlags&full != 0 {
			return uintptr(r)
		}
		info.memoryTypeIndex = actual
		return uintptr(vk.AllocateMemory.call(d, uintptr(unsafe.Pointer(info)), 0, memory))
	}))
	program := counting(t)
	if err := wholeLife(t, p, program); err != nil || !slices.Equal(tried[:2], []uint32{2, 5}) {
		t.Errorf("tried the types %v: %v", tried, err)
	}
	full |= visible
	says(t, wholeLife(t, p, program), "the device is out of memory")
}

// The driver is shown its own family wherever the host names the copy engines'.
func TestLargeTransfersGoToTheCopyEngines(t *testing.T) {
	p := alterable(t)
	work, vk := uint32(p.computeFamily()), *p.vk
	if p.copyFamily() != int(work) {
		t.Skip("the device has copy engines of its own")
	}
	p.families = append(p.families, queueFamilyProperties{queueFlags: copies})
	p.properties.deviceType = physicalDeviceTypeDiscreteGPU
	engines := uint32(p.copyFamily())
	const enginesQueue = 1
	var workQueue handle
	var opened, pools []uint32
	var queues []handle
	p.vk.CreateDevice = function(purego.NewCallback(func(h handle, info *deviceCreateInfo, _, made uintptr) uintptr {
		for _, q := range unsafe.Slice(info.pQueueCreateInfos, info.queueCreateInfoCount) {
			opened = append(opened, q.queueFamilyIndex)
		}
		info.queueCreateInfoCount = 1
		return uintptr(vk.CreateDevice.call(h, uintptr(unsafe.Pointer(info)), 0, made))
	}))
	p.vk.GetDeviceQueue = function(purego.NewCallback(func(d handle, family, _ uint32, q *handle) uintptr {
		vk.GetDeviceQueue.call(d, uintptr(work), 0, uintptr(unsafe.Pointer(&workQueue)))
		*q = map[uint32]handle{work: workQueue, engines: enginesQueue}[family]
		return 0
	}))
	p.vk.CreateCommandPool = function(purego.NewCallback(func(d handle, info *commandPoolCreateInfo, _, made uintptr) uintptr {
		pools, info.queueFamilyIndex = append(pools, info.queueFamilyIndex), work
		return uintptr(vk.CreateCommandPool.call(d, uintptr(unsafe.Pointer(info)), 0, made))
	}))
	p.vk.CreateBuffer = function(purego.NewCallback(func(d handle, info *bufferCreateInfo, _, made uintptr) uintptr {
		if info.sharingMode != sharingModeConcurrent || !slices.Equal(unsafe.Slice(info.pQueueFamilyIndices, info.queueFamilyIndexCount), opened) {
			t.Errorf("the families do not share %+v", info)
		}
		info.sharingMode = 0
		return uintptr(vk.CreateBuffer.call(d, uintptr(unsafe.Pointer(info)), 0, made))
	}))
	p.vk.QueueSubmit = function(purego.NewCallback(func(q handle, _, info, fence uintptr) uintptr {
		queues = append(queues, q)
		return uintptr(vk.QueueSubmit.call(workQueue, 1, info, fence))
	}))
	d := must(p.info(0).Open())
	defer d.Close()
	pipeline, b, s := must(d.Compile(counting(t))), must(d.NewBuffer(largeCopy)), must(d.NewStream())
	for size, want := range map[int][]handle{largeCopy - 1: {workQueue}, largeCopy: {enginesQueue, workQueue, enginesQueue}} {
		words := make([]uint32, size)
		queues = nil
		s.Write(b, 0, words)
		s.Write(b, 0, []uint32{41})
		s.Run(pipeline, 1, []compute.Buffer{b}, nil)
		s.Read(b, 0, words)
		if took := must(s.Finish()); words[0] != 42 || took <= 0 || !slices.Equal(queues, want) {
			t.Errorf("%d words gave %d in %v by the queues %v, want %v", size, words[0], took, queues, want)
		}
	}
	if families := []uint32{work, engines}; !slices.Equal(opened, families) || !slices.Equal(pools, families) {
		t.Errorf("opened the families %v and made pools on %v", opened, pools)
	}
}
