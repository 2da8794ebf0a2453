package site

// What is known of a texel's site.

// Texel is where a site lies in its tile.
type Texel struct {
	X, Y uint8
	// Reach has a bit for each of the Neighbours that bilinear filtering reads from some point of the site.
	Reach uint8
	Sight
	// Cover is how much of the texel the site fills, from 0 to 1.
	Cover float32
}

// Sight says what stands in the way on a site. They go from best to worst.
type Sight uint8

// The sights.
const (
	Clear Sight = iota
	// Cramped has something low over it, or on it.
	Cramped
	// Crossed has something that passes through it or lies on it. It is measured where it is open.
	Crossed
	// Divided is open on both sides of a wall, and holds light from both.
	Divided
	// Hidden is crossed, and does not show at all.
	Hidden
	// CutOff is buried too, but nothing crosses it. Only those near a crossed site are known.
	CutOff
)

// Rank says how well a neighbour serves to fill a texel, from 1 to 4. One whose reach has the step's bit reads the
// texel, and outranks those that don't; one that shares a side outranks a corner.
func Rank(step int, reach uint8) int { return 2 - step/4 + 2*int(reach>>step&1) }

// Neighbours are the steps to the eight texels around one.
var Neighbours = [8][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
