//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// Compiling a program.

import (
	"cmp"
	"encoding/binary"
	"errors"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/host"
	"github.com/kiln-bake/kiln/internal/native"
)

type pipeline struct {
	objects
	pipeline, layout, setLayout handle
}

const compiling = "compile a program"

func (d *device) Compile(program compute.Program) (host.Object, error) {
	code, err := spirvWords(program.SPIRV)
	if err != nil {
		return nil, err
	}
	p := &pipeline{objects: objects{device: d}}
	p.layOut(program.Buffers)
	p.build(code, program.Constants)
	return whole(p, cmp.Or(firstComplaint(), p.err))
}

// spirvWords checks both ends of the code, since a driver checks nothing and may crash.
func spirvWords(code []byte) ([]uint32, error) {
	const magic, headerWords, functionEnd = 0x07230203, 5, 1<<16 | 56
	words := make([]uint32, len(code)/4)
	for i := range words {
		words[i] = binary.LittleEndian.Uint32(code[4*i:])
	}
	if len(code)%4 != 0 || len(words) <= headerWords || words[0] != magic || words[len(words)-1] != functionEnd {
		return nil, errors.New("a program's SPIR-V is damaged: run go generate and build Kiln again")
	}
	return words, nil
}

func (p *pipeline) layOut(buffers int) {
	bindings := make([]descriptorSetLayoutBinding, buffers)
	for i := range bindings {
		bindings[i] = descriptorSetLayoutBinding{
			binding: uint32(i), descriptorType: descriptorTypeStorageBuffer, descriptorCount: 1, stageFlags: shaderStageComputeBit,
		}
	}
	p.setLayout = p.create(compiling, p.vk.CreateDescriptorSetLayout, p.vk.DestroyDescriptorSetLayout, unsafe.Pointer(&descriptorSetLayoutCreateInfo{
		sType: structureTypeDescriptorSetLayoutCreateInfo, bindingCount: uint32(buffers), pBindings: unsafe.SliceData(bindings),
	}))
	// The range is the whole of what every device has, since a compiler may pad the block of numbers.
	p.layout = p.create(compiling, p.vk.CreatePipelineLayout, p.vk.DestroyPipelineLayout, unsafe.Pointer(&pipelineLayoutCreateInfo{
		sType: structureTypePipelineLayoutCreateInfo, setLayoutCount: 1, pSetLayouts: &p.setLayout,
		pushConstantRangeCount: 1, pPushConstantRanges: &pushConstantRange{stageFlags: shaderStageComputeBit, size: 4 * compute.MostNumbers},
	}))
}

func (p *pipeline) build(code, constants []uint32) {
	module := p.create(compiling, p.vk.CreateShaderModule, p.vk.DestroyShaderModule, unsafe.Pointer(&shaderModuleCreateInfo{
		sType: structureTypeShaderModuleCreateInfo, codeSize: 4 * len(code), pCode: &code[0],
	}))
	// Code that the layer has refused could crash the driver.
	if p.err != nil || firstComplaint() != nil {
		return
	}
	entries := make([]specializationMapEntry, len(constants))
	for i := range entries {
		entries[i] = specializationMapEntry{constantID: uint32(i), offset: 4 * uint32(i), size: 4}
	}
	info := &computePipelineCreateInfo{sType: structureTypeComputePipelineCreateInfo, layout: p.layout, stage: pipelineShaderStageCreateInfo{
		sType: structureTypePipelineShaderStageCreateInfo, stage: shaderStageComputeBit, module: module, pName: native.CString("main"),
	}}
	if len(constants) > 0 {
		info.stage.pSpecializationInfo = &specializationInfo{uint32(len(entries)), &entries[0], 4 * len(constants), &constants[0]}
	}
	// Without a cache of ours the driver uses its own, on the disk.
	if p.check(compiling, p.vk.CreateComputePipelines.call(p.handle, 0, 1, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&p.pipeline)))) {
		p.keep(p.pipeline, p.vk.DestroyPipeline)
	}
}
