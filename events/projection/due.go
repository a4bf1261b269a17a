package projection

import (
	"context"
	"time"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Deadline is a game's stored due time, as of a version. What falls due, and when, is for package play to say.
type Deadline struct {
	Game    engine.GameID `db:"id"`
	Version int           `db:"version"`
	Millis  int64         `db:"due_at"`
}

// At is the due time.
func (d Deadline) At() time.Time { return time.UnixMilli(d.Millis) }

// idle is a game in which neither a computer nor a clock is running.
func (g Game) idle() bool {
	return g.Status != engine.Playing || !g.Mover().Kind.Computer() && g.MoveTime() == 0
}

// DueInPlay lists up to limit computers and clocks that are due by a time, the earliest first.
func DueInPlay(ctx context.Context, s *store.DB, by time.Time, limit int) ([]Deadline, error) {
	return dueBy(ctx, s, `NOT idle`, by, limit)
}

// DueToClose is [DueInPlay] for the rest: Dailies, waiting rooms and games that were walked away from.
func DueToClose(ctx context.Context, s *store.DB, by time.Time, limit int) ([]Deadline, error) {
	return dueBy(ctx, s, `idle`, by, limit)
}

func dueBy(ctx context.Context, s *store.DB, which string, by time.Time, limit int) ([]Deadline, error) {
	return store.Select[Deadline](ctx, s,
		`SELECT id, version, due_at FROM games WHERE due_at <= $1 AND `+which+` ORDER BY due_at LIMIT $2`, by.UnixMilli(), limit)
}

// DeadlineOf returns one game's due time, if it has one.
func DeadlineOf(ctx context.Context, s *store.DB, game engine.GameID) (Deadline, bool, error) {
	return store.Find[Deadline](ctx, s, `SELECT id, version, due_at FROM games WHERE id = $1 AND due_at IS NOT NULL`, game)
}

// Postpone moves a deadline, unless the game has moved on or another node has done so.
func (d Deadline) Postpone(until time.Time) store.Statement {
	return store.SQL(`UPDATE games SET due_at = $1 WHERE id = $2 AND version = $3 AND due_at = $4`,
		until.UnixMilli(), string(d.Game), d.Version, d.Millis)
}

func dueMillis(due time.Time) *int64 {
	if due.IsZero() {
		return nil
	}
	return new(due.UnixMilli())
}
