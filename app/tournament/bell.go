package tournament

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// MoreTime is by how much an organiser puts off the bell.
const MoreTime = 5 * time.Minute

var errRoundNotBegun = refusal.Error{Code: "round_not_begun"}

// Ring calls time at every table of the latest round. Round is the one that a page showed, or 0.
func (ts *Tournaments) Ring(ctx context.Context, id ID, by engine.PlayerID, round int) error {
	err := ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		switch latest, now := t.Latest(), ts.games.Now(); {
		case latest.Number == 0:
			return change{}, errRoundNotBegun
		case round != 0 && round != latest.Number:
			return change{}, ErrChanged
		case latest.Rung(now):
			return change{}, nil
		default:
			return t.setBell(now), nil
		}
	})
	return ts.thenTend(ctx, id, err)
}

// PutOffBell gives the latest round [MoreTime]. Shown is when a page said that it would ring, so that a second tap adds no more.
func (ts *Tournaments) PutOffBell(ctx context.Context, id ID, by engine.PlayerID, shown time.Time) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		switch latest := t.Latest(); {
		case latest.Rung(ts.games.Now()):
			return change{}, refusal.Error{Code: "bell_has_rung"}
		case latest.BellAt.IsZero() || !latest.BellAt.Equal(shown):
			return change{}, nil
		}
		return t.setBell(shown.Add(MoreTime)), nil
	})
}

func (t *Tournament) setBell(at time.Time) change {
	c := decision(store.SQL(`UPDATE tournament_rounds SET bell_at = $3 WHERE tournament = $1 AND round = $2`,
		string(t.ID), len(t.Rounds), at.UnixMilli()))
	c.touched = t.openGames()
	return c
}
