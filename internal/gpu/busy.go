package gpu

import (
	"sync"
	"time"
)

// busyClock adds up how long programs have run, without counting twice where streams must have overlapped.
type busyClock struct {
	lock  sync.Mutex
	total time.Duration
	// reached is when the runs so far would have ended, had each begun as early as it could without overlapping.
	reached time.Time
}

// add takes in runs that lay somewhere between two moments.
func (c *busyClock) add(took time.Duration, from, to time.Time) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.reached.After(from) {
		from = c.reached
	}
	if took = min(took, to.Sub(from)); took > 0 {
		c.total, c.reached = c.total+took, from.Add(took)
	}
}

func (c *busyClock) read() time.Duration {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.total
}
