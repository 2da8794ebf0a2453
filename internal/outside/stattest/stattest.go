// Package stattest judges random estimates for tests. Each check also plants a bias in the data that it was given,
// and fails if that goes unnoticed: a test with too few samples would otherwise pass whatever the code did.
package stattest

import (
	"fmt"
	"math"
)

const (
	// PlantedBias is the relative error that every check must be able to see.
	PlantedBias = 0.04
	// deviations is wide because a run makes hundreds of checks, some from only a few estimates.
	deviations = 5
)

// Mean returns the mean of independent estimates, and its standard error.
func Mean(estimates []float64) (mean, standardError float64) {
	count := float64(len(estimates))
	for _, estimate := range estimates {
		mean += estimate / count
	}
	var squares float64
	for _, estimate := range estimates {
		squares += (estimate - mean) * (estimate - mean)
	}
	return mean, math.Sqrt(squares / (count - 1) / count)
}

// Agrees checks independent estimates of a positive value. Slack is the share of it allowed for errors that are not
// noise, such as rounding.
func Agrees(estimates []float64, want, slack float64) error {
	mean, standardError := Mean(estimates)
	tolerance := deviations*standardError + slack*want
	near := func(value float64) bool { return math.Abs(value-want) <= tolerance }
	report := fmt.Sprintf("got %.5g, want %.5g: off by %+.2f%% with a standard error of %.2f%%", mean, want, 100*(mean/want-1), 100*standardError/want)
	switch {
	case !near(mean):
		return fmt.Errorf("biased: %s", report)
	case near(mean*(1+PlantedBias)) || near(mean*(1-PlantedBias)):
		return fmt.Errorf("too noisy to show a bias of %g%%: %s", 100*PlantedBias, report)
	}
	return nil
}

// Fits checks by Pearson's chi-square test that counts were drawn with the given chances, which sum to one.
func Fits(counts, chances []float64) error {
	if score := chiSquareScore(counts, chances); !(score < deviations) {
		return fmt.Errorf("the counts are %.1f deviations from their chances", score)
	}
	tilted := make([]float64, len(counts))
	for i, count := range counts {
		tilted[i] = count * (1 + PlantedBias*float64(i%2*2-1))
	}
	if chiSquareScore(tilted, chances) < deviations {
		return fmt.Errorf("too few counts to show a bias of %g%%", 100*PlantedBias)
	}
	return nil
}

// chiSquareScore returns the statistic in deviations of a normal variable, by Wilson and Hilferty's cube root.
func chiSquareScore(counts, chances []float64) float64 {
	const fewest = 10 // bins that expect fewer are pooled
	var total, statistic, bins, pooledExcess, pooledExpected float64
	for _, count := range counts {
		total += count
	}
	for i, count := range counts {
		if expected := chances[i] * total; expected < fewest {
			pooledExcess, pooledExpected = pooledExcess+count-expected, pooledExpected+expected
		} else {
			statistic, bins = statistic+(count-expected)*(count-expected)/expected, bins+1
		}
	}
	statistic += pooledExcess * pooledExcess / max(pooledExpected, fewest)
	variance := 2 / (9 * bins)
	return (math.Cbrt(statistic/bins) - 1 + variance) / math.Sqrt(variance)
}
