package kiln

// Keeping the atlases that earlier results depend on.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/state"
)

// readState leaves r.past nil if no result needs it, or if it cannot be read and the bake can do without.
func (r *bakeRun) readState() error {
	inScene := func(l *layerRun) bool { return l.job.At != "probes" }
	partNeeds := r.region != nil && slices.ContainsFunc(r.picks(), inScene)
	if !partNeeds && !(slices.ContainsFunc(r.layers, inScene) && slices.ContainsFunc(r.remnants(), func(m remnant) bool { return m.At != "probes" })) {
		return nil
	}
	data, err := r.readBack(stateFile)
	if err == nil {
		r.past, err = state.Read(data, r.earlier.StateChecksum)
	}
	if err == nil {
		r.unchanged, err = r.past.Unchanged(r.source.Scene, r.shapes)
	}
	switch {
	case partNeeds && err != nil:
		return r.unusable(stateFile, err)
	case partNeeds && r.unchanged == nil:
		return r.refuse("the scene has %d objects, and had %d when it was baked; %s", len(r.shapes), len(r.past.Objects), bakeWhole)
	case err != nil:
		r.past = nil
	}
	return nil
}

// keepSheets settles those of the job's atlases that are to stay as they were, and adds the others that results in
// the folder lie on. It returns the scene divided for them.
func (r *bakeRun) keepSheets(ctx context.Context, settings *bake.Settings, needs scene.TextureNeeds) (*scene.Scene, error) {
	r.sheetNow = map[int]int{}
	if !settings.AnyLight {
		r.light = r.lightDigest()
	}
	if err := r.readState(); err != nil || r.unchanged == nil {
		return r.source.Scene.Using(needs), err
	}
	remnants, spare := r.remnants(), map[int]bool{}
	for was := range r.past.Sheets {
		forced := slices.IndexFunc(r.layers, func(l *layerRun) bool { return l.base != nil && l.base.Sheet == was+1 })
		if forced >= 0 || slices.ContainsFunc(remnants, func(m remnant) bool { return m.Sheet == was+1 || m.At == "vertices" && r.divides(was) }) {
			r.keepSheet(was, settings, r.holdOn(was, remnants, forced >= 0), spare)
		}
	}
	r.dropSheets(settings, spare)
	loaded, pinned := r.source.Scene.Using(needs), make([]bool, len(r.shapes))
	for was := range r.sheetNow {
		for i, place := range r.past.Sheets[was].Places {
			pinned[i] = pinned[i] || place.Cuts != nil
		}
	}
	divided := r.past.Divide(loaded, pinned)
	if crossesTiles(ctx, divided, settings.Atlases, pinned) {
		divided = loaded
		for was, sheet := range r.sheetNow {
			if options := &settings.Atlases[sheet]; options.Settled != nil {
				options.Settled = nil
				delete(r.sheetNow, was)
			}
		}
	}
	for _, l := range r.layers {
		if sheet, kept := r.sheetNow[l.earlierSheet()]; l.base != nil && l.sheet >= 0 && (!kept || sheet != l.sheet) {
			return nil, l.refuseSheet()
		}
	}
	return divided, nil
}

func (r *bakeRun) divides(was int) bool {
	for i, place := range r.past.Sheets[was].Places {
		if place.Cuts != nil && r.past.Objects[i].Parts != nil {
			return true
		}
	}
	return false
}

// changedOn lists those of some targets whose meshes have changed.
func (r *bakeRun) changedOn(targets []bool) (changed []int) {
	eachTarget(r.source.Scene, targets, func(i int) {
		if !r.unchanged[i] {
			changed = append(changed, i)
		}
	})
	return changed
}

// dropSheets takes some out of the job, and numbers the rest afresh.
func (r *bakeRun) dropSheets(settings *bake.Settings, spare map[int]bool) {
	var left []atlas.Options
	numbers := map[int]int{-1: -1}
	for number, options := range settings.Atlases {
		if numbers[number] = -1; !spare[number] {
			numbers[number], left = len(left), append(left, options)
		}
	}
	settings.Atlases = left
	for _, l := range r.layers {
		l.sheet = numbers[l.sheet]
	}
	for was, number := range r.sheetNow {
		r.sheetNow[was] = numbers[number]
	}
}

// keepSheet notes the new number of an earlier sheet, if it can stay. Those of the job's that no picked layer lies on
// give way to it, and become spare.
func (r *bakeRun) keepSheet(was int, settings *bake.Settings, held hold, spare map[int]bool) {
	sheet := &r.past.Sheets[was]
	options, given := sheet.Options, sheet.Options.Mode == atlas.Given
	if options.Threads = r.whole.Threads; given {
		r.source.Scene.TakeInUVSet(options.Set)
	}
	if r.changedOn(options.Targets) != nil || given && sheet.UVs != state.GivenUVs(r.source.Scene, &options) {
		return
	}
	var rivals, unpicked []int
	for number, other := range settings.Atlases {
		if spare[number] || setOf(&other) != setOf(&options) || !shareAny(other.Targets, options.Targets) {
			continue
		}
		// UVs that are taken as they are stay the same for any number of sheets.
		switch otherGiven := other.Mode == atlas.Given; {
		case given && other.Mode == atlas.Keep, otherGiven && options.Mode == atlas.Keep:
		case given && otherGiven:
			if slices.Equal(other.Targets, options.Targets) {
				r.sheetNow[was] = number
				return
			}
		case slices.ContainsFunc(r.layers, func(l *layerRun) bool { return l.sheet == number && r.isPicked(l) }):
			rivals = append(rivals, number)
		default:
			unpicked = append(unpicked, number)
		}
	}
	if !given {
		options.Settled = sheet.Over
	}
	number := len(settings.Atlases)
	switch {
	case rivals == nil && unpicked != nil:
		number, unpicked = unpicked[0], unpicked[1:]
	case rivals == nil && r.writesScene():
		settings.Atlases = append(settings.Atlases, options)
	case len(rivals) == 1 && !given && covers(options.Targets, settings.Atlases[rivals[0]].Targets) && r.suits(sheet, &settings.Atlases[rivals[0]], rivals[0], held):
		number = rivals[0]
	default:
		return
	}
	r.sheetNow[was], settings.Atlases[number] = number, options
	for _, other := range unpicked {
		spare[other] = true
	}
}

// setOf returns the UV set of the scene that an atlas takes or replaces.
func setOf(options *atlas.Options) int {
	if options.Mode == atlas.Given {
		return options.Set
	}
	return scene.LightmapSet
}

// covers takes nil for all objects.
func covers(some, others []bool) bool {
	for i, has := range some {
		if !has && (others == nil || others[i]) {
			return false
		}
	}
	return true
}

// recordSheets follows the layout. An earlier sheet that has come out the same again stays too.
func (r *bakeRun) recordSheets() {
	for number, layout := range r.prepared.Sheets {
		sheet := state.SheetOf(r.source.Scene, r.prepared.Atlases[number], layout)
		sheet.Geometry, sheet.Light = r.geometry, r.light
		r.sheets = append(r.sheets, sheet)
	}
	for was := 0; r.unchanged != nil && was < len(r.past.Sheets); was++ {
		earlier := &r.past.Sheets[was]
		if number, kept := r.sheetNow[was]; kept {
			r.sheets[number].Geometry, r.sheets[number].Light = earlier.Geometry, earlier.Light
		} else if same := slices.IndexFunc(r.sheets, func(s state.Sheet) bool { return s.SameAs(earlier) }); same >= 0 && r.changedOn(earlier.Options.Targets) == nil {
			r.sheetNow[was] = same
		}
	}
}
