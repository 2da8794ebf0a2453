package computetest

// An open device, with the steps that fail the test when they fail, and programs that are written once for both APIs.

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/outside"
)

// Program wraps statements that are both GLSL and OpenCL C. They see the invocation i, the buffers b0, b1 and so on,
// the numbers n0, n1 and so on, and the constants CONSTANT0, CONSTANT1 and so on.
func Program(t testing.TB, buffers, numbers int, constants []uint32, statements string) compute.Program {
	t.Helper()
	glsl := fmt.Sprintf("#version 450\nlayout(local_size_x = %d) in;\n", compute.GroupSize)
	var parameters []string
	for n := range buffers {
		glsl += fmt.Sprintf("layout(std430, binding = %d) buffer B%[1]d { uint b%[1]d[]; };\n", n)
		parameters = append(parameters, fmt.Sprintf("__global uint *b%d", n))
	}
	members := ""
	for n := range numbers {
		members += fmt.Sprintf("uint n%d; ", n)
		parameters = append(parameters, fmt.Sprintf("uint n%d", n))
	}
	if numbers > 0 {
		glsl += "layout(push_constant) uniform Numbers { " + members + "};\n"
	}
	for n := range constants {
		glsl += fmt.Sprintf("layout(constant_id = %d) const uint CONSTANT%[1]d = 0u;\n", n)
	}
	glsl += "void main() { uint i = gl_GlobalInvocationID.x; " + statements + " }\n"

	openCL := fmt.Sprintf("__kernel void run(%s) { uint i = get_global_id(0); %s }\n", strings.Join(parameters, ", "), statements)
	return compute.Program{SPIRV: toSPIRV(t, glsl), OpenCL: openCL, Buffers: buffers, Numbers: numbers, Constants: constants}
}

// compiled has the SPIR-V of each text, since starting the compiler takes longer than most tests.
var compiled sync.Map

func toSPIRV(t testing.TB, glsl string) []byte {
	t.Helper()
	if spirv, known := compiled.Load(glsl); known {
		return spirv.([]byte)
	}
	source := filepath.Join(t.TempDir(), "program.comp")
	if err := os.WriteFile(source, []byte(glsl), 0o600); err != nil {
		t.Fatal(err)
	}
	outside.Run(t, "glslangValidator", "--target-env", "vulkan1.1", "-o", source+".spv", source)
	spirv, err := os.ReadFile(source + ".spv")
	if err != nil {
		t.Fatal(err)
	}
	compiled.Store(glsl, spirv)
	return spirv
}

// stepping takes the first n0 words of b0 through step into b1. No two steps commute.
func stepping(t testing.TB) compute.Program {
	return Program(t, 2, 2, nil, "if (i < n0) b1[i] = b0[i] * 3u + n1;")
}

func step(words []uint32, number uint32) {
	for i := range words {
		words[i] = words[i]*3 + number
	}
}

type rig struct {
	*testing.T
	info   compute.Info
	device compute.Device
	stream compute.Stream
}

// open leaves the closing to the caller.
func open(t *testing.T, info compute.Info) rig {
	t.Helper()
	device, err := info.Open()
	if err != nil {
		t.Fatal(err)
	}
	r := rig{T: t, info: info, device: device}
	r.stream = r.newStream()
	return r
}

func (r rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r rig) newStream() compute.Stream {
	r.Helper()
	stream, err := r.device.NewStream()
	r.must(err)
	return stream
}

func (r rig) newBuffer(words int) compute.Buffer {
	r.Helper()
	buffer, err := r.device.NewBuffer(words)
	r.must(err)
	return buffer
}

// holding returns a buffer that the stream fills with the words.
func (r rig) holding(words []uint32) compute.Buffer {
	r.Helper()
	buffer := r.newBuffer(len(words))
	r.stream.Write(buffer, 0, words)
	return buffer
}

func (r rig) compile(program compute.Program) compute.Pipeline {
	r.Helper()
	pipeline, err := r.device.Compile(program)
	r.must(err)
	return pipeline
}

func (r rig) finish() time.Duration {
	r.Helper()
	took, err := r.stream.Finish()
	r.must(err)
	return took
}

// expect finishes the stream, and compares the start of the buffer.
func (r rig) expect(buffer compute.Buffer, want []uint32) {
	r.Helper()
	got := make([]uint32, len(want))
	r.stream.Read(buffer, 0, got)
	r.finish()
	r.must(difference(got, want))
}

func difference(got, want []uint32) error {
	for i := range want {
		if got[i] != want[i] {
			return fmt.Errorf("word %d of %d is %#x, want %#x", i, len(want), got[i], want[i])
		}
	}
	return nil
}

func noise(seed uint64, count int) []uint32 {
	random := rand.NewPCG(seed, 1)
	words := make([]uint32, count)
	for i := range words {
		words[i] = uint32(random.Uint64())
	}
	return words
}
