// Package apptest starts the real program for a test, on a free port, with a
// real store and a clock that the test moves, and plays on it over HTTP.
package apptest

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

// Site is a running node.
type Site struct {
	T       testing.TB
	URL     string
	Metrics string // the URL, if the settings ask for them
	Store   storetest.Location
	Clock   *Clock

	settings node.Settings
	log      lockedBuffer
	stop     func()
}

// Start runs a node until the test ends. Computers move without a pause, there
// are no rate limits, and the clock stands still, unless a change says otherwise.
func Start(t testing.TB, db storetest.Location, changes ...func(*node.Settings)) *Site {
	t.Helper()
	s := &Site{T: t, Store: db, Clock: &Clock{}}
	s.Clock.Set(time.Date(2027, time.March, 14, 12, 0, 0, 0, time.UTC))
	s.settings = node.Settings{Addr: "127.0.0.1:0", DailyStorage: 250, Now: s.Clock.Now, PushTransport: dialNothing}
	s.settings.Data, s.settings.DatabaseURL = db.Folder, db.URL
	for _, change := range changes {
		change(&s.settings)
	}
	if s.settings.DatabaseURL == "" {
		if err := layStore(s.settings.Data); err != nil {
			t.Fatal(err)
		}
	}
	s.Resume()
	t.Cleanup(s.Stop)
	return s
}

func dialNothing(t *http.Transport) {
	t.DialContext = func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("a test reaches no push service")
	}
}

// Each runs a test on a new site for each kind of store.
func Each(t *testing.T, test func(*testing.T, *Site), changes ...func(*node.Settings)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, Start(t, storetest.SQLite(t), changes...)) })
	t.Run("postgres", func(t *testing.T) { test(t, Start(t, storetest.MigratedPostgres(t), changes...)) })
}

// Stop shuts the node down, and returns once it has.
func (s *Site) Stop() { s.stop() }

// Resume starts a stopped node again, at the same address and on the same store.
func (s *Site) Resume() {
	s.T.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	node, err := node.Open(ctx, s.settings, slog.New(slog.NewJSONHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	if err != nil {
		s.T.Fatal(err)
	}
	s.URL, s.Metrics = node.URL(), node.MetricsURL()
	s.settings.Addr = strings.TrimPrefix(s.URL, "http://")
	ended := make(chan error)
	go func() { ended <- node.Run(ctx) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			s.T.Errorf("the node ended with %v", err)
		}
	})
}

// Log is all that the node has logged, at every level.
func (s *Site) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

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
	again, late := time.NewTicker(5*time.Millisecond), time.After(longestWait)
	defer again.Stop()
	for !holds() {
		select {
		case <-again.C:
		case <-late:
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
