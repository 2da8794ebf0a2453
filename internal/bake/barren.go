package bake

// Expressions that can match nothing.

import (
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/lpe"
)

// Barren returns a warning for each of a bound layer's own expressions that no path can match.
func (b *Bake) Barren(l *Layer) (warnings []string) {
	for _, e := range l.Maps.Expressions {
		if l.split == nil || !slices.Contains(l.split.Barren, slices.Index(l.Maps.Light.Expressions, e.Text)) {
			continue
		}
		reason := "no path from this scene's lights can match it"
		if lpe.NeedsGloss(e.Text, b.Flat, b.Scene) {
			reason = "matte materials only reflect diffusely; bake with --materials full"
		}
		warnings = append(warnings, fmt.Sprintf("the map %s of the expression %.80q will be black: %s", e.Name, e.Text, reason))
	}
	return warnings
}
