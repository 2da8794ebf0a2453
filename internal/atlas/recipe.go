// Recipes: what an atlas was laid out for, so that a later bake can tell whether it asks for the same.

package atlas

import (
	"encoding/binary"
	"hash/crc32"
	"math"
)

// Recipe is the part of Options that shapes an atlas.
type Recipe struct {
	Size, Mips int
	Density    float64
	Scales     int // a checksum, or 0 if there are none
}

// recipe is nil for an atlas of only some objects, which a later bake must not take for one of the scene.
func (o *Options) recipe(size int) *Recipe {
	if o.Targets != nil {
		return nil
	}
	var scales []byte
	for _, scale := range o.Scales {
		scales = binary.LittleEndian.AppendUint64(scales, math.Float64bits(scale))
	}
	return &Recipe{size, o.Mips, o.Density, int(crc32.ChecksumIEEE(scales))}
}

// keepsWhole reports whether the scene's own UVs are the finished atlas, with no need to test them.
func (o *Options) keepsWhole() bool {
	if o.Mode != Auto || o.Earlier == nil || o.Targets != nil {
		return o.Mode == Keep
	}
	asked, has := o.recipe(o.Size), o.Earlier
	return (asked.Size == 0 || asked.Size == has.Size) && asked.Mips <= has.Mips &&
		(asked.Density == 0 || asked.Density == has.Density) && (o.Scales == nil || asked.Scales == has.Scales)
}
