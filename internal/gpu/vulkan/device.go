//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// An open device, its queues, and groups of its objects.

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
)

type device struct {
	vk       *functions
	physical *physical
	handle   handle
	// Streams take the engines for runs in turn, so that one's barriers do not hold up another's work. The engine for
	// large copies may be the first of those. submitLock guards them all.
	work       []engine
	streams    atomic.Uint32
	copies     engine
	submitLock sync.Mutex
	// families lists the engines' once each.
	families []uint32
}

// engine is a VkQueue.
type engine struct {
	handle handle
	family uint32
}

func (p *physical) open() (host.Driver, error) {
	priorities := &[...]float32{0.5, 0.5, 0.5, 0.5}
	work := uint32(p.computeFamily())
	d := &device{vk: p.vk, physical: p, copies: engine{family: uint32(p.copyFamily())}}
	d.work = slices.Repeat([]engine{{family: work}}, min(int(p.families[work].queueCount), len(priorities)))
	d.families = slices.Compact([]uint32{work, d.copies.family})
	var queues []deviceQueueCreateInfo
	for _, family := range d.families {
		queues = append(queues, deviceQueueCreateInfo{
			sType: structureTypeDeviceQueueCreateInfo, queueFamilyIndex: family, queueCount: 1, pQueuePriorities: &priorities[0],
		})
	}
	queues[0].queueCount = uint32(len(d.work))
	info := &deviceCreateInfo{sType: structureTypeDeviceCreateInfo, queueCreateInfoCount: uint32(len(queues)), pQueueCreateInfos: &queues[0]}
	// A driver that offers this, as MoltenVK does, must be asked for it.
	if subset := "VK_KHR_portability_subset"; hasExtension(p.extensions, subset) {
		info.enabledExtensionCount, info.ppEnabledExtensionNames = cStrings([]string{subset})
	}
	if err := d.vk.CreateDevice.call(p.handle, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.handle))).err("open the device"); err != nil {
		return nil, err
	}
	for i := range d.work {
		d.vk.GetDeviceQueue.call(d.handle, uintptr(work), uintptr(i), uintptr(unsafe.Pointer(&d.work[i].handle)))
	}
	d.vk.GetDeviceQueue.call(d.handle, uintptr(d.copies.family), 0, uintptr(unsafe.Pointer(&d.copies.handle)))
	return d, nil
}

func (d *device) submit(e engine, info *submitInfo, fence handle) result {
	d.submitLock.Lock()
	defer d.submitLock.Unlock()
	return d.vk.QueueSubmit.call(e.handle, 1, uintptr(unsafe.Pointer(info)), fence)
}

// settle waits until nothing is in use. A lost device must return from it too, so its result does not matter.
func (d *device) settle() {
	d.submitLock.Lock()
	defer d.submitLock.Unlock()
	d.vk.DeviceWaitIdle.call(d.handle)
}

func (d *device) Close() { d.vk.DestroyDevice.call(d.handle, 0) }

type object struct {
	handle  handle
	destroy function
}

// objects is a group that is freed together. Its first error is kept, and nothing is made after it.
type objects struct {
	*device
	made []object
	err  error
}

// create calls any function that takes the device, a description, an allocator and a place for the object.
func (o *objects) create(task string, create, destroy function, info unsafe.Pointer) handle {
	if o.err != nil {
		return 0
	}
	var made handle
	if o.check(task, create.call(o.handle, uintptr(info), 0, uintptr(unsafe.Pointer(&made)))) {
		o.keep(made, destroy)
	}
	return made
}

// check says whether all is still well.
func (o *objects) check(task string, r result) bool {
	if o.err == nil {
		o.err = r.err(task)
	}
	return o.err == nil
}

func (o *objects) keep(made handle, destroy function) { o.made = append(o.made, object{made, destroy}) }

func (o *objects) Free() {
	for _, one := range slices.Backward(o.made) {
		one.destroy.call(o.handle, one.handle, 0)
	}
}

// whole returns a group that has been made, or frees what there is of one that has failed.
func whole[T host.Object](group T, err error) (none T, _ error) {
	if err != nil {
		group.Free()
		return none, err
	}
	return group, nil
}
