package store_test

import (
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func banks(versions ...int) []events.Record {
	var records []events.Record
	for _, v := range versions {
		records = append(records, events.Record{Version: v, At: time.UnixMilli(1e12).UTC(), Event: engine.Banked{Points: 50 * v}})
	}
	return records
}

func messages(versions ...int) []events.Message {
	encoded, err := events.Encode(banks(versions...))
	if err != nil {
		panic(err)
	}
	return encoded
}

func want(t *testing.T, err, wanted error) {
	t.Helper()
	if !errors.Is(err, wanted) {
		t.Fatalf("got %v, want %v", err, wanted)
	}
}

func wantStored(t *testing.T, s *store.DB, game engine.GameID, after int, versions ...int) {
	t.Helper()
	got, err := events.Read(t.Context(), s, game, after)
	if err != nil || len(got) != len(versions) || len(got) > 0 && !reflect.DeepEqual(got, banks(versions...)) {
		t.Fatalf("game %s after %d: got %v, %v; want versions %v", game, after, got, err, versions)
	}
}

func together(n int, work func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { work(i) })
	}
	all.Wait()
}

func TestAppendedEventsAreReadInOrderAfterReopening(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		want(t, events.Append(s, "a", messages(1, 2)), nil)
		want(t, events.Append(s, "b", messages(1)), nil)
		want(t, events.Append(s, "a", messages(3)), nil)
		want(t, s.Close(), nil)
		want(t, events.Append(s, "a", messages(4)), store.ErrUnavailable)

		s = at.Open(t)
		wantStored(t, s, "a", 0, 1, 2, 3)
		wantStored(t, s, "a", 2, 3)
		wantStored(t, s, "b", 0, 1)
		wantStored(t, s, "c", 0)
	})
}

func TestOfManyAppendsAtOneVersionOnTwoNodesOneWins(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		nodes := []*store.DB{at.Open(t), at.Open(t)}
		results := make([]error, 16)
		together(len(results), func(i int) { results[i] = nodes[i%2].Append("a", messages(1, 2)) })
		winners := 0
		for _, err := range results {
			if err == nil {
				winners++
			} else {
				want(t, err, store.ErrConflict)
			}
		}
		if winners != 1 {
			t.Fatalf("%d appends won", winners)
		}
		wantStored(t, nodes[0], "a", 0, 1, 2)
	})
}

var nameless = store.SQL(`INSERT INTO seat_names (game, slot, name) VALUES ('a', 0, NULL)`)

func TestAFailedAppendLeavesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		want(t, events.Append(s, "a", messages(1)), nil)
		want(t, events.Append(s, "a", messages(2, 1)), store.ErrConflict)
		want(t, events.Append(s, "a", messages(2), nameless), store.ErrUnavailable)
		wantStored(t, s, "a", 0, 1)
		want(t, events.Append(s, "a", messages(2)), nil)
	})
}

func TestAFaultInAGroupCommitFailsOnlyItsOwnWrite(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		results := s.CommitAsOneGroup(time.Now(),
			events.Inserts("a", messages(1, 2)),
			events.Inserts("b", messages(1)),
			events.Inserts("a", messages(3, 2)),
			append(events.Inserts("c", messages(1)), nameless),
			events.Inserts("d", messages(1)))
		for i, wanted := range []error{nil, nil, store.ErrConflict, store.ErrUnavailable, nil} {
			want(t, results[i], wanted)
		}
		wantStored(t, s, "a", 0, 1, 2)
		wantStored(t, s, "b", 0, 1)
		wantStored(t, s, "c", 0)
		wantStored(t, s, "d", 0, 1)
	})
}

func TestAWriteThatHasQueuedTooLongIsRefusedAndNotMade(t *testing.T) {
	s := storetest.SQLite(t).Open(t)
	want(t, s.CommitAsOneGroup(time.Now().Add(-time.Minute), events.Inserts("a", messages(1)))[0], store.ErrUnavailable)
	wantStored(t, s, "a", 0)
}

func TestDamageIsNamedAndConfinedToItsGame(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		s, db := at.Open(t), at.SQL(t)
		want(t, events.Append(s, "whole", messages(1, 2, 3)), nil)
		for game, damage := range map[engine.GameID]string{
			"garbled": `UPDATE events SET body = '{"vers'`,
			"unknown": `UPDATE events SET body = '{"version":2,"type":"juggled"}'`,
			"gap":     `DELETE FROM events`,
		} {
			want(t, events.Append(s, game, messages(1, 2, 3)), nil)
			_, err := db.Exec(damage+` WHERE game = $1 AND version = 2`, string(game))
			want(t, err, nil)
			_, err = events.Read(t.Context(), s, game, 0)
			if damaged, ok := errors.AsType[events.DamagedError](err); !ok || damaged.Game != game || !strings.Contains(err.Error(), "event 2") {
				t.Errorf("%s: got %v", game, err)
			}
		}
		wantStored(t, s, "whole", 0, 1, 2, 3)
	})
}

func TestNodesThatAskTogetherGetOneSeedForTheDay(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		nodes := []*store.DB{at.Open(t), at.Open(t)}
		seeds, failures := make([]engine.Seed, 8), make([]error, 8)
		together(8, func(i int) { seeds[i], failures[i] = nodes[i%2].DaySeed(t.Context(), "2027-03-14") })
		next, err := nodes[0].DaySeed(t.Context(), "2027-03-15")
		want(t, errors.Join(append(failures, err)...), nil)
		for _, seed := range seeds {
			if seed != seeds[0] || seed == next || seed == (engine.Seed{}) {
				t.Fatalf("the day's seeds are %x, and the next day's is %x", seeds, next)
			}
		}
	})
}

func TestACrowdAskingForReadinessSharesItsWrites(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		s, failures := at.Open(t), make([]error, 500)
		together(len(failures), func(i int) { failures[i] = s.Ready() })
		probes, _, err := store.Find[int](t.Context(), s, `SELECT probes FROM readiness`)
		want(t, errors.Join(append(failures, err)...), nil)
		if probes == 0 || probes > 100 {
			t.Fatalf("%d questions made %d writes", len(failures), probes)
		}
	})
}
