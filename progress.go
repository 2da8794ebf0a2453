package kiln

import (
	"context"
	"sync"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu"
)

// Progress is how far a bake has come.
type Progress struct {
	// Stage is load, prepare, cache (with that method), place (for probes), survey, light, finish or write, in that order.
	// Unwrap and Check have a stage of their own name between load and write.
	Stage string
	// Done and Total measure the stage's work. Total is 0 where it is not known.
	Done, Total int64
	// Warning, if not empty, is one of the Result's, as soon as it is known. The other fields are then as before.
	Warning string
	// Note, if not empty, says in the same way why the bake is waiting. It is not kept.
	Note string
}

// stopwatch passes progress on, one call at a time and never backwards, and times the stages as it goes by.
type stopwatch struct {
	report   func(Progress)
	lock     sync.Mutex
	last     Progress
	since    time.Time
	seconds  map[string]float64
	warnings []string
	// stopped says that the command has returned, while a driver may still be busy.
	stopped bool

	// The device, which may be nil, had been busy for so long at the last lap.
	device      *gpu.Device
	busy        time.Duration
	busySeconds map[string]float64
}

// watched runs a command with a stopwatch. Once the context has ended, its error stands for any other.
func watched[R any](ctx context.Context, job Job, report func(Progress), command func(context.Context, Job, *stopwatch) (*R, error)) (*R, error) {
	watch := &stopwatch{report: report, seconds: map[string]float64{}, warnings: []string{}}
	result, err := command(ctx, job, watch)
	watch.lock.Lock()
	watch.stopped = true
	watch.lock.Unlock()
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, job.blame(err)
}

func (s *stopwatch) progress(stage string, done, total int64) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if stage != s.last.Stage {
		s.lap()
	} else if done <= s.last.Done && total == s.last.Total {
		return
	}
	s.last = Progress{Stage: stage, Done: done, Total: total}
	if s.report != nil {
		s.report(s.last)
	}
}

func (s *stopwatch) warn(prefix string, warnings ...string) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, warning := range warnings {
		news := s.last
		news.Warning = prefix + warning
		s.warnings = append(s.warnings, news.Warning)
		if s.report != nil {
			s.report(news)
		}
	}
}

func (s *stopwatch) note(text string) {
	s.lock.Lock()
	defer s.lock.Unlock()
	news := s.last
	if news.Note = text; s.report != nil && !s.stopped {
		s.report(news)
	}
}

// follow times a device's work too.
func (s *stopwatch) follow(device *gpu.Device) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.device, s.busySeconds = device, map[string]float64{}
}

// lap books the time so far to the current stage.
func (s *stopwatch) lap() {
	now := time.Now()
	if s.last.Stage != "" {
		s.seconds[s.last.Stage] += inSeconds(now.Sub(s.since))
	}
	busy, _ := s.device.Usage()
	if busy > s.busy {
		s.busySeconds[s.last.Stage] += inSeconds(busy - s.busy)
	}
	s.since, s.busy = now, busy
}

func inSeconds(took time.Duration) float64 { return took.Round(100 * time.Microsecond).Seconds() }
