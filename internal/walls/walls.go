// Package walls finds where light would leak under a wall from one side of a chart to the other, and which
// triangles are buried in other geometry.
package walls

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Lengths, in texels.
const (
	// hover is the gap under which a wall counts as standing on a surface, and a cover as hiding it.
	hover = 0.05
	// reach is how far from a point lies the surface that filtering can mix into it.
	reach = 2.2
	// leastRun is the extent of the smallest thing that is worth a cut.
	leastRun = 3
)

// Inspector examines a scene with rays. Its answers do not depend on the number of threads.
type Inspector struct {
	Scene *scene.Scene
	// Flat is the scene with its textures, lights and sky. Its Bounces should be few.
	Flat *scene.Flat
	// Texels holds the side of each instance's texels, in metres, or zero for one that must stay as it is.
	Texels []float64
	// Borders holds, by instance, cuts to be made whatever the light. It may be nil.
	Borders [][]divide.Cut
	// AnyLight makes the answers hold for whatever light the scene may get.
	AnyLight bool
	Threads  int
	Tracer   func(thread int) *trace.Tracer

	Warnings []string

	// inHeap marks the triangles that get no rays. It is nil if there are none.
	inHeap []bool
}

// Divide cuts the scene wherever a chart must end, and halves the edges that are longer than an instance allows.
func (n *Inspector) Divide(ctx context.Context, longest func(instance int) float64) (*divide.Divided, error) {
	cuts, err := n.findCuts(ctx)
	if err != nil {
		return nil, err
	}
	for i, borders := range n.Borders {
		cuts[i] = slices.Concat(borders, cuts[i])
	}
	d, err := divide.Scene(ctx, n.Scene, divide.Options{Cuts: cuts, Longest: longest, Origin: n.Flat.Origin, Threads: n.Threads})
	if err == nil && len(d.Tangled) > 0 {
		n.giveUp(d.Tangled[0])
	}
	return d, err
}

func (n *Inspector) findCuts(ctx context.Context) ([][]divide.Cut, error) {
	cuts := make([][]divide.Cut, len(n.Scene.Instances))
	if !slices.ContainsFunc(n.Texels, func(texel float64) bool { return texel > 0 }) {
		return cuts, nil
	}
	t, err := n.plantTree(ctx)
	if err != nil {
		return nil, err
	}
	contacts, err := n.findContacts(ctx, t)
	if err != nil {
		return nil, err
	}
	// Most runs are hidden or harmless, so more are looked at than can be cut.
	allowance := n.allowance()
	runs := n.affordable(n.join(contacts), 4*allowance)
	if err := n.decide(ctx, runs); err != nil {
		return nil, err
	}
	for _, r := range n.affordable(slices.DeleteFunc(runs, func(r run) bool { return !r.cut }), allowance) {
		n.addCuts(cuts, r.contacts)
		for _, filler := range r.fillers {
			if !filler.cut {
				filler.cut = true
				n.addCuts(cuts, filler.contacts)
			}
		}
	}
	return cuts, nil
}

func (n *Inspector) addCuts(cuts [][]divide.Cut, contacts []contact) {
	const texelsACrossing = 3
	for _, c := range straighten(contacts) {
		floor := n.floorOf(c.floor)
		cut := divide.Cut{Part: floor.run.Part, Triangle: int(c.floor - floor.run.FirstTriangle), Crossings: int(c.texels() / texelsACrossing)}
		for end, p := range c.ends {
			cut.Ends[end] = wind(floor.run, floor.weights(p))
		}
		cuts[floor.run.Instance] = append(cuts[floor.run.Instance], cut)
	}
}

// wind converts the weights of a point between a mesh's order of corners and the kernel's.
func wind(run *scene.Run, weights [2]float64) [2]float64 {
	if run.Mirrored {
		return [2]float64{weights[1], weights[0]}
	}
	return weights
}

// floor is a triangle on which walls may stand, whichever way it faces. It is placed without rounding, because the
// corners of a large one are far coarser than the vertices that a cut will put on it.
type floor struct {
	run     *scene.Run
	corners [3]scene.Vec
	up      scene.Vec
	texel   float64
	// toWeights turn an offset from the first corner into the weights of the other two.
	toWeights [2]scene.Vec
}

func (n *Inspector) floorOf(triangle uint32) floor {
	f := floor{run: n.Flat.RunOf(triangle)}
	part := &n.Scene.Meshes[f.run.Mesh].Parts[f.run.Part]
	for k, vertex := range f.run.Wind(part.Triangles[triangle-f.run.FirstTriangle]) {
		f.corners[k] = scene.VecOf(n.Scene.Instances[f.run.Instance].WorldFromObject.Point(part.Positions[vertex])).Sub(scene.VecOf(n.Flat.Origin))
	}
	toB, toC := f.corners[1].Sub(f.corners[0]), f.corners[2].Sub(f.corners[0])
	cross := toB.Cross(toC)
	f.up, f.texel = cross.Unit(), n.Texels[f.run.Instance]
	f.toWeights = [2]scene.Vec{toC.Cross(f.up).Scale(1 / cross.Length()), f.up.Cross(toB).Scale(1 / cross.Length())}
	return f
}

func (f *floor) weights(p scene.Vec) [2]float64 {
	offset := p.Sub(f.corners[0])
	return [2]float64{offset.Dot(f.toWeights[0]), offset.Dot(f.toWeights[1])}
}

func (f *floor) height(p scene.Vec) float64 { return p.Sub(f.corners[0]).Dot(f.up) }
