package play

import (
	"errors"
	"sync/atomic"
	"time"

	"tenthousand/events/store"
)

// uptime is how long this node has been able to take moves. Nobody loses a turn
// for time in which they could not have moved.
type uptime struct {
	since atomic.Int64 // in Unix milliseconds
	// broken is set by a failure of the store, until the runner finds that it works again.
	broken atomic.Bool
}

func (u *uptime) restart(now time.Time) { u.since.Store(now.UnixMilli()) }

func (u *uptime) note(err error) {
	if errors.Is(err, store.ErrUnavailable) {
		u.broken.Store(true)
	}
}

// fair moves a deadline on until all the time allowed falls after the last outage.
func (u *uptime) fair(deadline time.Time, allowed time.Duration) time.Time {
	if earliest := time.UnixMilli(u.since.Load()).Add(allowed); earliest.After(deadline) {
		return earliest
	}
	return deadline
}
