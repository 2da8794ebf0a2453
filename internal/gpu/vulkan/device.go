//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// An open device: its queues, and the record of all that it has made.

import (
	"fmt"
	"slices"
	"sync"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

type device struct {
	vk       *functions
	physical *physical
	handle   handle
	// All runs go through one queue, so that each has the device to itself and its time is its own. The queue for
	// uploads may be the same one. queueLock guards both.
	work, uploads queue
	queueLock     sync.Mutex
	// families lists the queues' once each.
	families []uint32

	madeLock sync.Mutex
	made     map[*objects][]object
}

type queue struct {
	handle handle
	family uint32
}

func (p *physical) open() (compute.Device, error) {
	if why := p.unfit(); why != "" {
		return nil, fmt.Errorf("cannot use the device: %s", why)
	}
	d := &device{vk: p.vk, physical: p, made: map[*objects][]object{}}
	d.work.family, d.uploads.family = uint32(p.computeFamily()), uint32(p.uploadFamily())
	d.families = slices.Compact([]uint32{d.work.family, d.uploads.family})
	var queues []deviceQueueCreateInfo
	for _, family := range d.families {
		queues = append(queues, deviceQueueCreateInfo{
			sType: structureTypeDeviceQueueCreateInfo, queueFamilyIndex: family, queueCount: 1, pQueuePriorities: new(float32(0.5)),
		})
	}
	info := &deviceCreateInfo{sType: structureTypeDeviceCreateInfo, queueCreateInfoCount: uint32(len(queues)), pQueueCreateInfos: &queues[0]}
	// A driver that offers this, as MoltenVK does, must be asked for it.
	if subset := "VK_KHR_portability_subset"; hasExtension(p.extensions, subset) {
		info.enabledExtensionCount, info.ppEnabledExtensionNames = cStrings([]string{subset})
	}
	if err := d.vk.CreateDevice.call(p.handle, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.handle))).err("open the device"); err != nil {
		return nil, err
	}
	for _, q := range []*queue{&d.work, &d.uploads} {
		d.vk.GetDeviceQueue.call(d.handle, uintptr(q.family), 0, uintptr(unsafe.Pointer(&q.handle)))
	}
	return d, nil
}

func (d *device) submit(q queue, info *submitInfo, fence handle) result {
	d.queueLock.Lock()
	defer d.queueLock.Unlock()
	return d.vk.QueueSubmit.call(q.handle, 1, uintptr(unsafe.Pointer(info)), fence)
}

// settle waits until nothing is in use. A lost device must return from it too, so its result does not matter.
func (d *device) settle() {
	d.queueLock.Lock()
	defer d.queueLock.Unlock()
	d.vk.DeviceWaitIdle.call(d.handle)
}

func (d *device) Close() {
	if d.handle == 0 {
		return
	}
	d.settle()
	for group := range d.made {
		group.Free()
	}
	d.vk.DestroyDevice.call(d.handle, 0)
	d.handle = 0
}

type object struct {
	handle  handle
	destroy function
}

// objects is a group that is freed together. Its first error is kept, and nothing is made after it.
type objects struct {
	*device
	err error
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

func (o *objects) keep(made handle, destroy function) {
	o.madeLock.Lock()
	defer o.madeLock.Unlock()
	o.made[o] = append(o.made[o], object{made, destroy})
}

// Free does nothing the second time, or after Close.
func (o *objects) Free() {
	o.madeLock.Lock()
	made := o.made[o]
	delete(o.made, o)
	o.madeLock.Unlock()
	for _, one := range slices.Backward(made) {
		one.destroy.call(o.handle, one.handle, 0)
	}
}
