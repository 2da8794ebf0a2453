package kiln

// From a job's layers and its loaded scene to a bake that is ready to be measured.

import (
	"cmp"
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
)

// listLayers checks all that needs no scene.
func (r *bakeRun) listLayers() error {
	jobs, err := r.whole.layers()
	if err != nil {
		return err
	}
	for _, job := range jobs {
		l := &layerRun{bakeRun: r, job: job, layer: job.layerSettings(), report: Layer{Name: job.Name, At: job.At}}
		if _, err = job.expressions(); err == nil {
			err = cmp.Or(job.checkPattern(), job.checkProbes())
		}
		if err != nil {
			return job.blame(err)
		}
		r.layers = append(r.layers, l)
	}
	return nil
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
		settings.AnyLight = settings.AnyLight || l.job.At == "texels" && (plan.Light == nil || plan.Light.Sums > 0 || plan.Map("groups") != nil || plan.HasNoisyGauge())
	}
	if err := r.whole.checkOverrides(needs); err != nil {
		return err
	}
	var sheetOf []int
	if settings.Atlases, sheetOf, err = r.whole.planSheets(r.source, jobs, targets, r.watch); err != nil {
		return err
	}
	r.watch.progress("prepare", 0, 0)
	if r.prepared, err = bake.Prepare(ctx, r.source.Scene.Using(needs).WithRoles(r.rolesForSheets()), settings); err != nil {
		return r.inScene(err)
	}
	for i, l := range r.layers {
		if l.sheet = sheetOf[i]; l.sheet >= 0 {
			l.layer.View = r.prepared.Sheets[l.sheet].For(l.layer.Targets, l.job.Size)
			l.job.Size = l.layer.View.Size
		}
		if err := r.prepared.Bind(l.layer); err != nil {
			return l.job.blame(&OptionError{l.expressionOption(), err.Error()})
		}
	}
	return nil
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
	if !slices.ContainsFunc(r.picks(), func(l *layerRun) bool { return l.sheet >= 0 }) {
		return nil
	}
	faults, err := r.whole.seriousFaults(ctx, r.source, r.prepared)
	r.watch.warn(r.whole.Scene+": ", faults...)
	return err
}
