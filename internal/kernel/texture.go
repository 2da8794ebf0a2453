package kernel

// Texture lays a run of the scene's texels on a surface.
type Texture struct {
	First, Width, Height uint32
	Slot                 uint32 // the run of the scene's UVs that it reads
	U, V                 Vec3   // the rows of the affine map from UV to image
	WrapU, WrapV         uint32
	Flags                uint32
	White                uint32    // bits that are set in each texel as it is read
	_                    [2]uint32 // so that a GPU reads it in fours
}

// How a texture continues outside 0..1.
const (
	Repeat = iota
	Clamp
	Mirror
)

// The flags of a texture.
const (
	// SRGB says that the colour channels are sRGB-encoded.
	SRGB = 1 << iota
	// Filtered asks for bilinear look-ups.
	Filtered
	// AlphaOnly limits that to alpha. It matters for the outline of a cut-out, but bounced light cannot tell.
	AlphaOnly
	// Pixelated says that the material wants no filtering, even in a picture of it.
	Pixelated
)

// InImage returns where a point of a triangle lies in a texture's image, which spans 0 to 1, before wrapping.
func (s *Scene) InImage(t *Texture, triangle *Triangle, at Vec2) Vec2 {
	uvs := s.UVs[t.Slot*uint32(len(s.Vertices)):]
	uv := Blend2(uvs[triangle.A], uvs[triangle.B], uvs[triangle.C], at)
	return Vec2{t.U.X*uv.X + t.U.Y*uv.Y + t.U.Z, t.V.X*uv.X + t.V.Y*uv.Y + t.V.Z}
}

func (s *Scene) lookUp(texture uint32, triangle *Triangle, at Vec2) Color {
	if len(s.Textures) == 0 {
		return Color{} // never, but a GPU's program can then do without the rest
	}
	t := s.Textures[texture]
	return s.Read(&t, s.InImage(&t, triangle, at))
}

// Read returns the colour at a point of a texture's image.
func (s *Scene) Read(t *Texture, point Vec2) Color {
	x, y := wrap(point.X, t.WrapU)*float32(t.Width), wrap(point.Y, t.WrapV)*float32(t.Height)
	var nearest Color
	if t.Flags&(Filtered|AlphaOnly) != Filtered {
		nearest = s.texel(t, min(uint32(int32(x)), t.Width-1), min(uint32(int32(y)), t.Height-1))
	}
	if t.Flags&Filtered == 0 {
		return nearest
	}
	left, right, across := between(x, t.Width, t.WrapU)
	top, bottom, down := between(y, t.Height, t.WrapV)
	texels, above, below := s.Texels, t.First+top*t.Width, t.First+bottom*t.Width
	a, b, c, d := texels[above+left]|t.White, texels[above+right]|t.White, texels[below+left]|t.White, texels[below+right]|t.White
	alpha := float32(a>>24) / 255
	if ((a^b)|(a^c)|(a^d))>>24 != 0 {
		alpha = bilinear(float32(a>>24), float32(b>>24), float32(c>>24), float32(d>>24), across, down) / 255
	}
	if t.Flags&AlphaOnly != 0 {
		return Color{nearest.RGB, alpha}
	}
	if t.Flags&SRGB != 0 {
		return Color{Vec3{
			bilinear(s.Linear[a&255], s.Linear[b&255], s.Linear[c&255], s.Linear[d&255], across, down),
			bilinear(s.Linear[a>>8&255], s.Linear[b>>8&255], s.Linear[c>>8&255], s.Linear[d>>8&255], across, down),
			bilinear(s.Linear[a>>16&255], s.Linear[b>>16&255], s.Linear[c>>16&255], s.Linear[d>>16&255], across, down),
		}, alpha}
	}
	return Color{Vec3{
		bilinear(float32(a&255), float32(b&255), float32(c&255), float32(d&255), across, down) / 255,
		bilinear(float32(a>>8&255), float32(b>>8&255), float32(c>>8&255), float32(d>>8&255), across, down) / 255,
		bilinear(float32(a>>16&255), float32(b>>16&255), float32(c>>16&255), float32(d>>16&255), across, down) / 255,
	}, alpha}
}

// bilinear takes the top row first.
func bilinear(a, b, c, d, across, down float32) float32 {
	above, below := a+(b-a)*across, c+(d-c)*across
	return above + (below-above)*down
}

// wrap brings a coordinate into 0..1, whatever it is.
func wrap(x float32, mode uint32) float32 {
	if x >= 0 && x < 1 {
		return x
	}
	switch mode {
	case Repeat:
		x = fraction(x)
	case Mirror:
		x = 1 - Abs(1-2*fraction(x/2))
	}
	return saturate(x)
}

func fraction(x float32) float32 {
	const whole = 1 << 23 // from here on a float has no fraction
	size := Smaller(Abs(x), whole)
	part := size - float32(int32(size))
	if x < 0 {
		return 1 - part
	}
	return part
}

// between returns the texels either side of a position, and the weight of the second.
func between(x float32, size, mode uint32) (before, after uint32, weight float32) {
	after = uint32(int32(x + 0.5))
	weight = x + 0.5 - float32(int32(after))
	if mode == Repeat && (after == 0 || after == size) {
		return size - 1, 0, weight
	}
	return max(after, 1) - 1, min(after, size-1), weight
}

func (s *Scene) texel(t *Texture, x, y uint32) Color {
	rgba := s.Texels[t.First+y*t.Width+x] | t.White
	r, g, b, alpha := rgba&255, rgba>>8&255, rgba>>16&255, float32(rgba>>24)/255
	if t.Flags&SRGB != 0 {
		return Color{Vec3{s.Linear[r], s.Linear[g], s.Linear[b]}, alpha}
	}
	return Color{Vec3{float32(r) / 255, float32(g) / 255, float32(b) / 255}, alpha}
}
