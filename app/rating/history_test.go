package rating

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestARatingThatWasBeingWorkedOutIsNotStoredOnceItsPlayerIsDeleted(t *testing.T) {
	db := storetest.SQLite(t).Open(t)
	err := db.Write(store.SQL(`INSERT INTO players (id, former) VALUES ('ann', TRUE), ('bob', FALSE)`))
	for _, id := range []engine.PlayerID{"ann", "bob"} {
		err = errors.Join(err, New(db, time.Now).refresh(t.Context(), id))
	}
	if rated, _ := store.Select[string](t.Context(), db, `SELECT player FROM ratings`); err != nil || !slices.Equal(rated, []string{"bob"}) {
		t.Errorf("%v are rated (%v)", rated, err)
	}
}

func TestAHistoryOfVeryShortGamesReachesBackAsFarAsItsRatingsNeed(t *testing.T) {
	db, now := storetest.SQLite(t).Open(t), time.Now()
	var newestFirst []review.Form
	var rows []store.Statement
	for age := range 400 {
		form := review.Form{Loss: float64(age) / 10_000, Turns: 1, Decisions: 3}
		newestFirst = append(newestFirst, form)
		rows = append(rows, store.SQL(`INSERT INTO rated_games (player, game, ended_at, public_at, loss, turns, decisions) VALUES ('ann', $1, $2, $2, $3, $4, $5)`,
			strconv.Itoa(age), now.UnixMilli()-int64(age), form.Loss, form.Turns, form.Decisions))
	}
	if err := db.Write(rows...); err != nil {
		t.Fatal(err)
	}
	var want []Rating
	for age := range chartedGames {
		want = slices.Insert(want, 0, Of(newestFirst[age:]).Rating)
	}

	got, err := New(db, func() time.Time { return now }).Public(t.Context(), "ann")

	if err != nil || got.Standing != Of(newestFirst) || !slices.Equal(got.Past, want) {
		t.Errorf("got %+v (%v), want %+v after %v", got, err, Of(newestFirst), want)
	}
}
