package trace

// What becomes of the samples.

import "github.com/kiln-bake/kiln/internal/kernel"

// Listener takes in the samples of a gather, in runs. A sample's Site is its request's index.
type Listener struct {
	// Hear is shown the samples themselves, of which it may read only what Reads names.
	Hear  func(samples []kernel.Sample)
	Reads kernel.Fields
}

// Hearing returns a listener that is shown the samples.
func Hearing(reads kernel.Fields, hear func(samples []kernel.Sample)) Listener {
	return Listener{Hear: hear, Reads: reads}
}

func (t *Tracer) tell(listeners []Listener, samples []kernel.Sample) {
	for i := range listeners {
		listeners[i].Hear(samples)
	}
}
