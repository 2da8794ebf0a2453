package kernel

// The folds of a site's response to a light from any direction, times each term of a quadratic in that direction.

// The row of a response, after its OpenShare. Each takes two Sums, for the two halves of QuadraticTerms.
const (
	DirectResponse = OpenShare + 1
	// BareResponse is what the cosine alone would give, with its sign.
	BareResponse  = DirectResponse + 2
	ResponseWidth = BareResponse + 2
)

// BouncedResponseWidth is that of a row with one response and nothing else.
const BouncedResponseWidth = 2

// QuadraticTerms returns x², y² and xy; and x, y and 1.
func QuadraticTerms(x, y float32) (second, lower Vec3) {
	return Vec3{x * x, y * y, x * y}, Vec3{x, y, 1}
}

// addResponse takes a first ray, which has found a way for direct light if it leaves the scene.
func (f *Fold) addResponse(site uint32, sample *Sample, row *Row) {
	stance := &f.Stances[site]
	toward := stance.Local(sample.Toward)
	if toward.Z <= 0 {
		return
	}
	open, lean := float32(int32(sample.Sight.Face>>31)), float32(1)
	if stance.Bumped.Z < 1 {
		lean = stance.Bumped.Dot(toward) * perCosine(toward.Z, stance.Steepest)
	}
	// A point in the air stands for a level surface, though its rays go every way alike.
	weight := sample.Began * min(toward.Z/(sample.Cosine+1e-9), 1/AllRound)
	direct, bare := weight*positive(lean)*open, weight*lean
	second, lower := QuadraticTerms(toward.X, toward.Y)
	row[OpenShare].AddShare(weight, open)
	row[DirectResponse].addVector(second.Scale(direct))
	row[DirectResponse+1].addVector(lower.Scale(direct))
	row[BareResponse].addVector(second.Scale(bare))
	row[BareResponse+1].addVector(lower.Scale(bare))
}

// addBouncedResponse takes a path whose Toward is the way that it left the scene.
func (f *Fold) addBouncedResponse(site uint32, sample *Sample, light Vec3, row *Row) {
	stance := &f.Stances[site]
	toward := stance.Local(sample.Toward)
	if toward.Z <= 0 || sample.Sight.Face == None {
		return
	}
	share := light.Luminance() / stance.Count
	second, lower := QuadraticTerms(toward.X, toward.Y)
	row[0].addVector(second.Scale(share))
	row[1].addVector(lower.Scale(share))
}
