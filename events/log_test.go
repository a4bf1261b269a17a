package events_test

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
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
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
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		nodes := []*store.DB{at.Open(t), at.Open(t)}
		results := make([]error, 16)
		together(len(results), func(i int) { results[i] = events.Append(nodes[i%2], "a", messages(1, 2)) })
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

func TestDamageIsNamedAndConfinedToItsGame(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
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
