package store_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func want(t *testing.T, err, wanted error) {
	t.Helper()
	if !errors.Is(err, wanted) {
		t.Fatalf("got %v, want %v", err, wanted)
	}
}

// rows stores versions of a game, each of which can be stored only once.
func rows(game string, versions ...int) (statements []store.Statement) {
	for _, version := range versions {
		statements = append(statements, store.SQL(`INSERT INTO events (game, version, body) VALUES ($1, $2, '')`, game, version))
	}
	return statements
}

func stored(t *testing.T, s *store.DB, game string) []int {
	t.Helper()
	versions, err := store.Select[int](t.Context(), s, `SELECT version FROM events WHERE game = $1 ORDER BY version`, game)
	want(t, err, nil)
	return versions
}

func wantStored(t *testing.T, s *store.DB, game string, versions ...int) {
	t.Helper()
	if got := stored(t, s, game); !slices.Equal(got, versions) {
		t.Fatalf("game %s has versions %v, want %v", game, got, versions)
	}
}

func together(n int, work func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { work(i) })
	}
	all.Wait()
}

var nameless = store.SQL(`INSERT INTO seat_names (game, slot, name) VALUES ('a', 0, NULL)`)

func TestAFailedWriteLeavesNothing(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		want(t, s.Write(rows("a", 1)...), nil)
		want(t, s.Write(rows("a", 2, 1)...), store.ErrConflict)
		want(t, s.Write(append(rows("a", 2), nameless)...), store.ErrUnavailable)
		wantStored(t, s, "a", 1)
		want(t, s.Write(rows("a", 2)...), nil)
	})
}

func TestAFaultInAGroupCommitFailsOnlyItsOwnWrite(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		results := s.CommitAsOneGroup(time.Now(),
			rows("a", 1, 2),
			rows("b", 1),
			rows("a", 3, 2),
			append(rows("c", 1), nameless),
			rows("d", 1))
		for i, wanted := range []error{nil, nil, store.ErrConflict, store.ErrUnavailable, nil} {
			want(t, results[i], wanted)
		}
		wantStored(t, s, "a", 1, 2)
		wantStored(t, s, "b", 1)
		wantStored(t, s, "c")
		wantStored(t, s, "d", 1)
	})
}

func TestAGroupDoesNotHoldItsLocksWhileItWaitsForAnotherNodes(t *testing.T) {
	at := storetest.MigratedPostgres(t)
	s := at.Open(t)
	other, err := at.SQL(t).BeginTx(t.Context(), nil)
	want(t, err, nil)
	want(t, rows("b", 1)[0].RunOn(other), nil)

	answered := make(chan []error, 1)
	go func() { answered <- s.CommitAsOneGroup(time.Now(), rows("a", 1), rows("b", 1)) }()
	for stored := false; !stored && len(answered) == 0; {
		_, stored, err = store.Find[int](t.Context(), s, `SELECT version FROM events WHERE game = 'a'`)
		want(t, err, nil)
	}
	want(t, other.Rollback(), nil)
	want(t, errors.Join(<-answered...), nil)
	wantStored(t, s, "b", 1)
}

func TestAWriteThatHasQueuedTooLongIsRefusedAndNotMade(t *testing.T) {
	s := storetest.MigratedSQLite(t).Open(t)
	want(t, s.CommitAsOneGroup(time.Now().Add(-time.Minute), rows("a", 1))[0], store.ErrUnavailable)
	wantStored(t, s, "a")
}

func TestACrowdAskingForReadinessSharesItsWrites(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		s, failures := at.Open(t), make([]error, 500)
		together(len(failures), func(i int) { failures[i] = s.Ready() })
		probes, _, err := store.Find[int](t.Context(), s, `SELECT probes FROM readiness`)
		want(t, errors.Join(append(failures, err)...), nil)
		if probes == 0 || probes > 100 {
			t.Fatalf("%d questions made %d writes", len(failures), probes)
		}
	})
}
