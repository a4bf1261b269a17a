package apptest

import (
	"sync/atomic"
	"testing"
	"time"
)

// Clock stands still until it is moved.
type Clock struct{ now atomic.Pointer[time.Time] }

// Now is in a zone 13 hours from UTC, so that any use of local dates shows.
func (c *Clock) Now() time.Time { return c.now.Load().In(time.FixedZone("far east", 13*60*60)) }

// Set moves the clock to a moment.
func (c *Clock) Set(now time.Time) { c.now.Store(&now) }

// Advance moves the clock forward.
func (c *Clock) Advance(by time.Duration) { c.Set(c.Now().Add(by)) }

// longestWait is how long a test waits for something that should happen at once.
const longestWait = 30 * time.Second

// Await returns as soon as a condition holds, and fails the test if it never does.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	began, late := time.Now(), time.After(longestWait)
	for !holds() {
		select {
		// Asking less and less often leaves the processor to what is being waited for.
		case <-time.After(min(2*time.Millisecond+time.Since(began)/5, 100*time.Millisecond)):
		case <-late:
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
