package kiln

// The options that steer the atlas.

import (
	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

var uvModes = map[string]atlas.Mode{"auto": atlas.Auto, "keep": atlas.Keep, "new": atlas.New}

func (j *Job) atlasOptions(_ *scene.Scene) (atlas.Options, error) {
	return atlas.Options{Mode: uvModes[j.UV], Size: j.Size, Threads: j.Threads}, nil
}
