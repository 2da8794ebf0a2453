package kiln

// ProbeOptions say where probes stand.
type ProbeOptions struct{}
