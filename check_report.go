package kiln

// What Check finds, and how it is written.

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/check"
	"github.com/kiln-bake/kiln/internal/load"
)

// ReportVersion is the version of the format of a Report's JSON.
const ReportVersion = 1

// Report is the outcome of a check.
type Report struct {
	Version int    `json:"version"`
	Scene   string `json:"scene"`
	// Findings go by severity, then kind, then from the largest.
	Findings []Finding `json:"findings"`
	// Pictures are the names of PNG files in Folder.
	Folder   string   `json:"folder"`
	Pictures []string `json:"pictures"`
	// Warnings are those from reading the files.
	Warnings []string `json:"warnings"`
}

// Finding is one fault. docs/check.md lists the kinds.
type Finding struct {
	// Severity is serious for what spoils a bake, warning for what mars it, and note for what it mends itself.
	Severity string `json:"severity"`
	Kind     string `json:"kind"`
	// Objects is empty for a fault of the whole scene.
	Objects []Object `json:"objects"`
	// Amount is the size of the fault, in a unit that depends on its kind.
	Amount  float64 `json:"amount"`
	Problem string  `json:"problem"`
	Cure    string  `json:"cure"`
}

// Object is a node with a mesh.
type Object struct {
	Name string `json:"name"`
	Node int    `json:"node"`
}

func findingsOf(source *load.Source, found []check.Finding) []Finding {
	findings := make([]Finding, len(found))
	for i, f := range found {
		findings[i] = Finding{f.Severity, f.Kind, make([]Object, len(f.Instances)), f.Amount, f.Problem, f.Cure}
		for k, instance := range f.Instances {
			findings[i].Objects[k] = Object{source.Scene.Instances[instance].Name, source.Nodes[instance]}
		}
	}
	return findings
}

// String returns the finding as one line.
func (f Finding) String() string { return f.Severity + ": " + f.text() }

func (f Finding) text() string {
	const mostNames = 3
	text := strings.TrimSuffix(f.Problem+"; "+f.Cure, "; ")
	if len(f.Objects) == 0 {
		return text
	}
	var names []string
	for _, object := range f.Objects[:min(len(f.Objects), mostNames)] {
		name := fmt.Sprintf("%.80q", object.Name)
		if slices.Contains(names, name) {
			name += fmt.Sprintf(" (node %d)", object.Node)
		}
		names = append(names, name)
	}
	if more := len(f.Objects) - mostNames; more > 0 {
		names[mostNames-1] += fmt.Sprintf(" and %d more", more)
	}
	return strings.Join(names, ", ") + ": " + text
}

// abridge keeps the first findings of each severity and kind, and makes one of the rest.
func abridge(findings []Finding, most int, whereElse string) (kept []Finding) {
	for start, end := 0, 0; start < len(findings); start = end {
		first := findings[start]
		for end < len(findings) && findings[end].Severity == first.Severity && findings[end].Kind == first.Kind {
			end++
		}
		if end-start <= most+1 {
			kept = append(kept, findings[start:end]...)
			continue
		}
		rest := Finding{Severity: first.Severity, Kind: first.Kind, Problem: fmt.Sprintf("%d more of the kind %s", end-start-most, first.Kind), Cure: whereElse}
		listed := map[int]bool{}
		for _, f := range findings[start+most : end] {
			for _, object := range f.Objects {
				if !listed[object.Node] {
					listed[object.Node], rest.Objects = true, append(rest.Objects, object)
				}
			}
		}
		kept = append(append(kept, findings[start:start+most]...), rest)
	}
	return kept
}

// Abridged returns the findings with at most a few of each severity and kind, and one that stands for the rest.
func (r *Report) Abridged() []Finding { return abridge(r.Findings, 5, "--json lists them") }

// Count returns the number of findings of a severity.
func (r *Report) Count(severity string) (count int) {
	for _, f := range r.Findings {
		if f.Severity == severity {
			count++
		}
	}
	return count
}

// WriteJSON writes the whole report.
func (r *Report) WriteJSON(w io.Writer) error { return writeJSON(w, r) }
