package daily

import (
	"fmt"
	"testing"
	"time"

	"tenthousand/events/projection"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestOnlyACrowdedFieldIsHeldAndOnlyForAMoment(t *testing.T) {
	db, now, players := storetest.SQLite(t).Open(t), time.Now(), 0
	boards := New(Config{Store: db, Now: func() time.Time { return now }})
	finish := func(n int) {
		var rows []store.Statement
		for range n {
			players++
			rows = append(rows, store.SQL(`INSERT INTO dailies (player, day, game, merit) VALUES ($1, '2027-03-14', $1, $2)`, fmt.Sprint(players), int64(players%2+1)<<44))
		}
		if err := db.Write(rows...); err != nil {
			t.Fatal(err)
		}
	}
	want := func(size int) projection.Finishers {
		t.Helper()
		finishers, err := boards.Of(t.Context(), "2027-03-14")
		if err != nil || finishers.Size() != size {
			t.Fatalf("a finishers of %d, not %d: %v", finishers.Size(), size, err)
		}
		return finishers
	}
	finish(crowded - 1)
	want(crowded - 1)
	finish(1)
	finishers := want(crowded)
	if got := fmt.Sprint(finishers.Spread); got != "[{1 100} {2 100}]" {
		t.Errorf("the spread is %s", got)
	}
	for points, rank := range []int{201, 101, 1} {
		if got := finishers.Rank(projection.Attempt{ResultPoints: points, GaveUp: true}); got != rank {
			t.Errorf("%d points rank %d, not %d", points, got, rank)
		}
	}
	finish(1)
	want(crowded)
	now = now.Add(heldFor)
	want(crowded + 1)
}
