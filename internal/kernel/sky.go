package kernel

// Sky is a lat-long image of constant pixels, top row first, with +X in the middle and +Z to its right.
// A uniform sky is one pixel.
type Sky struct {
	Width, Height uint32
	Pixels        []SkyPixel `upload:"once"`
	// Picks lists pixels to aim at, each as often as it deserves, neighbours together. It may be empty.
	Picks []uint32 `upload:"once"`
	// Turn is how far the image is turned about the vertical, clockwise from above, from 0 to 1.
	Turn float32
}

// SkyPixel is a pixel's light, and the density per unit of latitude and longitude with which Picks finds it.
type SkyPixel struct {
	Radiance Vec3
	Density  float32
}

func (k *Sky) sample(surface *Surface, random Vec3, shadow *Ray) (radiance Vec3, density float32) {
	picks := uint32(len(k.Picks))
	index := k.Picks[min(uint32(int32(random.X*float32(picks))), picks-1)]
	around := onCircle(fraction((float32(index%k.Width)+random.Y)/float32(k.Width) + k.Turn))
	down := onCircle((float32(index/k.Width) + random.Z) / float32(2*k.Height))
	direction := Vec3{-around.X * down.Y, down.X, -around.Y * down.Y}
	surface.Leave(direction, Unbounded, shadow)
	pixel := &k.Pixels[index]
	return pixel.Radiance, pixel.Density / (Abs(down.Y) + 1e-9)
}

// found returns the radiance for a bounce ray that escaped, less the share that sampling the sky accounts for.
func (k *Sky) found(p *Path, direction Vec3) Vec3 {
	if len(k.Pixels) == 1 {
		return k.Pixels[0].Radiance
	}
	sine := Sqrt(direction.X*direction.X + direction.Z*direction.Z)
	x := min(uint32(int32(fraction(turnOf(direction.X, direction.Z)+(1.5-k.Turn))*float32(k.Width))), k.Width-1)
	y := min(uint32(int32(saturate(2*turnOf(direction.Y, sine))*float32(k.Height))), k.Height-1)
	pixel := &k.Pixels[y*k.Width+x]
	return pixel.Radiance.Scale(foundShare(pixel.Density/(sine+1e-9), p.responseTo(direction)))
}
