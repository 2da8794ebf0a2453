package gpu

import (
	"testing"
	"time"
)

func TestBusyTimeIsTheSumUnlessRunsHaveOverlapped(t *testing.T) {
	// Each is how long it ran, when it was handed over, and when that was known.
	for want, runs := range map[time.Duration][][3]time.Duration{
		8: {{4, 0, 7}, {4, 1, 8}},
		5: {{2, 0, 3}, {3, 10, 20}},
		6: {{5, 0, 5}, {5, 1, 6}},
	} {
		var clock busyClock
		start := time.Now()
		for _, run := range runs {
			clock.add(run[0], start.Add(run[1]), start.Add(run[2]))
		}
		if got := clock.read(); got != want {
			t.Errorf("%v: got %v, want %v", runs, got, want)
		}
	}
}
