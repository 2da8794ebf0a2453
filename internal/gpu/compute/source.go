package compute

// Banks is the most buffers that one parameter of a program is spread over.
const Banks = 8

// Source is a translated function, from which a Program is made for the features and the size of its data.
//
// Each parameter that is a pointer or a slice has a buffer, and any further banks follow those. The first two numbers
// are the range of the invocations. Then a pointer has its address in words, a slice its address and its length, and
// any other value its words. A slice of elements whose words are a multiple of four must start at such an address.
type Source struct {
	Name             string
	Buffers, Numbers int
	// Features names those that it can do without, in the order of their bits.
	Features []string `json:",omitempty"`
	Banked   bool     `json:",omitempty"`
	// Stamp is a digest of the GLSL and of what was compiled from it.
	Stamp string

	GLSL, OpenCL       string `json:"-"`
	SPIRV, BankedSPIRV []byte `json:"-"`
}

// Variant is what a program is compiled for.
type Variant struct {
	Features uint32
	// Each bank but the last has 1 << BankBits words. Both are zero where there is only one.
	Banks, BankBits uint32
}

// For returns one of its programs.
func (s *Source) For(v Variant) Program {
	p := Program{s.SPIRV, s.OpenCL, s.Buffers, s.Numbers, []uint32{v.Features, v.BankBits, v.Banks}}
	if v.Banks > 1 {
		p.SPIRV, p.Buffers = s.BankedSPIRV, s.Buffers+Banks-1
	}
	return p
}
