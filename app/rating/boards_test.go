package rating

import (
	"fmt"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/storetest"
)

func TestAGameCountsOnceInItsWeekHoweverOftenItIsTallied(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		store, now := at.Open(t), engine.Day("2027-03-14").Start()
		for _, result := range []struct {
			game    engine.GameID
			player  engine.PlayerID
			daysAgo time.Duration
			points  int
		}{{"a", "ann", 0, 120}, {"a", "bo", 0, 130}, {"a", "ann", 0, 120}, {"b", "ann", 6, 30}, {"c", "bo", 7, 140}} {
			g := projection.Game{ID: result.game, UpdatedAt: now.Add(-24 * time.Hour * result.daysAgo)}
			if err := store.Write(tally(g, result.player, result.points)...); err != nil {
				t.Fatal(err)
			}
		}
		board, err := New(store, func() time.Time { return now }).ThisWeek(t.Context(), 20)
		if got := fmt.Sprint(board); got != "[{ann 1 150} {bo 2 130}]" {
			t.Errorf("the board is %s, %v", got, err)
		}
	})
}
