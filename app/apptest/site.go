// Package apptest starts the real program for a test, on a free port, with a
// real store and a clock that the test moves, and plays on it over HTTP.
package apptest

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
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
	sql      *sql.DB
}

// Start runs a node until the test ends. Computers move without a pause, there
// are no rate limits, the clock stands still, and the dice are the same in every run, unless a change says otherwise.
func Start(t testing.TB, db storetest.Location, changes ...func(*node.Settings)) *Site {
	t.Helper()
	s := &Site{T: t, Store: db, Clock: &Clock{}}
	s.Clock.Set(time.Date(2027, time.March, 14, 12, 0, 0, 0, time.UTC))
	s.settings = node.Settings{Addr: "127.0.0.1:0", DailyStorage: 250, Now: s.Clock.Now, DrawSeed: seedsOf(t), PushTransport: dialNothing}
	s.settings.Data, s.settings.DatabaseURL = db.Folder, db.URL
	for _, change := range changes {
		change(&s.settings)
	}
	if s.settings.DatabaseURL == "" {
		storetest.LaySQLite(t, s.settings.Data)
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

// Restart stops the node for a while, and starts it again. Its clients drop the connections that it no longer has.
func (s *Site) Restart(down time.Duration, clients ...*Client) {
	s.T.Helper()
	s.Stop()
	s.Clock.Advance(down)
	s.Resume()
	for _, c := range clients {
		c.Forget()
	}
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
