package jobs

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/bot/match"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// finish stores a resigned game, as a node with this queue would, or with none.
func finish(t *testing.T, db *store.DB, q *Queue, id engine.GameID) {
	t.Helper()
	var played match.Game
	must(t, played.Do(engine.Create{Setup: engine.DailySetup("", "ann")}, nil))
	must(t, played.Do(engine.Resign{}, nil))
	var records []events.Record
	for i, event := range played.Events {
		records = append(records, events.Record{Version: i + 1, Event: event})
	}
	g, err := projection.Game{ID: id}.After(records...)
	must(t, err)
	messages, err := events.Encode(records)
	must(t, err)
	statements := projection.Apply(g, records, time.Time{})
	if q != nil {
		statements = append(statements, q.Follow(g)...)
	}
	must(t, events.Append(db, id, messages, statements...))
}

// tally is a kind that counts its runs in the store, after whatever before does.
func tally(name string, generation int, before func() error) Kind {
	return Kind{Name: name, Generation: generation, Wants: func(engine.State) bool { return true },
		Run: func(context.Context, projection.Game, []events.Record) ([]store.Statement, error) {
			if before != nil {
				if err := before(); err != nil {
					return nil, err
				}
			}
			return []store.Statement{events.Touch(engine.GameID(name))}, nil
		}}
}

func count(t *testing.T, db *store.DB, query string) int {
	t.Helper()
	n, _, err := store.Find[int](t.Context(), db, query)
	must(t, err)
	return n
}

func wantRuns(t *testing.T, db *store.DB, name string, runs, left int) {
	t.Helper()
	gotRuns, gotLeft := count(t, db, `SELECT changes FROM table_changes WHERE game = '`+name+`'`), count(t, db, `SELECT COUNT(*) FROM jobs`)
	if gotRuns != runs || gotLeft != left {
		t.Fatalf("%s has run %d times with %d jobs left, want %d and %d", name, gotRuns, gotLeft, runs, left)
	}
}

func drain(t *testing.T, q *Queue) {
	for more := true; more; {
		more, _ = q.fill(t.Context())
		for _, w := range q.workers {
			more = w.runBatch(t.Context(), quiet) || more
		}
	}
}

func TestAJobIsStoredWithItsGameAndRunByAnotherNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		first, second := at.Open(t), at.Open(t)
		finish(t, first, New(first, tally("grade", 1, nil)), "a")
		wantRuns(t, first, "grade", 0, 1)
		drain(t, New(second, tally("grade", 1, nil)))
		wantRuns(t, first, "grade", 1, 0)
	})
}

func TestAJobThatFailsIsTriedLaterAndLaterAndHoldsUpNoOther(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		db, now := at.Open(t), time.Now()
		mishaps := []func() error{func() error { return errors.New("not yet") }, nil, func() error { panic("a fault") }}
		q := New(db, tally("grade", 1, func() (err error) {
			if len(mishaps) > 0 {
				mishap := mishaps[0]
				if mishaps = mishaps[1:]; mishap != nil {
					err = mishap()
				}
			}
			return err
		}))
		q.workers[0].now = func() time.Time { return now }
		finish(t, db, q, "a")
		finish(t, db, q, "b")
		for _, step := range []struct {
			wait       time.Duration
			runs, left int
		}{{0, 1, 1}, {firstRetry, 1, 1}, {firstRetry, 1, 1}, {firstRetry, 2, 0}} {
			now = now.Add(step.wait)
			drain(t, q)
			wantRuns(t, db, "grade", step.runs, step.left)
		}
	})
}

func TestAJobIsLeftToTheNodeThatTookItUntilItsLeaseEnds(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		db, taken, wake := at.Open(t), make(chan bool), make(chan bool)
		frozen, other := New(db, tally("grade", 1, func() error { taken <- true; <-wake; return nil })), New(db, tally("grade", 1, nil))
		finish(t, db, frozen, "a")
		var running sync.WaitGroup
		running.Go(func() { drain(t, frozen) })
		defer running.Wait()
		defer close(wake)
		<-taken

		drain(t, other)
		wantRuns(t, db, "grade", 0, 1)
		other.workers[0].now = func() time.Time { return time.Now().Add(lease) }
		drain(t, other)
		wantRuns(t, db, "grade", 1, 0)
	})
}

func TestANewKindIsFilledFromTheGamesOfEarlierReleases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		db := at.Open(t)
		earlier, upgraded := New(db, tally("grade", 1, nil)), New(db, tally("grade", 1, nil), tally("rate", 2, nil))
		finish(t, db, nil, "first-release")
		for n := range 3*batch + 1 {
			finish(t, db, earlier, engine.GameID(strconv.Itoa(n)))
		}
		if _, err := upgraded.fill(t.Context()); err != nil || count(t, db, `SELECT COUNT(*) FROM jobs WHERE kind = 'rate'`) > 0 {
			t.Fatalf("old games were queued while jobs were waiting (%v)", err)
		}
		drain(t, upgraded)
		finish(t, db, upgraded, "after")
		drain(t, upgraded)
		wantRuns(t, db, "grade", 3*batch+3, 0)
		wantRuns(t, db, "rate", 3*batch+3, 0)
	})
}
