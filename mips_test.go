package kiln_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln"
)

// confetti is a floor with pieces beside it that are mostly thinner than a texel. They lie in one plane, so each sees
// the whole sky.
func confetti(tb testing.TB) kiln.Job {
	s, random := newStage(tb), rand.New(rand.NewPCG(1, 2))
	s.job.Sky, s.job.Samples = "1", 4
	s.add(black(), level(vec{-8, 0, 0}, 10, 10))
	var pieces []quad
	for i := range 60 {
		width, depth := math.Pow(10, -4*random.Float64()), math.Pow(10, -3*random.Float64())
		pieces = append(pieces, level(vec{float64(i%8) * 2, 0, float64(i/8) * 2}, width, depth))
	}
	s.add(black(), pieces...)
	return s.save()
}

func (b *baked) checkEveryLevelReadsPi(levels int) {
	b.tb.Helper()
	for b.level = range levels + 1 {
		b.pages = nil
		for i := range b.surfaces() {
			for _, at := range [][2]float64{{0, 0}, {1, 0}, {0, 1}, {0.5, 0.5}, {0.3, 0.3}} {
				if got := b.on(&b.faces[i], at[0], at[1]); !within(got, grey(math.Pi), 0.01) {
					b.tb.Fatalf("level %d reads %.3g on the face with the UVs %v", b.level, got, b.faces[i].uvs)
				}
			}
		}
	}
}

func TestTinyAndThinPiecesReadTheSkyAtEveryLevel(t *testing.T) {
	job := confetti(t)
	for _, job.Size = range []int{128, 256, 272} {
		for job.Mips = 1; job.Mips <= 4; job.Mips++ {
			if job.Size>>job.Mips < 16 {
				continue // too few cells for the pieces
			}
			t.Run(fmt.Sprintf("size %d, %d mips", job.Size, job.Mips), func(t *testing.T) {
				bake(t, job).checkEveryLevelReadsPi(job.Mips)
			})
		}
	}
}

func TestPiecesPaddedForMipsReadTheSkyWithFewerLevels(t *testing.T) {
	job := confetti(t)
	job.Scene, job.Size = unwrap(t, kiln.Job{Scene: job.Scene, Output: job.Scene + ".glb", Size: 128, Mips: 3}).File, 0
	for job.Mips = range 3 {
		bake(t, job).checkEveryLevelReadsPi(job.Mips)
	}
}
