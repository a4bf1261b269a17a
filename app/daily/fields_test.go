package daily

import (
	"fmt"
	"testing"
	"time"

	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/storetest"
)

func TestOnlyACrowdedFieldIsHeldAndOnlyForAMoment(t *testing.T) {
	store, now, players := storetest.SQLite(t).Open(t), time.Now(), 0
	fields := New(store, func() time.Time { return now })
	finish := func(n int) {
		var rows []events.Statement
		for range n {
			players++
			rows = append(rows, events.SQL(`INSERT INTO dailies (player, day, game, merit) VALUES ($1, '2027-03-14', $1, $2)`, fmt.Sprint(players), int64(players%2+1)<<44))
		}
		if err := store.Write(rows...); err != nil {
			t.Fatal(err)
		}
	}
	want := func(size int) projection.Field {
		t.Helper()
		field, err := fields.Of(t.Context(), "2027-03-14")
		if err != nil || field.Size() != size {
			t.Fatalf("a field of %d, not %d: %v", field.Size(), size, err)
		}
		return field
	}
	finish(crowded - 1)
	want(crowded - 1)
	finish(1)
	field := want(crowded)
	if got := fmt.Sprint(field.Spread); got != "[{1 100} {2 100}]" {
		t.Errorf("the spread is %s", got)
	}
	for points, rank := range []int{201, 101, 1} {
		if got := field.Rank(projection.Attempt{ResultPoints: points, GaveUp: true}); got != rank {
			t.Errorf("%d points rank %d, not %d", points, got, rank)
		}
	}
	finish(1)
	want(crowded)
	now = now.Add(heldFor)
	want(crowded + 1)
}
