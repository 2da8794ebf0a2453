package kiln

// LightOptions shape the lights and the sky. They hold for the whole job.
type LightOptions struct {
	Lights []Light `kong:"-" json:"lights,omitempty" toml:"light" for:"bake,probes,check" scope:"job" help:"Adds a light, or changes those of the scene that have its name."`
}

// Light adds a light to the scene, or changes some of its own.
type Light struct {
	Name string `json:"name" help:"The light's name."`
}
