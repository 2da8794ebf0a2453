// Findings, and the words that they share.

package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// The severities, from the gravest.
const (
	Serious = "serious"
	Warning = "warning"
	Note    = "note"
)

// Finding is one fault.
type Finding struct {
	Severity, Kind string
	Instances      []int
	// Amount is the size of the fault, in a unit that depends on its kind.
	Amount        float64
	Problem, Cure string
}

func ordered(findings []Finding) []Finding {
	severities := []string{Serious, Warning, Note}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(slices.Index(severities, a.Severity)-slices.Index(severities, b.Severity),
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.Amount, a.Amount), slices.Compare(a.Instances, b.Instances))
	})
	return findings
}

func seriousIf(serious bool) string {
	if serious {
		return Serious
	}
	return Warning
}

// pair is two instances, or one twice.
type pair [2]int32

func pairOf(a, b int32) pair { return pair{min(a, b), max(a, b)} }

func (p pair) instances() []int { return slices.Compact([]int{int(p[0]), int(p[1])}) }

// rounded writes a number to two significant digits.
func rounded(x float64) string {
	x, _ = strconv.ParseFloat(fmt.Sprintf("%.2g", x), 64)
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func percent(share float64) string { return rounded(100*min(share, 1)) + "%" }
