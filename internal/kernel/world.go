package kernel

// World is a scene as a GPU has it. Its programs are compiled without the features that it leaves zero.
type World struct {
	Scene
	// Trees goes by Trees' bits. Layers has those of the ones that exist, beside the solid one.
	Trees  [3]CompactTree `upload:"once"`
	Layers Trees          `feature:"layers"`
	// VeilsReflect is 1 if any of them does.
	VeilsReflect uint32 `feature:"veils"`
	// Split has no Expressions unless the light is shared out.
	Split Split
}

// Trees is some of a world's.
type Trees uint32

// The trees of what stops every ray, of what may let light through, and of what casts nothing.
const (
	SolidTree Trees = 1 << iota
	SheerTree
	VeilTree
	allTrees = SolidTree | SheerTree | VeilTree
)

// search is what a ray asks.
type search struct {
	trees Trees
	// anyHit does not need the nearest. facing chooses between two faces at one distance.
	anyHit, facing bool
}

func (w *World) hasSheer() bool { return w.Layers&SheerTree != 0 }
func (w *World) splits() bool   { return w.Split.Expressions > 0 }

// find has the only call of the traversal, so that a warp's lanes share it whatever their rays are for.
func (w *World) find(ray Ray, s search) Hit {
	hit, first := Hit{Distance: ray.Far, Face: None}, Hit{Face: None}
	for trees := uint32(s.trees & (SolidTree | w.Layers)); trees != 0; {
		tree, part := trees&-trees, ray
		if part.Far = hit.Distance; Trees(tree) == SolidTree {
			part.Near = 0 // it only says which sheer surfaces the ray has passed
		}
		if first.Face != None {
			SeekTwin(&part, first)
		}
		found := w.Trees[tree/2].Trace(part, s.anyHit)
		if first.Face == None && s.facing && w.MayGiveWay(found.Face) {
			first = found
			continue
		}
		if first.Face != None && !w.GivesWay(first.Face, found.Face) {
			found = first
		}
		if trees, first.Face = trees^tree, None; found.Face != None {
			if hit = found; s.anyHit {
				break
			}
		}
	}
	return hit
}
