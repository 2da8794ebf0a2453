package kiln

// From a job's layers and its loaded scene to a bake that is ready to be measured.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/state"
)

// listLayers checks all that needs no scene.
// A part of a job that names no maps takes anyMaps that are there.
func (r *bakeRun) listLayers(anyMaps bool) error {
	jobs, err := r.whole.layers()
	if err != nil {
		return err
	}
	for _, job := range jobs {
		followers, bases := []*Job{job}, []*Layer{nil}
		if r.region != nil && r.whole.picked(job) {
			if followers, bases, err = r.follow(job, anyMaps); err == nil && len(followers) == 1 {
				*job, followers[0] = *followers[0], job
			}
		}
		for i := 0; i < len(followers) && err == nil; i++ {
			err = r.addLayer(followers[i], bases[i])
		}
		if err != nil {
			return job.blame(err)
		}
	}
	return nil
}

func (r *bakeRun) addLayer(job *Job, base *Layer) error {
	r.layers = append(r.layers, &layerRun{bakeRun: r, job: job, layer: job.layerSettings(), report: Layer{Name: job.Name, At: job.At, From: r.startOfPaths(job)}, base: base})
	_, err := job.expressions()
	return cmp.Or(err, job.checkPattern(), job.checkProbes())
}

func (r *bakeRun) prepare(ctx context.Context, settings bake.Settings) (err error) {
	var jobs []*Job
	var targets [][]bool
	var needs scene.TextureNeeds
	settings.Progress, settings.Unlit = r.watch.progress, true
	for _, l := range r.layers {
		if err := l.fitToScene(r.source.Scene); err != nil {
			return l.job.blame(err)
		}
		plan := l.layer.Maps
		jobs, targets, needs = append(jobs, l.job), append(targets, l.layer.Targets), needs|plan.Needs()
		settings.Unlit = settings.Unlit && plan.Light == nil
		// Two sides of a wall that are lit alike may still differ in the other maps.
		settings.AnyLight = settings.AnyLight || l.job.At == "texels" && (plan.Light == nil || plan.Light.Sums > 0 || plan.Map(maps.Groups) != nil || plan.HasNoisyGauge())
	}
	if needs, err = r.useMaterials(needs); err != nil {
		return err
	}
	var sheetOf []int
	if settings.Atlases, sheetOf, err = r.whole.planSheets(r.source, jobs, targets, r.watch); err != nil {
		return err
	}
	for i, l := range r.layers {
		l.sheet = sheetOf[i]
	}
	if r.region != nil {
		if r.region.objects, err = selectObjects(r.source.Scene, "only", r.whole.Only); err != nil {
			return err
		}
	}
	r.watch.progress("prepare", 0, 0)
	r.shapes = state.Shapes(r.source.Scene, scene.LightmapSet)
	r.geometry = state.Geometry(r.source.Scene, r.shapes)
	divided, err := r.keepSheets(ctx, &settings, needs)
	if err != nil {
		return err
	}
	if r.prepared, err = bake.Prepare(ctx, divided.WithRoles(r.rolesForSheets()), settings); err != nil {
		return r.inScene(err)
	}
	r.recordSheets()
	for _, l := range r.layers {
		if l.sheet >= 0 {
			l.layer.View = r.prepared.Sheets[l.sheet].For(l.layer.Targets, l.job.Size)
			l.job.Size = l.layer.View.Size
		}
		if err := r.prepared.Bind(l.layer); err != nil {
			option := l.expressionOption()
			if _, ofMap := errors.AsType[*bake.MapError](err); ofMap {
				option = "maps"
			}
			return l.job.blame(&OptionError{option, err.Error()})
		}
		l.noteDistances()
	}
	if r.region != nil {
		return r.findParts(ctx)
	}
	return nil
}

// noteDistances puts those that were chosen for the scene in the settings, with no more digits than they have.
func (l *layerRun) noteDistances() {
	plan := l.layer.Maps
	for setting, chosen := range map[*float64]float32{
		&l.job.AODistance: plan.AODistance, &l.job.ThicknessDistance: plan.ThicknessDistance, &l.job.CurvatureRadius: plan.CurvatureRadius,
	} {
		if *setting == 0 {
			*setting, _ = strconv.ParseFloat(fmt.Sprint(chosen), 64) // it is a number
		}
	}
}

// expressionOption is the one to blame for expressions that do not suit the scene.
func (l *layerRun) expressionOption() string {
	if len(l.job.Expression) > 0 {
		return "expression"
	}
	return "maps"
}

func (l *layerRun) fitToScene(s *scene.Scene) (err error) {
	if l.layer.Targets, err = selectObjects(s, "target", l.job.Targets); err != nil {
		return err
	}
	if l.layer.Targets != nil && !slices.Contains(l.layer.Targets, true) {
		return &OptionError{"target", "these leave no object to bake"}
	}
	if l.layer.Roles, l.layer.Alone, err = l.job.roles(s, l.layer.Targets); err != nil {
		return err
	}
	options, err := l.job.mapOptions(s)
	if err != nil {
		return err
	}
	if l.layer.Maps, err = maps.NewPlan(s, l.job.Maps, options); err != nil {
		return &OptionError{"maps", err.Error()}
	}
	return l.findProbes()
}

// rolesForSheets lets an object cut and bury the charts only if it stands in the way in every layer that has any.
func (r *bakeRun) rolesForSheets() []scene.Role {
	var roles []scene.Role
	for _, l := range r.layers {
		if l.job.At != "texels" {
			continue
		}
		if roles == nil {
			roles = slices.Clone(l.layer.Roles)
		}
		for i, role := range l.layer.Roles {
			roles[i] = (roles[i]|role)&^scene.Unbaked | roles[i]&role&scene.Unbaked
		}
	}
	if roles == nil {
		return r.picks()[0].layer.Roles
	}
	return roles
}

func (r *bakeRun) warnOfScene(ctx context.Context) error {
	r.watch.warn(r.whole.Scene+": ", r.prepared.Warnings...)
	for _, l := range r.picks() {
		l.warn(r.prepared.Barren(l.layer)...)
	}
	if err := r.warnOfUnburied(ctx); err != nil {
		return err
	}
	if r.region != nil {
		r.warnOfOtherLight()
		return nil // the faults were told of when the whole was baked
	}
	if !slices.ContainsFunc(r.picks(), func(l *layerRun) bool { return l.sheet >= 0 }) {
		return nil
	}
	faults, err := r.whole.seriousFaults(ctx, r.source, r.prepared, slices.ContainsFunc(r.picks(), (*layerRun).isLit))
	r.watch.warn(r.whole.Scene+": ", faults...)
	return err
}

func (l *layerRun) isLit() bool { return l.layer.Maps.Light != nil }
