package scene

// AlphaMode says what the base colour's alpha means.
type AlphaMode int

// The alpha modes of glTF.
const (
	Opaque AlphaMode = iota
	Mask
	Blend
)

// Material is a Lambert reflector that may glow and let light through. Each texture multiplies its factor.
type Material struct {
	Name                string
	BaseColor           [4]float32 // linear RGBA
	BaseColorTexture    *Texture   // sRGB
	Emission            [3]float32 // nits
	EmissionTexture     *Texture   // sRGB
	Transmission        float32    // the share of light that passes straight through, tinted by the base colour
	TransmissionTexture *Texture   // linear, red channel
	AlphaMode           AlphaMode
	AlphaCutoff         float32
	DoubleSided         bool
}

// Wrap says how a texture continues outside 0..1.
type Wrap int

// The wrap modes of glTF.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Texture lays an image on a surface.
type Texture struct {
	Image        int
	Set          int           // the UV set
	ImageFromUV  [2][3]float32 // rows of an affine map
	WrapU, WrapV Wrap
	Nearest      bool // no filtering between pixels
}

// Image is a picture still in its file format, so that decoding can overlap other work.
type Image struct {
	Name string // what a message calls it
	Data []byte
}
