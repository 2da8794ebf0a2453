package kiln

// MaterialOptions say how surfaces treat light. They hold for the whole job.
type MaterialOptions struct{}
