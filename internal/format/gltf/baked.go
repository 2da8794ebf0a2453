package gltf

// Telling what a bake has put in a standard place from what the scene came with.

// BakedMark is the extras of such an accessor or reference to a texture.
const BakedMark Value = `{"baked":true}`

// Baked reports whether an object has the mark.
func (v Value) Baked() bool { return v.Get("extras", "baked") == "true" }

// The attributes for the colours of vertices, and for those that the scene came with once baked ones have their place.
const (
	Colors      = "COLOR_0"
	PaintColors = "_PAINT"
)

// Paint returns the accessor of a primitive's vertex colours, not counting baked ones, or None.
func (d *Document) Paint(p *Primitive) int {
	colors := p.Attributes.Find(Colors)
	if colors != None && d.Accessors[colors].JSON.Baked() {
		return p.Attributes.Find(PaintColors)
	}
	return colors
}
