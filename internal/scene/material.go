package scene

// AlphaMode says what the base colour's alpha means.
type AlphaMode int

// The alpha modes of glTF.
const (
	Opaque AlphaMode = iota
	Mask
	Blend
)

// Material is glTF's metallic-roughness model. Each texture multiplies its factor.
type Material struct {
	Name                string
	BaseColor           [4]float32 // linear RGBA
	BaseColorTexture    *Texture   // sRGB
	Emission            [3]float32 // nits
	EmissionTexture     *Texture   // sRGB
	Transmission        float32    // the share of light that passes straight through, tinted by the base colour
	TransmissionTexture *Texture   // linear, red channel
	WhiteVertices       Channels   // those of the vertex colours that read 1
	AlphaMode           AlphaMode
	AlphaCutoff         float32
	DoubleSided         bool

	Metallic, Roughness  float32
	MetalRoughTexture    *Texture // linear: roughness in green, metallic in blue
	NormalTexture        *Texture // linear
	NormalScale          float32
	Specular             float32  // the strength of a non-metal's reflection
	SpecularTexture      *Texture // alpha channel
	SpecularColor        [3]float32
	SpecularColorTexture *Texture // sRGB
	IOR                  float32  // 1 or more, or 0 for an infinite one
	// Thickness is above 0 if the mesh bounds a volume. White light turns to AttenuationColor over
	// AttenuationDistance metres in it, unless that is 0.
	Thickness           float32
	AttenuationColor    [3]float32
	AttenuationDistance float32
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
	Nearest      bool     // no filtering between pixels
	White        Channels // those that read 1, whatever the image holds
	// Lost, unless empty, says why it has no image. Only a bake that needs the texture warns of that.
	Lost string
}

// Image is a picture still in its file format, so that decoding can overlap other work.
type Image struct {
	Name string // what a message calls it
	Data []byte
	// Read, if set, stands in for Data, so that an image that no bake needs is never read.
	Read func() ([]byte, error)
}

// Bytes returns the image's file.
func (i *Image) Bytes() ([]byte, error) {
	if i.Read != nil {
		return i.Read()
	}
	return i.Data, nil
}
